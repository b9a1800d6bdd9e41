#!/bin/sh
# A picture passes --check whether or not ISA-L can be loaded.
# shellcheck source=tests/cli/common.sh
. "$2/tests/cli/common.sh"

# A file that is no library hides the real one.
mkdir hidden
echo >hidden/libisal.so.2
without_isal() (
    export LD_LIBRARY_PATH="$PWD/hidden"
    "$@"
)

draw() {
    gridglow crystal 20 --seed 1 --size 120x90 -q "$@"
}
for format in png svg kitty iterm apng; do
    draw -f $format -o picture
    without_isal draw -f $format -o picture --check || fail "$format depends on ISA-L"
done

draw -o with.png
without_isal draw -o without.png
case $(uname):$FEATURES in
Linux:*isal*) ! cmp -s with.png without.png || fail "ISA-L was not used" ;;
Linux:*) same with.png without.png ;;
esac
