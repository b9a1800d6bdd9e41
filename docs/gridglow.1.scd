gridglow(1)

# NAME

gridglow - solve grid puzzles and draw them

# SYNOPSIS

*gridglow* room|step|walk|render [_OPTION_]... [_FILE_]...

*gridglow* snowflake [_OPTION_]... [_LEVEL_]

*gridglow* crystal [_OPTION_]... [_RADIUS_]

# DESCRIPTION

gridglow prints its result as ASCII, or draws it as PNG, SVG, PDF, GIF or
terminal graphics. With no operand, or -, it reads standard input. Cells are X,Y
from 0,0 at the top left.

*room*
	Light a room of mirrors (/ \\ | -) with the eight rays of each candle C, and
	print it with the dark floor as @.

*step*
	Read a keypad direction and a 3x3 grid of wall #, floor . and the player @.
	The player moves to the free cell whose direction is closest to the one asked.

*walk*
	Apply the rule of *step* to each of a line of moves, on a whole map.

*snowflake*
	Grow Beta's snowflake to a level.

*crystal*
	Grow a six-armed snow crystal by Gravner and Griffeath's model. Each seed
	gives a different crystal. This command reads no input.

*render*
	Draw any text grid as it stands. With *--view heat*, draw a table of numbers.

# OPTIONS

Options can go anywhere. If an option is given twice, the last value wins.
Putting no- before a name, as in *--no-legend*, turns a switch off or returns an
option to its default. A colour is #rgb, #rrggbb, #rrggbbaa, a basic CSS name,
or none.

; Made by docs/make-options, from the option table.

## Puzzle

*--candle* _X,Y_
	For room: put a candle on this floor cell; repeatable.

*--random* _WxH|auto_
	For room: make a closed room instead of reading one. The size includes its walls. *auto* takes the shape of the picture or the terminal, or 16:9.

*--layout* _NAME_
	For room: the kind of random room: *scatter*, *lantern*, *duel*, *kaleidoscope*, *dungeon*, *temple*. The default is *scatter*, but with *--random auto* the seed picks one of the others.

*--candle-count* _N_
	For room: how many candles a random room has. It implies *--layout scatter*. The default suits the room's size.

*--mirror-density* _FRACTION_
	For room: the share of a random room's floor that is mirrors. It implies *--layout scatter*. The default is 16 mirrors a candle, up to 0.04.

*--measure* _WHAT_
	For room: what the heat view shows: *energy*, *passes*. The default is *energy*.

*--reach* _N_
	For room: cells over which energy halves (default: the longer side).

*--reflectance* _R_
	For room: the share of energy that a mirror keeps (default 0.9).

*-d, --direction* _D_
	For step: a key, or N, NE and so on, in place of the input's.

*--all*
	For step: print both outcomes of a tie. A blank line stands between them.

*-m, --moves* _KEYS_
	For walk: the moves (default: the input's first line). Spaces and commas are ignored.

*--from* _X,Y_
	For walk: start here; any other @ is then a wall.

*--keys* _LAYOUT_
	For room, step, walk: the keys that name directions: *keypad*, *phone*, *vi*. The first is the default.

*--level* _N_
	For snowflake: the same as the operand; negative for a picture.

*--start* _FILE_
	For snowflake: level 0: a drawing, or a Life .cells or .rle file.

*--stamp* _NAME|FILE_
	For snowflake: the shape put on each corner: *beta*, *weave*, *coral*, *pinwheel*, *random*. The first is the default. Write *./beta* for a file with such a name.

*--radius* _N_
	For crystal: the same as the operand (default 200, at most 1000).

*--habit* _WEATHER_
	For crystal: how it grows, or a list such as plate,fern@0.3 (default: by the seed): *fern*, *dendrite*, *star*, *feather*, *sector*, *plate*. Each holds from its share of the radius. Six numbers joined by */* may stand for a name.

*--vapour* _RHO_
	For crystal: the density of vapour; more grows faster and fuller. The default suits the weather.

*--seed* _N|A-B_
	Fix every random choice; a range makes a panel for each. N is below 2^53. Without it each run differs, except that pictures of step and walk use seed 0.

## Input

*--wall* _CHARS_
	For room, walk, render: these characters are solid.

*--floor* _CHARS_
	For room, walk, render: these characters are floor.

*--glyph* _CHARS_
	For room, walk, render: letter these characters as typed.

*--separator* _SIGN_
	For room, walk, render: what stands between cells: *comma*, *semicolon*, *tab*, *space*. A table's is found, and a map has none by default.

*--headers* _WHERE_
	For render: a table's row and column of names: *none*, *top*, *left*, *both*. By default they are those that hold words.

*--lines* _A-B_
	For room, step, walk, snowflake, render: read only these lines of the file. *A-* reads to its end.

*--tabs* _N_
	For room, step, walk, snowflake, render: tab stops (default 8).

*--encoding* _NAME_
	For room, step, walk, snowflake, render: the file's encoding, such as cp437 (default UTF-8). Any that *iconv -l* lists. UTF-16 with a byte-order mark needs none.

*--split*
	For room, step, walk, render: make a panel of each part of the input. It is cut at blank lines, fences, form feeds and codes that clear the screen. Frames that have either of the last two keep their blank lines.

*--also* _FILE_
	For room, step, walk, render: another input, for another panel; the same as a further FILE.

## Output

*-o, --output* _FILE_
	Write to this file; its extension, such as .png, sets the format.

*--png*
	Write PNG; on a terminal, show the picture.

*--show*
	Show the picture in the terminal. It is fitted to the terminal's size.

*-f, --format* _F_
	The format: *ascii*, *png*, *apng*, *svg*, *json*, *blocks*, *kitty*, *iterm*, *sixel*, *pdf*, *gif*.

*--columns* _N_
	The width of a terminal picture, or of a crystal as text.

*--color* _WHEN_
	ANSI colour: *auto*, *always*, *never*. The default is *auto*. *never* also drops an input's colours from a picture.

*--charset* _SET_
	Draw text with line characters, or a picture without blocks: *ascii*, *unicode*. The default is the first for text, and follows the locale for a picture.

*--square*
	For room, step, walk, snowflake, render: print each cell two columns wide.

*--crop* _X,Y,W,H_
	Only this window of cells. It is clipped to the grid.

*--check*
	Write nothing; exit 3 unless the -o file is up to date.

## Picture

*--view* _V_
	What to draw: for room *rays*, *heat*, *glow*, *light*, *cells*; for step *trail*, *cells*; for walk *trail*, *cells*; for snowflake *growth*, *overlap*, *ice*, *outline*, *cells*; for crystal *ice*, *growth*, *outline*, *cells*; for render *tiles*, *text*, *heat*, *cells*. A command's first is its default for pictures.

*--wall-reflectance* _R_
	For room: the share of light that the outer walls reflect (default 0.1).

*--spread* _DEGREES_
	For room: open each ray into a fan this wide (default 45, the whole circle).

*--exposure* _STOPS_
	For room: brighten the light, or dim it if negative. Each stop doubles it.

*--scatter* _N_
	For snowflake, crystal: fill the canvas with N flakes, up to 10000. With *--animate* they fall, in a loop.

*--seamless*
	For snowflake, crystal: make them tile without a seam.

*--shape* _SHAPE_
	For snowflake: how cells are drawn: *square*, *dot*, *lace*. The first is the default.

*--min-width* _N_
	For snowflake, crystal: thicken an outline where it is narrower than this, such as 1.5mm. At most a tenth of the piece.

*--hole* _N_
	For snowflake, crystal: add a loop to hang it by, with a hole this wide, such as 3mm. At most a fifth of the piece.

*--cell-size* _N_
	Pixels per cell (default: up to 48, within 1200 px).

*--aspect* _W:H_
	The shape of a cell; 1:2 is a terminal's. *--cell-size* is then its narrower side. Without either, cells are 1:2 in *tiles* and *text* if most are part blocks, Braille or wide characters, and otherwise square.

*--size* _W[xH]_
	Exactly this canvas: 1920x1080, 420x594mm or 8x10in; or this width. It and *--cell-size* replace each other.

*--fit* _HOW_
	How the grid meets --size: *contain*, *cover*. The first, the default, shows the whole grid, and the second fills the canvas.

*--margin* _N_
	Around the figure, in pixels, mm or in. The default is half a cell, or none for cells, glow, light and cover, and more if annotations need it.

*--dpi* _N_
	The print resolution (300 with mm or in). The file records it.

## Colours

*--range* _MIN,MAX_
	For room, render: fix heat's scale.

*--log*
	For room, render: make that scale logarithmic. What is not above 0 takes its lowest colour.

*--theme* _THEME_
	The set of colours: *light*, *dark*, *mono*, *auto*. The default is dark for artwork and for the terminal, and light for figures; with *--bg*, it is the one that can be read there. *auto* makes an SVG that follows its reader's setting.

*--palette* _NAME|COLOUR,..._
	For room, snowflake, crystal, render: the ramp for heat, growth, glow, light and ice: *ice*, *ember*, *aurora*, *viridis*, *magma*, *inferno*, *gray*, *diverging*. Or colours with commas between.

*--fg* _COLOUR_
	Walls, lettering and snowflakes: #rgb, #rrggbb[aa] or a name.

*--bg* _COLOUR_
	The background; none is transparent.

*--paint* _CHAR=COLOUR_
	Colour the cells that print as CHAR; repeatable.

## Annotations

*--values*
	For room, render: write each number in its cell.

*--font-size* _N_
	Of legends and labels, in pixels, pt or mm; titles and axes follow. The default suits the picture, and in a *--size* of mm or in keeps them all at 7 pt or more.

*--title* _TEXT_
	A title above the picture, or the panel.

*--font* _FAMILY_
	Set all words in this system font, such as serif.

*--axes*
	Number the rows and columns. A table with headers has them by default.

*--gridlines*
	Draw lines between the cells.

*--legend*
	Explain the colours (on for rays, heat and trail).

*--key* _CHAR|NAME=TEXT_
	Explain a character in the legend, or rename an entry; repeatable.

*--text* _TEXT_
	Words over the picture. *\\n* starts a line, and *\\\\* is a backslash.

*--text-size* _N_
	Their size, in pixels, pt or mm (default: to suit the picture).

*--text-at* _WHERE_
	Where they stand: *middle*, *top*, *bottom*. The first is the default.

## Pointing

*--ray* _HEADINGS_
	For room: draw only these rays, such as SE or N,E.

*--turns* _N_
	For room: stop each ray at its Nth turn.

*--label* _X,Y=TEXT_
	A callout that points at a cell; repeatable.

*--mark* _X,Y[,W,H][=COLOUR]_
	Outline and tint a cell or a block; repeatable.

*--path* _ROUTE[=COLOUR]_
	An arrow through points, '1,1 4,1 4,5', or by moves, '1,1 >>vv<'; repeatable. Brackets and commas are ignored, and moves may be *UDLR* in either case. It obeys no walls.

*--overlay* _FILE_
	Tint the cells where this grid has neither a space nor '.'. Its indent and blank rows are kept. *--paint* and *--key* know its characters.

*--number*
	Number the turns of rays, or the steps of a walk or a path.

## Panels

*--next*
	Start another panel, with the last one's input and options. It does not inherit *--title*, *--label*, *--mark* or *--path*.

*--panels* _N_
	How many stand side by side (default: to suit their shapes).

*--heading* _TEXT_
	A title above them all.

## Motion

*--play*
	For room, walk: play it with the keys; ? explains them. Leaving prints the moves or the room, or writes to *-o*.

*--animate*
	Write an animation, or play it on a terminal. The extensions .apng and .gif imply it. Several panels are its frames.

*--duration* _SECONDS_
	The animation's length before its last frame. That frame lingers, but not in a loop or among panels. The default is at most 4, or 6 for a loop.

*--fps* _N_
	Frames a second (default 25, or 10 for panels). From 0.01 to 50.

*--loop* _N|forever_
	How many times it plays (default: forever in a file, once on a terminal).

## Program

*--threads* _N_
	The most that work at once (default: one for each core). The output is the same for any number. A job of the library has one by default.

*-q, --quiet*
	No notes, warnings or progress.

*-h, --help*
	Print every option; -h, only the usual ones. After a command, it adds that command's options.

*--version*
	Print the version.

*--completions* _SHELL_
	Print a completion script: *bash*, *zsh*, *fish*.

; End of the made list.

# EXIT STATUS

The status is 0 on success. It is 1 for bad input, an exceeded limit, or a
failed read or write. It is 2 for bad usage, and 3 if *--check* found a
difference.

# ENVIRONMENT

*NO_COLOR*, *TERM*, *COLORTERM*
	Whether there is colour, and how much.

*TERM*, *TERM_PROGRAM*, *TMUX* and others that terminals set
	How a picture is shown. The terminal itself is never queried.

*COLORFGBG*
	Whether the terminal's background is light.

*LC_ALL*, *LC_CTYPE*, *LANG*
	Whether the terminal can show block characters.

*GRIDGLOW_MODULES*
	Another folder in which to look for the module for fonts and PDF.

# EXAMPLES

```
gridglow room room.txt --view heat -o heat.png
echo '7 ##. #@# ..#' | gridglow step --all
gridglow room --random 96x54 --view glow --size 3840x2160 -o wallpaper.png
gridglow crystal --scatter 200 --text 'Happy New Year' --size 7x5in -o card.png
gridglow room room.txt --view glow -o glow.gif
gridglow room room.txt --play
gridglow snowflake 7 --stamp random --shape lace --show
```

# SEE ALSO

The docs folder of the source has the exact rules, the input forms, the limits
and the C API.
