#!/bin/sh
# The documentation agrees with the command.
# shellcheck source=tests/cli/common.sh
. "$2/tests/cli/common.sh"

options() {
    grep -oE -e '--[a-z][a-z-]*' | sed 's/^--no-/--/' | grep -vx -e '--' | sort -u
}
gridglow --completions bash | options >table
[ "$(wc -l <table)" -gt 40 ] || fail "the option table was not found"
commands=$(gridglow --help | sed -n 's/^  \([a-z][a-z]*\)  *\[.*/\1/p')
for command in $commands; do gridglow "$command" --help; done >help
grep -E '^  (-., |    )--' help | cut -c 1-24 | options >listed
same table listed

# -h is one screen.
for command in '' $commands; do
    gridglow ${command:+"$command"} -h >brief
    grep -q -e --output brief || fail "$command -h lists no options"
    [ "$(fold -w 80 brief | wc -l)" -lt 24 ] || fail "$command -h is longer than a screen"
done

gridglow -h >brief
head -n 1 brief | grep -q '^Usage: gridglow FILE' || fail "-h does not start with a file"
for option in --watch --solve --puzzle; do
    grep -q -e "$option" brief || fail "-h does not show $option"
done

# A file may be the first word, and the options of render then follow.
gridglow --completions bash >script
completes() {
    # shellcheck disable=SC2016 # for the other shell to expand
    bash -c '. ./script; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _gridglow
        printf "%s\n" "${COMPREPLY[@]}"' bash gridglow "$@"
}
completes s | grep -qx samples || fail "a file is not completed"
completes s | grep -qx snowflake || fail "a command is not completed"
completes a.csv --view h | grep -qx heat || fail "a view is not completed after a file"
completes a.glow --sol | grep -qx -e --solve || fail "a figure lacks the options of draw"

# Each example of the help runs.
cp "$room" room.txt
cp samples/walk/cellar.txt map.txt
cp samples/render/rainfall.csv table.csv
gridglow room room.txt -o figure.glow
cp table.csv data.csv
sed -n 's/ --play//; s/ --watch//; s/^  \(gridglow .*[^ ]\)   .*/\1/p' brief >first
[ "$(wc -l <first)" -gt 4 ] || fail "-h has too few examples"
sh -e first >/dev/null 2>err </dev/null || fail "an example of -h: $(cat err)"
sed -n 's/3840x2160/384x216/; s/ --play//; s/^  \(.*gridglow .*\)/\1/p' help | while read -r example; do
    sh -c "$example" >/dev/null 2>err </dev/null || fail "$example: $(cat err)"
done

# Each console block prints what it shows.
cat "$root/README.md" "$root"/docs/*.md | awk '/^```/ { inside = /console/; next } inside' >shown
[ -s shown ] || fail "no examples were found"
sed -n 's/^\$ //p' shown | while read -r example; do
    printf '$ %s\n' "$example"
    sh -c "$example" 2>&1 </dev/null || :
done >printed
diff shown printed || fail "an example prints something else"

# Each glow block is one of the samples.
cat "$root/README.md" "$root"/docs/*.md |
    awk '/^```/ { name = /^```glow/ ? "block-" ++count : ""; next } name { print > name }'
find samples -name '*.glow' -o -name '*.style' | while read -r sample; do cksum <"$sample"; done >sums
for block in block-*; do
    grep -qxF "$(cksum <"$block")" sums || fail "no sample is: $(cat "$block")"
done

"$root/docs/make-figures" --check
