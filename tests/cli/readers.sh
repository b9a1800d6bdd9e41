#!/bin/sh
# Other people's readers judge the files.
# shellcheck source=tests/cli/common.sh
. "$2/tests/cli/common.sh"

for reader in xmllint rsvg-convert pdftotext qrencode zbarimg ffmpeg; do
    command -v $reader >/dev/null || exit 77
done

scans() {
    [ "$(zbarimg -q --raw "$1" 2>/dev/null)" = gridglow ] || fail "the QR code of $2 does not scan"
}
count() {
    xmllint --xpath "count(//*[contains(@class, '$1')])" "$2"
}

for kind in UTF8 UTF8i ANSIUTF8 ANSI; do
    qrencode -t $kind gridglow >code.txt
    gridglow render code.txt -o code.png
    scans code.png $kind
    gridglow render code.txt --view text -o code.svg
    rsvg-convert code.svg -o code.png
    scans code.png "$kind as SVG"
done

# Users' text stays text.
words='<b a="1">&amp;]]> --'
for view in rays heat glow light cells; do
    set --
    [ $view != heat ] || set -- --palette magma/inferno # its default is the same in both halves
    gridglow room $room --view $view "$@" --theme auto --title "$words" --label "2,2=$words" -o room.svg
    [ "$(xmllint --xpath "string(//*[@class='gg-title gg-fill'])" room.svg)" = "$words" ] || fail "the title of $view"
    gridglow room $room --view $view "$@" --theme light --title "$words" --label "2,2=$words" -o light.svg
    rsvg-convert room.svg -o auto.png
    rsvg-convert light.svg -o light.png
    same auto.png light.png
    # librsvg knows no media queries, so the rule is taken out of its one.
    sed 's/@media (prefers-color-scheme: dark) {\(.*\)}<\/style>/\1<\/style>/' room.svg | rsvg-convert -o auto.png
    gridglow room $room --view $view "$@" --theme dark --title "$words" --label "2,2=$words" -f svg | rsvg-convert -o dark.png
    same auto.png dark.png
done
expect 2 'needs SVG' gridglow room $room --theme auto --png

gridglow room $room --label 2,2=C -o room.svg
for class in gg-ray gg-wall gg-label gg-legend gg-background; do
    [ "$(count $class room.svg)" -gt 0 ] || fail "nothing has the class $class"
done
echo '.gg-wall.gg-stroke { stroke: red }' >page.css
rsvg-convert room.svg -o plain.png
rsvg-convert --stylesheet page.css room.svg -o styled.png
! cmp -s plain.png styled.png || fail "a page cannot style the walls"

# film FILE PICTURE FRAMES DECIBELS: ffmpeg finds that many frames, and the last is that near it.
film() {
    rm -f frame-*
    ffmpeg -v error -i "$1" -fps_mode passthrough frame-%03d.png
    set -- "$@" frame-*
    [ $(($# - 4)) -eq "$3" ] || fail "ffmpeg found $(($# - 4)) frames in $1"
    ffmpeg -i "$(printf frame-%03d.png "$3")" -i "$2" -lavfi '[0]format=rgba,premultiply=inplace=1[a];[1]format=rgba,premultiply=inplace=1[b];[a][b]psnr' -f null - 2>&1 |
        awk -v least="$4" -F 'average:' 'NF > 1 { near = $2 ~ /^inf/ || $2 + 0 >= least } END { exit !near }' ||
        fail "ffmpeg sees another picture in $1"
}
for picture in "room $room --view glow" "room $room --view rays" 'snowflake 4 --bg none --shape square'; do
    # shellcheck disable=SC2086 # several words
    set -- $picture --cell-size 12
    gridglow "$@" -o still.png
    gridglow "$@" --fps 10 --duration 1.5 -o film.apng
    film film.apng still.png 16 999
    case $FEATURES in *gif*) ;; *) continue ;; esac
    gridglow "$@" --fps 10 --duration 1.5 -o film.gif
    gridglow "$@" --no-animate -o still.gif
    film film.gif still.png 16 40
    film still.gif still.png 1 40
done
mv film.apng run.apng
grep '^ffmpeg ' "$root/docs/terminal.md" | sh 2>err || fail "the manual's line for MP4: $(cat err)"

case $FEATURES in *fonts*) ;; *) exit 0 ;; esac

gridglow room $room -q --font "a'\"<&\\" -o room.svg
xmllint --noout room.svg

gridglow room $room --size 85x60mm --title 'Лучи <b>' --label 2,2=candle -o room.pdf
pdftotext room.pdf room.txt
for word in 'Лучи <b>' candle dark; do
    grep -qF "$word" room.txt || fail "the PDF does not say $word"
done
pdfinfo room.pdf >about.txt
grep -q 'size: *24[01].[0-9]* x 170' about.txt || fail "the page is not 85 by 60 mm"
! grep -aq 'D:20' room.pdf || fail "the PDF holds a date"
expect 0 '' gridglow room $room --size 85x60mm --title 'Лучи <b>' --label 2,2=candle -o room.pdf --check
images() {
    gridglow "$@" -o made.pdf
    pdfimages -list made.pdf | grep -c ' image ' || :
}
[ "$(images room $room --view heat)$(images snowflake 5 --shape lace)" = 00 ] || fail "vectors became images"
[ "$(images room $room --view glow)$(images room $room --view light)" = 11 ] || fail "light is not one image"
qrencode -t UTF8 gridglow | gridglow render -o code.pdf
pdftoppm -png -singlefile code.pdf code
scans code.png PDF

# A colour and a hole that only one of many frames has.
case $FEATURES in *gif*)
    awk 'BEGIN { for (i = 0; i < 40; i++) print (i == 1 ? "r#" : i == 2 ? "h#" : "##") "\n" }' >flash.txt
    gridglow render flash.txt --split --view cells --paint r=red --paint h=none --margin 0 --size 2000x1000 -o flash.gif
    pixel() {
        ffmpeg -v error -i flash.gif -vf "select=eq(n\\,$1),format=rgba,crop=1:1:9:9" -frames:v 1 -f rawvideo - | od -An -tx1 | tr -d ' '
    }
    [ "$(pixel 1)" = ff0000ff ] || fail "the red of one frame is $(pixel 1)"
    case $(pixel 2) in *00) ;; *) fail "the hole of one frame is $(pixel 2)" ;; esac
    expect 0 'cannot store --dpi' gridglow room $room --dpi 300 --no-animate -o dpi.gif
    ;;
esac

# A colour bar stays smooth at any scale: no pixel of it is paler than the one to its left.
echo 0.5,9.5 | gridglow render --view heat --theme mono --size 85mm -o bar.svg
rsvg-convert -w 371 bar.svg -o bar.png
ffmpeg -v error -i bar.png -pix_fmt gray -f rawvideo - | od -An -v -tu1 -w371 | awk '
    { run = 0; for (i = 2; i <= NF; i++) { run = $i > $(i - 1) ? 0 : run + ($i < $(i - 1)); if (run > 100) found = 1 } }
    END { exit !found }' || fail "the colour bar is striped"
