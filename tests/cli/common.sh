# shellcheck shell=sh
# Sourced by each test of the process, which is given the command and the source tree.
set -eu
PATH=$(cd "$(dirname "$1")" && pwd):$PATH
root=$(cd "$2" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -R "$root/samples" .
room=samples/room/mirrors.txt
export room

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect CODE TEXT COMMAND...: the command exits with CODE, and its messages hold TEXT.
# With no TEXT there are no messages. What it prints is left in ./out.
expect() {
    code=$1 text=$2
    shift 2
    status=0
    "$@" >out 2>err || status=$?
    [ "$status" -eq "$code" ] || fail "$* exited with $status: $(cat err)"
    if [ -n "$text" ]; then
        grep -qF -e "$text" err || fail "$* said: $(cat err)"
    else
        [ ! -s err ] || fail "$* said: $(cat err)"
    fi
    [ "$code" -eq 0 ] || [ ! -s out ] || fail "$* failed, but printed something"
}

same() {
    cmp "$1" "$2" || fail "$1 and $2 differ"
}
