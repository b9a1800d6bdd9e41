#!/bin/sh
# Figure files on disk: the files that they may name, and --each.
# shellcheck source=tests/cli/common.sh
. "$2/tests/cli/common.sh"

mkdir -p site/maps site/.git made
cp "$room" site/maps/room.txt
echo secret | tee outside.txt >site/.git/config
ln -s ../outside.txt site/out
ln -s .git/config site/hidden
ln -s .. site/up
ln -s maps/room.txt site/inside
mkfifo site/pipe
names() {
    printf 'gridglow render\ninput %s\n' "$1" >site/a.glow
}
for name in maps/room.txt inside up/site/inside; do
    names $name
    expect 0 '' gridglow draw site/a.glow
    same out "$room"
done
(cd site && gridglow draw <a.glow) >out
same out "$room"
expect 1 'No such file' gridglow draw - <site/a.glow
for refusal in 'out:out of the folder' 'up/outside.txt:out of the folder' 'hidden:a hidden file' \
    'pipe:not a regular file' 'maps:not a regular file' '../outside.txt:with a dot'; do
    names "${refusal%:*}"
    expect 1 "${refusal#*:}" gridglow draw site/a.glow
done
names inside
expect 1 'would overwrite' gridglow draw site/a.glow -o site/maps/room.txt
same site/maps/room.txt "$room"
echo 'overlay ../outside.txt' >site/style
expect 1 'site/style:1:' gridglow render "$room" --style site/style -o a.png
expect 2 '--each' gridglow draw site/a.glow site/a.glow
expect 2 'both give the input' gridglow room "$room" --input "$room"

# A name fills {} in a path, where it makes no folder, and in a figure's text.
printf 'gridglow snowflake 1\ntext for {}\n' >card.glow
mkdir cards
expect 0 '' gridglow draw card.glow --seed 'Zoë,a/../../b' --each -q -o 'cards/{}.svg'
grep -q '>for Zoë<' cards/Zoë.svg
grep -q '>for a/../../b<' cards/a_.._.._b.svg

# --each makes what separate runs make, with one process or several.
for level in 1 2 3 4 5 6 7 8 9; do gridglow snowflake $level -o "f$level.glow"; done
for threads in 1 3; do
    rm -f made/*
    expect 0 '' gridglow draw f?.glow --each -o 'made/{}.svg' --theme dark --threads $threads
    for level in 1 5 9; do
        gridglow snowflake $level --theme dark -o one.svg
        same one.svg made/f$level.svg
    done
    expect 0 '' gridglow draw f?.glow --each -o 'made/{}.svg' --theme dark --threads $threads --check
    rm made/f2.svg
    echo >>made/f8.svg
    expect 3 f8.svg gridglow draw f?.glow --each -o 'made/{}.svg' --theme dark --threads $threads --check
    [ "$(cut -d : -f 2 err | xargs)" = 'made/f2.svg made/f8.svg' ] || fail "stale: $(cat err)"
done

echo 'gridglow snowflake many' >f5.glow
rm made/*
expect 1 'f5.glow:1:' gridglow draw f?.glow --each -o 'made/{}.png'
[ "$(find made -type f | wc -l)" -eq 8 ] || fail "a bad figure stopped the others"
cp f3.glow site/f1.glow
expect 1 'the same output' gridglow draw f1.glow site/f1.glow f2.glow --each -o 'made/{}.txt'
gridglow snowflake 1 >one.txt
same one.txt made/f1.txt
ln -sf f1.txt made/f2.txt
expect 1 'the same output' gridglow draw f1.glow f2.glow --each -o 'made/{}.txt'
same one.txt made/f1.txt
expect 1 'overwrite an input' gridglow draw f1.glow f2.glow --each -o '{}.glow'
printf 'gridglow render\ninput f1.txt\n' >names.glow
cp one.txt f1.txt
expect 1 'overwrite an input' gridglow draw f1.glow names.glow --each -o '{}.txt'
expect 2 '{}' gridglow draw f1.glow f2.glow --each -o one.png
expect 2 'unknown option' gridglow draw f?.glow --each -o '{}.png' --sise 3
[ "$(wc -l <err)" -eq 1 ] || fail "one mistake was told many times"
expect 1 'at most 10000' gridglow crystal --each --seed 1-10001 -o '{}.png'

rm made/*
expect 0 '' gridglow room --random 9x5 --seed 3,7-8 --each -o 'made/room-{}.txt'
gridglow room --random 9x5 --seed 7 >one.txt
same one.txt made/room-7.txt
echo '8 .#. .@. ...' | expect 0 '' gridglow step --seed 1-9 --each -o 'made/step-{}.json'
expect 0 '' gridglow draw site/a.glow --input "$room" --input one.txt --each -o 'made/{}.txt'
same one.txt made/one.txt
expect 0 '' gridglow snowflake 1 2 --stamp random --seed 5,6 --each -o 'made/{}.txt'
[ "$(find made -type f | wc -l)" -eq 18 ] || fail "$(ls made)"
[ -s made/2-5.txt ] || fail "$(ls made)"

# No worker of --each outlives the command, however that ends.
mkdir flakes
for signal in TERM KILL ALRM; do
    gridglow crystal 300 --seed 1-400 --threads 2 --each --timeout 600 -o "$PWD/flakes/{}.png" 2>err &
    for _ in $(seq 600); do [ -e flakes/201.png ] || sleep 0.1; done
    [ -e flakes/201.png ] || fail "the second worker made nothing"
    kill -s $signal $!
    wait $! || :
    [ $signal != KILL ] || sleep 2 # the workers are told only once it has died
    ! pgrep -f "$PWD/flakes" >/dev/null || fail "a worker outlived SIG$signal"
    [ $signal = KILL ] || [ -z "$(find flakes -name '.gridglow*')" ] || fail "SIG$signal left a file"
    find flakes -type f -delete
done

# What cannot be made again is synced before it takes its name.
if strace -o /dev/null true 2>/dev/null && ! grep -q __asan_init "$(command -v gridglow)"; then
    strace -o calls -e trace=fsync,/rename gridglow room "$room" -o synced.glow
    [ "$(cut -c 1-5 calls | head -n 2 | xargs)" = 'fsync renam' ] || fail "not synced: $(cat calls)"
else
    echo 'skipped, since strace cannot run here: syncing a figure'
fi

# A later panel inherits its input, whatever it turns off.
expect 0 '' gridglow room "$room" --next --no-random --next --no-input </dev/null
[ "$(grep -c 'C.*C.*C' out)" -ge 1 ] || fail "not three panels: $(cat out)"

# A picture that holds its figure can be made again with it, though it hides the outer wall.
gridglow room --random 13x7 --seed 4 --view light --size 160x90 --embed -o bare.png
expect 0 '' gridglow draw bare.png --embed -o again.png
