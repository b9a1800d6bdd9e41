#!/bin/sh
# Today's headers still declare each function and callback as 1.0 did, and client.c calls them all.
# Usage: interface.sh SOURCE_ROOT COMPILER...
set -eu
cd "$1/tests/promise"
shift
released=$(awk '/^(GG_API|typedef bool) / { on = 1 } on { print } /;/ { on = 0 }' headers-1.0/gridglow/*.h)
# C refuses a second declaration that disagrees with the first.
printf '#include <gridglow/gridglow.h>\n%s\n' "$released" |
    "$@" -std=c11 -Werror -fsyntax-only -I ../../include -x c -

functions=$(echo "$released" | grep '^GG_API' | grep -o 'gg_[a-z_]*(')
[ "$(echo "$functions" | wc -l)" -eq 65 ]
for call in $functions; do
    grep -qF "$call" client.c || {
        echo "client.c never calls $call)" >&2
        exit 1
    }
done
