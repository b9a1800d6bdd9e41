#!/bin/sh
# The shapes of a command line, and the exit codes.
# shellcheck source=tests/cli/common.sh
. "$2/tests/cli/common.sh"

for line in "room $room" "room -" "room" "--tabs 4 room -- $room" "room $room -qf ascii -o -" \
    "room --png $room --format=ascii --no-quiet" "room -o/dev/stdout $room"; do
    # shellcheck disable=SC2086 # the line is words
    expect 0 '' gridglow $line <"$room"
    same out samples/room/mirrors.out
done
cp "$room" ./-q
expect 0 '' gridglow room -- -q
expect 0 '' gridglow snowflake -12 -f ascii
[ "$(wc -l <out)" -eq 49 ] || fail "-12 is not level 12"
echo -3 | gridglow snowflake >flake.png
expect 0 '' gridglow snowflake 3 --png
same out flake.png

echo 1 | expect 0 '' gridglow snowflake 3 --no-level
same out samples/snowflake/level-1.out

echo x >beta
expect 0 '' gridglow snowflake 1 --stamp beta
same out samples/snowflake/level-1.out
expect 0 '' gridglow snowflake 1 --stamp missing.txt --stamp ./beta
[ "$(wc -l <out)" -eq 3 ] || fail "./beta is not the file"

expect 2 'name a command' gridglow
expect 2 'did you mean snowflake?' gridglow snowfalke
expect 2 'two dashes' gridglow room -png
expect 2 'use --dpi 300' gridglow "$room" -density 300
expect 2 'as in --font' gridglow "$room" -font serif
expect 2 'use --size 800x600' gridglow room -resize 50%
expect 2 'use --palette viridis' gridglow "$room" --cmap jet
expect 2 'use --palette viridis' gridglow --cmap jet "$room"
expect 2 "use 'gridglow FILE --view heat'" gridglow heatmap "$room"
expect 2 "type: gridglow room $room --solve all" gridglow "$room" --solve all
expect 2 'type: gridglow room --puzzle easy' gridglow --puzzle easy </dev/null
expect 2 'is for snowflake, not for render' gridglow "$room" --stamp coral
# The line that is given can be pasted into a shell.
expect 2 '--view rays is for room' gridglow "$room" --view rays --title "it's \$5" -o pasted.svg
sh -c "$(sed 's/.*type: //' err)"
grep -qF "s \$5" pasted.svg || fail "the title was not quoted"
expect 2 'needs a value' gridglow room -o
expect 2 'takes no value' gridglow room --png=yes
expect 2 'one operand too many' gridglow room a b
expect 2 'did you mean coral?' gridglow snowflake 1 --stamp corel
echo x | expect 2 'only once' gridglow snowflake --start -
expect 1 'no level was given' gridglow snowflake </dev/null
expect 1 'standard output: cannot write' sh -c "gridglow room $room >&-"
expect 2 'whole number' gridglow snowflake 3.5
expect 2 'no file is read' gridglow room --random 9x9 "$room"
expect 1 'missing.txt: cannot read' gridglow room missing.txt
expect 1 'a\x1Bb: cannot read' gridglow room "$(printf 'a\033b')"
expect 1 'samples: this is a directory' gridglow render samples
expect 1 'flake.png:1:1: byte 0x89 is not UTF-8' gridglow room flake.png
expect 1 '<stdin>: the input is empty' gridglow step </dev/null
expect 1 'would fit' gridglow snowflake 32768
expect 0 '' gridglow --version
grep -q '^gridglow [0-9]' out || fail "no version"

# Bad usage is reported before any input is waited for: this pipe never ends.
mkfifo silent
exec 3<>silent
expect 2 'needs a picture' gridglow room --title T <&3
expect 2 'needs --size' gridglow snowflake --png --fit cover <&3

# Further files are further panels, and --next gives each its own operand and options.
echo a >a.txt
echo b >b.txt
echo c >c.txt
expect 0 '' gridglow render a.txt --title T b.txt --next --title U --next - --panels 4 <c.txt
printf 'T   T   U\na   b   b   c\n' | same - out
expect 0 '' gridglow snowflake 0 --next 0 --format json
[ "$(grep -c '"level": 0' out)" -eq 2 ] || fail "a level is missing"
expect 2 'with --next' gridglow snowflake 1 2
expect 1 'would overwrite this input' gridglow render a.txt b.txt -o b.txt
