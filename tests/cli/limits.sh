#!/bin/sh
# Past a limit the refusal takes no memory to speak of, and a streamed snowflake never does.
# shellcheck source=tests/cli/common.sh
. "$2/tests/cli/common.sh"

# capped KIBIBYTES COMMAND...
capped() {
    sh -c 'ulimit -v "$0" && exec "$@"' "$@"
}
gibibyte=1048576
# Sanitizers reserve far more address space than this, and some systems have no such cap.
capped $gibibyte gridglow --version >/dev/null 2>&1 || exit 77

bytes() {
    head -c "$1" /dev/zero | tr '\0' '#'
}
bytes 268435457 | expect 1 '256 MiB would fit' capped $gibibyte gridglow render
bytes 268435456 | expect 1 'a grid of 268435456x1' capped $gibibyte gridglow room
bytes 134217729 | expect 1 'a grid of 134217729x1' capped $gibibyte gridglow render
bytes 134217728 | expect 0 '' capped $gibibyte gridglow render -q --crop 134217727,0,5,5
printf 'x = 1, y = 1\n99999o99999%so!' '$' >huge.rle
for line in "room --random 16384x8193" "snowflake 2897 --view overlap" "snowflake 32768" \
    "snowflake 100000001" "snowflake 0 --start huge.rle" "snowflake 1 --stamp huge.rle" \
    "snowflake -9 --cell-size 30000" "snowflake 9000 -f svg" "snowflake 999 --animate --size 9999x99999" \
    "crystal 1000 --size 999999x999999 --png" "room $room --animate --fps 50 --duration 600" \
    "snowflake 100000000 --crop 0,0,1,400000000 --seed 1-6 --panels 1"; do
    # shellcheck disable=SC2086 # the line is words
    expect 1 'would fit' capped $gibibyte gridglow $line
done

yes , | head -n 20000000 | expect 1 'rows would fit' capped $gibibyte gridglow --view table
yes a, | head -n 20000000 | tr -d '\n' |
    expect 1 '4194304 cells' capped $gibibyte gridglow --view table
printf 'P2 99999 99999 255 1' | expect 1 'would fit' capped $gibibyte gridglow --view heat
{
    printf 'gridglow room\nlayout empty\n'
    yes 'mirror 1,1 2,2' | head -n 900
    yes next | head -n 399
} | expect 1 '200000 in all would fit' capped $gibibyte gridglow draw -o many.png

expect 1 'out of memory' capped 65536 gridglow room --random 9000x9000
expect 0 '' capped 32768 gridglow snowflake 3000 --view cells -o flake.png
expect 0 '' capped $gibibyte gridglow room "$room" --view glow --size 1920x1080 --animate \
    --duration 1 --threads 64
