#!/bin/sh
# A file or a pipe with no command, and --show with -o.
# shellcheck source=tests/cli/common.sh
. "$2/tests/cli/common.sh"

# agrees 'COMMAND' 'OTHER': two shell commands print the same.
agrees() {
    sh -c "$1" >first 2>err || fail "$1: $(cat err)"
    sh -c "$2" >second 2>err || fail "$2: $(cat err)"
    cmp -s first second || fail "$1 printed: $(cat first)"
}

cp samples/table/latency.csv data.csv
gridglow room "$room" -o room.glow
gridglow room "$room" --embed -o room.png
agrees 'gridglow data.csv' 'gridglow render data.csv --view heat'
agrees 'gridglow -q data.csv data.csv --title T' 'gridglow render data.csv data.csv --title T'
agrees 'gridglow data.csv --headers both --values' 'gridglow data.csv'
agrees 'gridglow --input data.csv' 'gridglow data.csv'
for figure in room.glow room.png; do
    agrees "gridglow $figure" "gridglow room $room"
    agrees "cat $figure | gridglow" "gridglow room $room"
done
agrees "cat $room | gridglow" "cat $room"
agrees "echo 'gridglow is a word' | gridglow -" "echo 'gridglow is a word'"
agrees 'gridglow data.csv --help' 'gridglow render --help'

agrees "gridglow --input $room room.glow" "gridglow room.glow --input $room"
cp room.png no-extension
agrees 'gridglow no-extension' 'gridglow room.png'
agrees 'cat data.csv | gridglow --headers both' 'gridglow data.csv'

# A command's name wins over a file's.
echo ab >snowflake
agrees 'gridglow snowflake 0' 'echo x'
agrees 'gridglow ./snowflake' 'echo ab'
expect 2 'did you mean render' gridglow rendr data.csv
expect 2 'use --separator semicolon' gridglow data.csv -d ';'
expect 2 "gridglow room $room --solve all" gridglow "$room" --solve
expect 1 'absent.csv: cannot read' gridglow absent.csv
expect 2 'command' gridglow </dev/null
# shellcheck disable=SC2094 # that is the slip
expect 1 'would overwrite' gridglow -o data.csv -f ascii <data.csv

# With -o, a named format is the file's. Without it, the later of the two wins.
for format in sixel svg; do
    gridglow room "$room" -f $format -o plain
    for options in "-f $format --show" "--show -f $format"; do
        agrees "gridglow room $room $options -o both" "gridglow room $room --show"
        same plain both
    done
done
agrees "gridglow room $room -f svg --show" "gridglow room $room --show"
agrees "gridglow room $room --show -f svg" 'cat plain'
expect 2 'must be one of' gridglow data.csv "$room" --each -f nope -o '{}.png'
[ "$(wc -l <err)" -eq 1 ] || fail "one mistake was told twice: $(cat err)"

# --show leaves the file as it would have been, and shows the same room.
for name in a.png a.svg a.glow; do
    gridglow room --random auto --seed 3 -q --show -o "shown-$name" >shown
    gridglow room --random auto --seed 3 -q -o $name
    same $name "shown-$name"
    [ "$(wc -l <shown)" -gt 10 ] || fail "--show -o $name showed nothing"
done
gridglow room --random 9x7 -q --view cells --show -o chance.glow >shown
agrees 'cat shown' 'gridglow chance.glow --show'
agrees 'gridglow data.csv --show --dpi 200 --embed -o data.png' 'gridglow data.csv'
expect 0 '' gridglow data.csv --show --dpi 200 --embed -o data.png --check
[ ! -s out ] || fail "--check showed a picture"
echo old >a.jpg
expect 2 '.jpg' gridglow data.csv --show -o a.jpg
[ "$(cat a.jpg)" = old ] || fail "--show replaced a.jpg"

# A program is shown while it is recorded.
printf '1,2\n\n3,47\n' >frames.txt
gridglow render frames.txt --split --view heat -o whole.apng
script -qec "(cat frames.txt; echo; sleep 1) | gridglow --view heat --watch --show -o live.apng" /dev/null >screen
same whole.apng live.apng
grep -q 47 screen || fail "the frames were not shown: $(cat screen)"
