#!/bin/sh
# Output that fails loses nothing.
# shellcheck source=tests/cli/common.sh
. "$2/tests/cli/common.sh"

mkdir pictures
echo old | tee old >pictures/a.png
assert_intact() {
    same old pictures/a.png
    [ "$(ls -A pictures)" = a.png ] || fail "something was left after $1: $(ls -A pictures)"
}

echo | expect 1 'blank lines' gridglow render -o pictures/a.png
echo | expect 1 'blank lines' gridglow render -o pictures/new.png
assert_intact 'bad input'

for format in ascii png svg json blocks kitty iterm sixel; do
    expect 1 'pictures/a.png: cannot write' \
        sh -c "ulimit -f 4; exec gridglow snowflake 60 -f $format -o pictures/a.png"
    assert_intact "a size limit on $format"
    if [ -c /dev/full ]; then
        expect 1 'No space left' gridglow snowflake 0 -f $format -o /dev/full
        expect 1 'No space left' sh -c "gridglow snowflake 0 -f $format >/dev/full"
    fi
done
[ ! -c /dev/full ] || expect 1 'No space left' sh -c 'gridglow --help >/dev/full'
expect 1 'cannot write' gridglow snowflake 1 -o nowhere/a.png
expect 1 'cannot write' gridglow snowflake 1 -o pictures

# A background job ignores SIGINT, so the command runs in the foreground and its child signals it.
for signal in INT TERM HUP USR1 USR2 ALRM VTALRM IO SYS TRAP; do
    status=0
    sh -c '(until ls pictures/.gridglow-* >/dev/null 2>&1; do kill -0 $$ || exit; done; kill -$1 $$) &
        exec gridglow snowflake 3000 -o pictures/a.png' sh $signal 2>/dev/null || status=$?
    if [ $status -eq 0 ]; then # whoever started the tests ignores this signal, as nohup does
        [ $signal != TERM ] || fail "SIGTERM did not stop it"
        cp old pictures/a.png
    fi
    assert_intact "SIG$signal"
done

mode() {
    find "$1" -perm "$2" | grep -q . || fail "$1 does not have mode $2"
}
chmod 640 pictures/a.png
ln -s pictures/a.png link.png
ln -s new.png pictures/dangling.png
gridglow snowflake -1 >wanted
expect 0 '' gridglow snowflake 1 -o link.png
(umask 077 && expect 0 '' gridglow snowflake 1 -o pictures/dangling.png)
if [ ! -L link.png ] || [ ! -L pictures/dangling.png ]; then fail "a link was replaced"; fi
same wanted pictures/a.png
same wanted pictures/new.png
mode pictures/a.png 640
mode pictures/new.png 600
if [ "$(id -u)" -ne 0 ]; then
    chmod 440 pictures/a.png
    expect 1 'Permission denied' gridglow snowflake 2 -o pictures/a.png
fi

mkfifo pipe
cat pipe >piped &
expect 0 '' gridglow snowflake -1 -o pipe
wait
[ -p pipe ] || fail "a pipe was replaced"
same wanted piped
{ echo first && gridglow snowflake 0 -o /dev/stdout; } >both
[ "$(xargs <both)" = 'first x' ] || fail "/dev/stdout was replaced"
(trap '' PIPE && gridglow snowflake 2000 2>err | head -n 1 >/dev/null)
[ ! -s err ] || fail "a closed pipe is not silent"

# A pipe that another program has made non-blocking, with a reader that is slow to start.
python3 -c 'import os; os.set_blocking(1, False); os.execlp("gridglow", "gridglow", "snowflake", "300")' |
    (sleep 1 && cat) >slow
gridglow snowflake 300 | same - slow

cp "$room" mine.txt
ln mine.txt alias.txt
expect 1 'would overwrite' gridglow room mine.txt -o alias.txt
expect 1 'would overwrite' gridglow room -o alias.txt <mine.txt
expect 1 'would overwrite' gridglow snowflake 1 --start mine.txt -o ./mine.txt
same "$room" mine.txt

for name in a.png a.apng a.svg a.json a.txt; do
    expect 3 'out of date' gridglow snowflake 2 -o $name --check
    [ ! -e $name ] || fail "--check wrote $name"
    gridglow snowflake 2 -o $name
    expect 0 '' gridglow snowflake 2 -o $name --check
    expect 3 'out of date' gridglow snowflake 3 -o $name --check
    : >$name
    expect 3 'out of date' gridglow snowflake 2 -o $name --check
done
expect 3 'out of date' gridglow snowflake 2 -o pipe --check

# What cannot work is found before minutes of growth, and a long wait is announced.
expect 1 'cannot write in its directory' gridglow crystal 1000 --habit plate -o absent/a.png
expect 1 'off the grid' gridglow crystal 1000 --habit plate --label 2001,0=x -o late.png
expect 1 'off the grid' gridglow crystal 1000 --habit plate --crop 2001,0,1,1 -o late.png
gridglow crystal 1000 --habit plate 2>early >/dev/null &
for _ in 1 2 3 4 5 6 7 8 9 10 11 12; do [ -s early ] || sleep 1; done
kill $!
grep -q 'may take minutes' early || fail "a slow plate said: $(cat early)"

expect 2 'it must be printable UTF-8' gridglow room $room --key "$(printf 'caf\351=x')" -o key.svg

# Only a build tree loads the module that lies beside the command.
case $FEATURES in *fonts*)
    mkdir bin
    cp "$(command -v gridglow)" bin
    echo 'not a library' >bin/gridglow-fonts.so
    GRIDGLOW_MODULES='' bin/gridglow room $room -o beside.pdf 2>err || true
    ! grep -q 'cannot be loaded' err || fail "it loaded a file beside it"
    expect 2 'cannot be loaded: bin/./gridglow-fonts.so' env GRIDGLOW_MODULES=bin gridglow room $room -o beside.pdf
    ;;
esac

expect 1 '' gridglow room absent.txt --log-file said.log
grep -q 'absent.txt: cannot read' said.log || fail "the log holds: $(cat said.log)"
status=0
gridglow crystal 1000 -q --timeout 1 -o late.png 2>/dev/null || status=$?
[ "$(kill -l $status)" = ALRM ] || fail "--timeout ended it with $status"
