#!/bin/sh
# Every message about a figure gives its line: each statement of each sample is broken in turn.
# shellcheck source=tests/cli/common.sh
. "$2/tests/cli/common.sh"

late=0
# try FIGURE LINE EDIT: if a sed command makes the line wrong, the error is at that line.
try() {
    broken=$(dirname "$1")/broken.glow
    sed "$2$3" "$1" >"$broken"
    ! cmp -s "$1" "$broken" || return 0
    if gridglow draw "$broken" -o out.svg 2>err; then
        ! grep -v "^gridglow: [^ ]*:[0-9][0-9]*:" err | grep -q '^gridglow' ||
            fail "with $3 on line $2 of $1, a note has no line: $(cat err)"
        return 0
    fi
    grep -q "^gridglow: $broken:$2:" err || fail "with $3 on line $2 of $1: $(cat err)"
    grep -qE 'cannot be|unknown option|takes no value' err || late=$((late + 1))
}

for figure in samples/*/*.glow; do
    statements=$(awk '/^--/ { exit } /^[a-z]/ { print NR }' "$figure")
    for line in $statements; do
        try "$figure" "$line" 's/^/x/'
        try "$figure" "$line" 's/ .*/ ?/'
        try "$figure" "$line" 's/\([ ,]\)[0-9][0-9]*/\1999999/'
    done
done
# Parsing finds most faults. These were found while planning, solving or laying out.
[ "$late" -ge 20 ] || fail "only $late faults were found after parsing"

# A statement that several panels have is blamed in the panel where it fails.
printf 'gridglow render\ncrop 0,0,1,1\nnext\ncrop 9,9,1,1\nnext\ncrop 0,0,2,1\n--\nab\n' >panels.glow
expect 1 'panels.glow:4: --crop starts at 9,9' gridglow draw panels.glow
expect 1 'panels.glow: --crop starts at 8,8' gridglow draw panels.glow --crop 8,8,1,1
printf 'gridglow walk\ntitle A\nmoves 66x\n--\n@..\n' >walk.glow
expect 1 "walk.glow:3: 'x'" gridglow draw walk.glow
expect 2 "gridglow: --moves:1:2: 'y'" gridglow draw walk.glow --moves 6y
expect 2 'panels.glow: --radius is for crystal' gridglow draw panels.glow --radius 3
printf 'gridglow render\nnext\nlines 40-50\n--\nab\n' >lines.glow
expect 1 'lines.glow:3: --lines starts at line 40' gridglow draw lines.glow
printf 'gridglow render\nnext\nnext\nsize 5x5\n--\nab\n' >small.glow
expect 1 'small.glow:4: a picture of 5x5 px has no room' gridglow draw small.glow -o out.png
