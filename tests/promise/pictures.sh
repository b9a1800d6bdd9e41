#!/bin/sh
# Today's draw opens each kept picture, and makes what its command makes today. Today's --check also
# accepts each whose view is cells; other pictures may change their look.
# Usage: pictures.sh GRIDGLOW
set -eu
PATH=$(cd "$(dirname "$1")" && pwd):$PATH
cd "$(dirname "$0")/inputs"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
tab=$(printf '\t')
count=0
broken=0
fault() {
    echo "$file: $1" >&2
    broken=$((broken + 1))
}

# A picture holds none of its files, so they are given again.
files_of() {
    echo "$1" | sed -E 's/^gridglow [a-z]+ ([a-z]+\.txt)/--input \1/' |
        grep -oE -e '--(input|start|stamp) [a-z]+\.txt' | xargs
}

while IFS=$tab read -r file command; do
    case $file in '#'*) continue ;; esac
    count=$((count + 1))
    case $command in *' --view cells '*png)
        sh -c "$command --check --quiet" </dev/null || fault "--check no longer accepts it" ;;
    esac
    today=$scratch/today.${file##*.}
    sh -c "$command --quiet -o $today" </dev/null
    # shellcheck disable=SC2046 # one word for each option and file
    said=$(gridglow draw "../$file" $(files_of "$command") -o "$today" --check --quiet 2>&1) || :
    case $file:$said in
    */titled.svg:*'a titled SVG from 1.0 or 1.1'*) ;;
    */next-inputs.png:*'--input gives only one'*) ;;
    */titled.svg:* | */next-inputs.png:* | *:?*) fault "draw said: $said" ;;
    esac
done <../pictures.tsv
# 1.2 did not store how it read a table. Each of these must give the numbers that it shows.
for file in ../pictures-1.2/table-*.svg; do
    count=$((count + 1))
    gridglow draw "$file" --embed --quiet -o "$scratch/again.png"
    gridglow draw "$file" --quiet -o "$scratch/again.glow"
    for copy in "$file" "$scratch/again.png" "$scratch/again.glow"; do
        gridglow draw "$copy" -f json --quiet | sed -n '/"values"/,$p' | cmp -s - "${file%.svg}.json" ||
            fault "$copy has other numbers"
    done
done
echo "$count pictures, $broken faults"
[ "$count" -gt 0 ] && [ "$broken" -eq 0 ]
