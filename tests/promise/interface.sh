#!/bin/sh
# Today's headers still declare each function and callback as the last release did, and the client
# calls every one of those functions.
# Usage: interface.sh SOURCE_ROOT COMPILER...
set -eu
cd "$1/tests/promise"
shift
released=$(awk '/^(GG_API|typedef bool) / { on = 1 } on { print } /;/ { on = 0 }' \
    headers/gridglow/*.h)
# C refuses a second declaration that disagrees with the first.
printf '#include <gridglow/gridglow.h>\n%s\n' "$released" |
    "$@" -std=c11 -Werror -fsyntax-only -I ../../include -x c -

functions=$(echo "$released" | grep '^GG_API' | grep -o 'gg_[a-z_]*(')
count=$(cat headers/gridglow/*.h | grep -c '^ *GG_API')
[ "$(echo "$functions" | wc -l)" -eq "$count" ] || {
    echo "cannot find the names of all $count functions" >&2
    exit 1
}
for call in $functions; do
    grep -qF "$call" client.c || {
        echo "client.c does not call $call)" >&2
        exit 1
    }
done
