#!/bin/sh
# The real command on a real terminal, which tmux provides.
# shellcheck source=tests/cli/common.sh
. "$2/tests/cli/common.sh"

printf '+-----+\n|C    |\n|     |\n+-----+\n' >room.txt
case $FEATURES in
*play*) expect 2 'needs a terminal' gridglow room room.txt --play </dev/null ;;
*) expect 2 libncurses-dev gridglow room room.txt --play ;;
esac
# shellcheck source=tests/cli/tmux.sh
. "$root/tests/cli/tmux.sh"

start 'gridglow snowflake 2 --animate -f ascii'
await 'xx  x  xx'
await 'ready>'
restored 0.

start 'gridglow snowflake 2 --animate -f ascii --duration 600'
await 'x'
session send-keys 'touch typed' Enter C-c
await 'ready>'
restored 130.
[ ! -e typed ] || fail "keys reached the shell"

# A screensaver's room has the terminal's size, so a wall of 80 characters shows that it is playing.
wall=$(printf '%078d' 0 | tr 0 -)
start 'gridglow room --random auto --seed 1 --view light -f ascii --animate --loop forever'
await "+$wall+"
[ "$(session display -p '#{alternate_on}')" = 1 ] || fail "it is not on the alternate screen"
session resize-window -x 90 -y 26
await "+$wall----------+"
session send-keys C-z
await Stopped
restored 1 # 128 or 148, by the shell
start fg
await "+$wall----------+"
session send-keys x
await 'makes this room again'
await 'ready>'
restored 0.
session resize-window -x 80 -y 24
start 'gridglow crystal --scatter 20 --animate --loop forever'
await '▀'
session send-keys C-c
await 'makes this picture again'
await 'ready>'
restored 130.

case $FEATURES in *play*) ;; *) exit 0 ;; esac

start 'gridglow room --play'
await 'needs a room'
restored 2.

start "printf '#####\\n#@..#\\n#####\\n' | gridglow walk --play >moves.txt"
await '0 moves'
session send-keys Right 9
await 'blocked, slid E'
session resize-window -x 60 -y 20
session send-keys C-z
await Stopped
restored 1 # 128 or 148, by the shell
start fg
await 'blocked, slid E'
session send-keys q
await 'ready>'
restored 0.
[ "$(cat moves.txt)" = 69 ] || fail "the moves were $(cat moves.txt)"

edit_room() {
    start "$1"
    await 'dark cell'
    session send-keys m
    await 'placed a mirror'
}
edit_room 'gridglow room room.txt --play -o edited.txt'
session send-keys q
await 'ready>'
restored 0.
grep -qF '|C/   |' edited.txt || fail "the room was not written"

edit_room 'gridglow room room.txt --play -o edited.png'
session send-keys C-c
await '|C/   |'
restored 130.
[ ! -e edited.png ] || fail "Ctrl-C wrote the file"

edit_room 'gridglow room room.txt --play -o nowhere/edited.txt'
session send-keys q
await '|C/   |'
restored 1.

edit_room "sh -c 'echo \$\$ >pid; exec gridglow room room.txt --play'"
kill -TERM "$(cat pid)"
await '|C/   |'
restored 143.
