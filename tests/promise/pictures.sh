#!/bin/sh
# Today's --check still accepts each kept PNG and APNG whose view is cells. Other pictures may
# change their look, so they need only be there.
# Usage: pictures.sh GRIDGLOW
set -eu
PATH=$(cd "$(dirname "$1")" && pwd):$PATH
cd "$(dirname "$0")/inputs"
tab=$(printf '\t')
checked=0
broken=0
while IFS=$tab read -r file command; do
    case $file:$command in
    '#'*) ;;
    *png:*' --view cells '*)
        checked=$((checked + 1))
        sh -c "$command --check --quiet" </dev/null || {
            echo "--check no longer accepts: $command" >&2
            broken=$((broken + 1))
        }
        ;;
    *)
        [ -s "../$file" ] || {
            echo "$file is missing" >&2
            exit 1
        }
        ;;
    esac
done <../pictures.tsv
echo "$((checked - broken)) of $checked pictures accepted"
[ "$checked" -gt 0 ] && [ "$broken" -eq 0 ]
