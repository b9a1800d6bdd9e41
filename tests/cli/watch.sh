#!/bin/sh
# --watch, with files and with pipes.
# shellcheck source=tests/cli/common.sh
. "$2/tests/cli/common.sh"

eventually() {
    for _ in $(seq 300); do
        ! "$@" 2>/dev/null || return 0
        sleep 0.1
    done
    fail "never true: $*"
}

expect 2 'needs a file or a pipe' gridglow room --random 9x9 --watch
expect 2 'cannot go with' gridglow room "$room" --watch --play
expect 2 'put this in a file' gridglow draw --watch </dev/null
expect 1 'no frame came' gridglow render --watch </dev/null
expect 1 'cannot read' gridglow render absent.txt --watch
yes '#' | expect 1 'past the limit' gridglow render --watch
yes '#
' | head -n 4000 | expect 0 '' gridglow render --watch
[ "$(grep -c '#' out)" -eq 2000 ] || fail "frames were dropped on their way to a file"
[ ! -w /dev/full ] || echo '#' | expect 1 'cannot write' sh -c 'gridglow render --watch >/dev/full'
(sleep 3; echo '#') | expect 0 '--watch draws each frame' gridglow render

# A recording is what --split makes of the same frames, whatever separates them.
for gap in '\n' '\f' '\033[2J\033[H'; do
    # shellcheck disable=SC2059 # the gap is an escape for printf
    printf "#.\\n..\\n$gap.#\\n..\\n$gap..\\n.#\\n" >frames.txt
    gridglow render frames.txt --split -o whole.apng
    # shellcheck disable=SC2002 # it must be a pipe
    cat frames.txt | expect 0 '' gridglow render --watch -o live.apng
    same whole.apng live.apng
done

# Words after the last frame are printed, and are no frame.
printf 'step 1\n#.\n.@\n\nstep 2\n#@\n..\n\n' >steps.txt
answer() {
    cat steps.txt
    echo 'Part 1: 22'
}
for captions in --captions --no-captions; do
    gridglow render steps.txt --split $captions -o whole.apng
    answer | expect 0 '' gridglow render --watch $captions -o live.apng
    same whole.apng live.apng
    [ "$(cat out)" = 'Part 1: 22' ] || fail "the answer was lost: $(cat out)"
    answer | expect 0 '' gridglow render --watch $captions
    [ "$(tail -n 2 out | xargs)" = '.. Part 1: 22' ] || fail "the answer was lost: $(cat out)"
done
answer | expect 0 '' gridglow render --watch -o last.txt
grep -q 'step 2' last.txt || fail "the answer replaced the last frame"
answer | expect 0 'Part 1: 22' gridglow render --watch -f json

# Ctrl-C keeps the frames that are whole, and a bad frame loses only itself.
mkfifo pipe
printf '1,2\n\n3,4\n' | gridglow render --split --view heat -o whole.apng
exec 3<>pipe
printf '1,2\n\n3,4\n\n5,x,y\nz\n\n6' >&3
gridglow render pipe --view heat --watch -o live.apng 2>said &
eventually test -s said
kill -TERM $!
wait $! || fail "an interrupted recording ended with $?"
exec 3>&-
same whole.apng live.apng

# To a file: an editor replaces an input that the figure names, and breaks and mends the figure.
printf 'gridglow render\ninput grid.txt\n' >figure.glow
echo first >grid.txt
gridglow draw figure.glow --watch -o drawn.txt 2>said &
watcher=$!
eventually grep -q first drawn.txt
echo second >new.txt
mv new.txt grid.txt
eventually grep -q second drawn.txt
echo nonsense >>figure.glow
eventually grep -q 'figure.glow:3' said
grep -q second drawn.txt || fail "the last good picture was lost"
printf 'gridglow render\n--\nthird\n' >figure.glow
eventually grep -q third drawn.txt
kill $watcher

# shellcheck source=tests/cli/tmux.sh
. "$root/tests/cli/tmux.sh"

start 'gridglow draw figure.glow --watch'
await third
printf 'gridglow render\nnonsense\n--\nfourth\n' >figure.glow
await 'figure.glow:2'
await third
printf 'gridglow render\n--\nfifth\n' >figure.glow
await fifth
! session capture-pane -p | grep -q figure.glow || fail "the error stayed"
session send-keys q
await 'ready>'
restored 0.

start 'gridglow draw figure.glow --watch --timeout 1'
await 'longer than --timeout'
await 'ready>'
restored 142.

# A frame shows before anything marks its end, and the last stays after the pipe closes.
start 'gridglow render --watch <pipe'
exec 3>pipe
printf '\033[2J\033[Hone\n' >&3
await one
printf '\033[2J\033[Htwo\n' >&3
await two
exec 3>&-
await 'ready>'
await two
restored 0.

# A program keeps its colours, and its answer follows its last frame.
start 'gridglow render --watch <pipe'
exec 3>pipe
printf '\033[31m#\033[7;32m@\033[0m\n..\n\n' >&3
await '#@'
session capture-pane -pe | grep -q '31m#.*32m@' || fail "the program's colours were lost"
echo 'Part 1: 22' >&3
await 'Part 1: 22'
exec 3>&-
await 'ready>'
await '#@'
await 'Part 1: 22'
restored 0.

# The empty lines of a first frame are rows of it, as those of later frames are.
printf 'aa\n\nbb\n\fcc\n\ndd\n' | gridglow render --watch >out
[ "$(xargs <out)" = 'aa bb cc dd' ] || fail "a frame lost its top: $(cat out)"
