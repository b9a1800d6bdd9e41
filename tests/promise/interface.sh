#!/bin/sh
# Today's headers still declare each function and callback as a release did, and the clients call
# every one of those functions.
# Usage: interface.sh SOURCE_ROOT RELEASE COUNT_OF_FUNCTIONS COMPILER...
set -eu
cd "$1/tests/promise"
release=$2
count=$3
shift 3
released=$(awk '/^(GG_API|typedef bool) / { on = 1 } on { print } /;/ { on = 0 }' \
    "headers-$release"/gridglow/*.h)
# C refuses a second declaration that disagrees with the first.
printf '#include <gridglow/gridglow.h>\n%s\n' "$released" |
    "$@" -std=c11 -Werror -fsyntax-only -I ../../include -x c -

functions=$(echo "$released" | grep '^GG_API' | grep -o 'gg_[a-z_]*(')
[ "$(echo "$functions" | wc -l)" -eq "$count" ] || {
    echo "headers-$release does not declare $count functions" >&2
    exit 1
}
for call in $functions; do
    grep -qF "$call" client-*.c || {
        echo "no client calls $call)" >&2
        exit 1
    }
done
