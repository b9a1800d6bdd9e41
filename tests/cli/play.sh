#!/bin/sh
# The real command on a real terminal, which tmux provides.
# shellcheck source=tests/cli/common.sh
. "$2/tests/cli/common.sh"

printf '+-----+\n|C    |\n|     |\n+-----+\n' >room.txt
case $FEATURES in
*play*) expect 2 'needs a terminal' gridglow room room.txt --play </dev/null ;;
*) expect 2 libncurses-dev gridglow room room.txt --play ;;
esac
command -v tmux >/dev/null || exit 77

session() {
    LC_ALL=C.UTF-8 tmux -S "$scratch/socket" -f /dev/null "$@"
}
trap 'session kill-server; rm -rf "$scratch"' EXIT
session new -d -x 80 -y 24 "PS1='ready> ' bash --norc"

await() {
    for _ in $(seq 300); do
        ! session capture-pane -p | grep -qF -e "$1" || return 0
        sleep 0.1
    done
    fail "never saw '$1' in: $(session capture-pane -p)"
}
start() {
    session send-keys "clear; stty -g >before; $1" Enter
}
# The shell is back, on a terminal that is as it was.
restored() {
    # shellcheck disable=SC2016 # for that shell to expand
    session send-keys 'echo "status $?."; stty -g >after; echo "saved $((1 + 1))"' Enter
    await 'saved 2'
    await "status $1"
    same before after
    [ "$(session display -p '#{alternate_on}#{cursor_flag}')" = 01 ] || fail "the screen was not restored"
}

start 'gridglow snowflake 2 --animate -f ascii'
await 'xx  x  xx'
restored 0.
start 'gridglow room --random auto --animate --loop forever'
await ' NE'
session send-keys C-c
await 'ready>'
restored 130.

case $FEATURES in *play*) ;; *) exit 0 ;; esac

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
