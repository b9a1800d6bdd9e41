# shellcheck shell=sh disable=SC2154 # common.sh sets $scratch
# Sourced after common.sh, for a shell on a real terminal.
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
