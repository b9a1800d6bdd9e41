gridglow(1)

# NAME

gridglow - draw maps, tables and artwork, and solve grid puzzles

# SYNOPSIS

*gridglow* [_OPTION_]... [_FILE_]...

*gridglow* room|step|walk|render [_OPTION_]... [_FILE_]...

*gridglow* snowflake [_OPTION_]... [_LEVEL_]

*gridglow* crystal [_OPTION_]... [_RADIUS_]

*gridglow* draw [_OPTION_]... [_FIGURE_]

# DESCRIPTION

gridglow prints its result as ASCII, or draws it as PNG, SVG, PDF, GIF or
terminal graphics. With no operand, or -, it reads standard input. Cells are X,Y
from 0,0 at the top left. With no command, a figure or a picture goes to *draw*,
and any other file to *render*.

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
	Draw any text grid as it stands. A .csv or .tsv file is drawn as a heatmap,
	or as a table if it holds words.

*draw*
	Draw a .glow file, or a PNG or SVG that gridglow made. Any command saves a
	.glow file with *-o* _NAME_.glow. Its first line is "gridglow _COMMAND_", each
	further line is an option without dashes or quotes, and the input follows a
	line of two dashes.

# OPTIONS

Options can go anywhere. If an option is given twice, the last value wins.
Putting no- before a name, as in *--no-legend*, turns a switch off or returns an
option to its default. A colour is #rgb, #rrggbb, #rrggbbaa, a CSS name, or
none. A/B is A in the light and mono themes, and B in the dark theme.

; Made by docs/make-options, from the option table.

## Puzzle

*--candle* _X,Y[=WORDS]_
	For room: put a candle on this floor cell; repeatable. The words are a colour, *power:P*, *aim:DEGREES*, *fan:DEGREES*, *width:W* and *hidden*, with commas between. The colour shows in *glow* and *light*, and may be a palette's name such as *amber*. The other words and any fractions in X and Y show only in *light*, which a beam implies for a picture. On a cell that has a candle, it changes that candle.

*--solve* _all|N|move_
	For room: add the fewest candles that light it all, or the best N; or move its own. The room may have no candle. A note says whether the answer is proven best.

*--puzzle* _LEVEL_
	For room: make a small room that a few candles light in exactly one way: *easy*, *medium*, *hard*. *--play* makes it a game, and *--solve all* gives the answer.

*--random* _WxH|auto_
	For room: make a closed room instead of reading one. The size includes the walls. *auto* matches the shape of the picture or the terminal, and otherwise uses 16:9.

*--layout* _NAME_
	For room: the kind of random room: *scatter*, *lantern*, *duel*, *kaleidoscope*, *dungeon*, *temple*, *optics*, *rod*, *prism*, *marbles*, *gallery*, *wheel*, *cup*, *bench*, *ripples*, *drop*, *rosette*, *zigzag*, *lenses*, *words*, *empty*. The default is *scatter*, but with *--random auto* the seed picks one of the other layouts. It never picks *optics* or those after it, which imply the light view. With no input, a layout implies *--random auto*.

*--candle-count* _N_
	For room: how many candles a random room has. It implies *--layout scatter*. The default suits the room's size.

*--mirror-density* _FRACTION_
	For room: the share of a random room's floor that is mirrors. It implies *--layout scatter*. The default is 16 mirrors per candle, up to 0.04.

*--measure* _WHAT_
	For room: what the heat view shows: *energy*, *passes*, *gain*. The default is *energy*. *gain* is how many dark cells a candle on each cell would light, and implies the heat view.

*--reach* _N_
	For room: cells over which energy halves (default: the longer side).

*--reflectance* _R_
	For room: the share of energy that a mirror keeps (default 0.9).

*-d, --direction* _D_
	For step: a key, or N, NE and so on (default: in the input).

*--all*
	For step: print both outcomes of a tie. A blank line separates them.

*-m, --moves* _KEYS_
	For walk: the moves (default: the input's first line). Spaces and commas are ignored.

*--from* _X,Y_
	For walk: start here; any other @ is then a wall.

*--to* _X,Y_
	For walk: walk here in the fewest moves. With *--play*, it is the goal.

*--keys* _LAYOUT_
	For room, step, walk: the keys that name directions: *keypad*, *phone*, *vi*. The default is *keypad*.

*--level* _N_
	For snowflake: the same as the operand; negative for a picture.

*--start* _FILE_
	For snowflake: level 0: a drawing, or a Life .cells or .rle file.

*--stamp* _NAME|FILE_
	For snowflake: the shape put on each corner: *beta*, *weave*, *coral*, *pinwheel*, *random*. The default is *beta*. If a file has the name of a built-in stamp, write it as *./beta*.

*--radius* _N_
	For crystal: the same as the operand (default 200, at most 1000).

*--habit* _WEATHER_
	For crystal: how it grows, or a list such as plate,fern@0.3 (default: by the seed): *fern*, *dendrite*, *star*, *feather*, *sector*, *plate*. *fern@0.3* switches to *fern* when the ice has reached 30% of the radius. In place of a name you can give the model's six numbers, joined by */*.

*--vapour* _RHO_
	For crystal: the density of vapour; more grows faster and fuller. The default depends on *--habit*.

*--seed* _N|A-B|NAME,..._
	Fix every random choice; a list such as 3,20-24,Ana makes a panel for each. N is below 2^53. A name starts with a letter, and stands for a number. Without it each run differs, except that pictures of step and walk use seed 0.

## Input

*--wall* _CHARS_
	For room, walk, render: these characters are solid.

*--floor* _CHARS_
	For room, walk, render: these characters are floor.

*--glyph* _CHARS_
	For room, walk, render: draw these characters as they are typed.

*--separator* _SIGN_
	For room, walk, render: what separates the cells: *comma*, *semicolon*, *tab*, *space*, *none*. By default it is detected in a table, and a map has none.

*--headers* _WHERE_
	For render: where a table has its headers: *none*, *top*, *left*, *both*. By default, a row or column of words is a header.

*--decimal* _MARK_
	For render: a table's decimal mark: *point*, *comma*. The other mark then separates thousands.

*--lines* _A-B_
	For room, step, walk, snowflake, render: read only these lines of the file. *A-* reads from line A to the end.

*--tabs* _N_
	For room, step, walk, snowflake, render: tab stops (default 8).

*--encoding* _NAME_
	For room, step, walk, snowflake, render: the file's encoding, such as cp437 (default UTF-8). *iconv -l* lists the names. UTF-16 with a byte-order mark is detected.

*--input* _FILE_
	For room, step, walk, snowflake, render: the input; with draw, it replaces the first panel's. For the other commands it is the same as a FILE operand.

*--split*
	For room, step, walk, render: make a panel of each part of the input. The input is cut at blank lines, Markdown fences, form feeds and codes that clear the screen. In an animation that has form feeds or such codes, blank lines stay within their frames.

*--captions*
	For room, step, walk, render: take the first line of each input, or of each part from --split, as its title.

*--also* _FILE_
	For room, step, walk, render: add a panel for this input, as an extra FILE operand does.

## Output

*-o, --output* _FILE_
	Write to this file; its extension, such as .png, sets the format.

*--png*
	Write PNG; on a terminal, show the picture.

*--show*
	Show the picture in the terminal. It is fitted to the terminal's size. With *-o*, the file is written too.

*-f, --format* _F_
	The format: *ascii*, *png*, *apng*, *svg*, *json*, *blocks*, *kitty*, *iterm*, *sixel*, *pdf*, *gif*, *glow*.

*--columns* _N_
	The width of a terminal picture, or of a crystal as text.

*--color* _WHEN_
	ANSI colour: *auto*, *always*, *never*. The default is *auto*. *never* also drops an input's colours from a picture.

*--charset* _SET_
	The characters for text, or for a picture in a terminal: *ascii*, *unicode*, *sextant*, *braille*. The default is *ascii* for text. For a picture in a terminal, it follows the locale. *unicode* gives text line characters, and a picture half blocks. *sextant* and *braille* draw a finer picture, and imply *-f blocks*.

*--square*
	For room, step, walk, snowflake, render: print each cell two columns wide.

*--crop* _X,Y,W,H_
	Show only this window of cells. The window is clipped to the grid.

*--check*
	Write nothing; exit 3 unless the -o file is up to date.

*--each*
	Write a file for each figure, input or seed, in place of panels. *{}* in *-o* and in *--text* stands for its name or its seed.

*--embed*
	Store the whole figure in the picture, with its input, for draw.

## Picture

*--style* _FILE_
	Take default options from this file, one on a line. Those that cannot apply are passed over.

*--view* _V_
	What to draw: for room *rays*, *heat*, *glow*, *light*, *board*, *cells*; for step *trail*, *cells*; for walk *trail*, *heat*, *cells*; for snowflake *growth*, *overlap*, *ice*, *backlit*, *outline*, *cells*; for crystal *ice*, *growth*, *backlit*, *outline*, *cells*; for render *tiles*, *text*, *heat*, *table*, *cells*. The first view that a command lists is its default for pictures, but a *.csv* or *.tsv* file gets *heat* or *table*. A typed option that only one view has implies that view.

*--wall-reflectance* _R_
	For room: the share of light that the outer walls reflect (default 0.1).

*--spread* _DEGREES_
	For room: widen each ray into a fan of this angle (default 45, which fills the circle).

*--glass* _SHAPE_
	For room: put glass in the light, such as 'circle 8,5,2'; repeatable. A shape is *circle X,Y,R*, *ellipse X,Y,RX,RY[,TURN]*, *arc X,Y,R,FROM,TO*, a list of points, *curve* and a list of points, *text X,Y,HEIGHT WORDS* or *image X,Y,WIDTH FILE*. After a final *=* it takes *hidden*, *black*, *coated*, a colour and *rotate:DEGREES*. It implies the light view for a picture.

*--mirror* _SHAPE_
	For room: put a mirror of any shape that --glass takes; repeatable.

*--dispersion* _N_
	For room: how far glass parts the colours, from 0 to 10. The default is 1, but a layout with glass has its own.

*--bare*
	For room: hide the outer wall in glow and light. A random room is bare by default.

*--scatter* _N_
	For snowflake, crystal: fill the canvas with N flakes, up to 10000. With *--animate* the flakes fall in a loop. As text, it fills the terminal, or 80 by 24 characters.

*--seamless*
	For snowflake, crystal: make a --scatter picture tile seamlessly.

*--rotate* _DEGREES_
	For snowflake, crystal: turn the flake clockwise.

*--exposure* _STOPS_
	For room, snowflake, crystal: brighten the light or the ice, or dim it if negative. Each stop doubles the brightness.

*--min-width* _N_
	For snowflake, crystal: thicken any part of an outline narrower than N, such as 1.5mm. The limit is a tenth of the piece's shorter side.

*--hole* _N_
	For snowflake, crystal: add a hanging loop to an outline, with a hole N wide, such as 3mm. The limit is a fifth of the piece's shorter side.

*--shape* _SHAPE_
	For snowflake, render: the shape of each cell: for snowflake *square*, *dot*, *lace*; for render *square*, *hex*, *hex-flat*. The default is *square*. *hex* shifts the odd rows right, and *hex-flat* the odd columns down.

*--cell-size* _N_
	Pixels per cell (default: up to 48, within 1200 px).

*--aspect* _W:H_
	The shape of a cell; a terminal's cells are 1:2. *--cell-size* then sets a cell's narrower side. Without either option, cells are square. But *tiles* and *text* use 1:2 if most cells are partial blocks, Braille or wide characters.

*--size* _W[xH]_
	The canvas: 1920x1080, 420x594mm, or only a width. Inches are written *8x10in*. *--size* and *--cell-size* override each other.

*--fit* _HOW_
	How the grid fits into --size: *contain*, *cover*. The default, *contain*, shows the whole grid. *cover* crops the grid to fill the canvas.

*--margin* _N_
	The space around the figure, in pixels, mm or in. The default is half a cell, or none for the views *cells*, *glow* and *light* and for *--fit cover*. Annotations may need more.

*--dpi* _N_
	The print resolution (default 300 with mm or in). The resolution is stored in the file.

*--flip*
	For room, step, walk, snowflake, render: put the first row at the bottom. Coordinates are still the input's.

## Colours

*--range* _MIN,MAX_
	For room, walk, render: set the range of the heat view's colour scale.

*--log*
	For room, walk, render: use a logarithmic colour scale. Values of 0 or less get a colour of their own.

*--theme* _THEME_
	The colour theme: *light*, *dark*, *mono*, *auto*. The default is dark for artwork and for the terminal, and light for figures; with *--bg*, it is the theme legible on that colour. *auto* makes an SVG that follows the viewer's theme.

*--palette* _NAME|COLOUR,..._
	For room, walk, snowflake, crystal, render: the colour ramp for heat, growth, glow, light, ice and backlit: *ice*, *ember*, *aurora*, *viridis*, *magma*, *inferno*, *gray*, *diverging*, *amber*, *frost*, *peony*, *jade*, *dawn*, *rose*, *iris*, *lagoon*, *honey*, *sky*, *petal*. Give a name, or colours separated by commas. *NAME\_r* reverses a palette.

*--fg* _COLOUR_
	The colour of walls, text and snowflakes: #rgb, #rrggbb[aa] or a name.

*--bg* _COLOUR,..._
	The background colour, or a gradient from top to bottom; none is transparent.

*--paint* _CHAR=COLOUR_
	Colour the cells that print as CHAR, or in a table hold that text; repeatable.

*--checker* _COLOUR_
	For render: shade alternate cells, as on a chessboard. The top left cell is not shaded. A map becomes a board, as with *--boxes*.

## Annotations

*--values*
	For room, walk, render: write each cell's value in the cell.

*--merge* _X,Y,W,H_
	For render: join a block of a table into one cell; repeatable. The cell holds each different text of the block once.

*--contours* _N_
	For room, walk, snowflake, crystal, render: draw about N level lines at round values, dashed below zero. From 1 to 50. On an *outline* they are the rings of its growth.

*--font-size* _N_
	The size of legend and label text, in pixels, pt or mm. Titles and axes scale with it. The default suits the picture, and is at least 7 pt if *--size* is in mm or inches.

*--title* _TEXT_
	A title above the picture, or above one panel.

*--alt* _TEXT_
	Describe the picture for people who cannot see it. PNG and SVG store it.

*--font* _FAMILY_
	Draw all text in this system font, such as serif.

*--axes*
	Number the rows and columns. A table with headers has axes by default.

*--x-title* _TEXT_
	A title for the columns. A table's corner such as *True \\ Predicted* supplies both titles.

*--y-title* _TEXT_
	A title for the rows.

*--gridlines*
	Draw lines between the cells. A board has them by default, unless it has a checker.

*--boxes* _WxH_
	For render: draw a heavier line around every W by H cells, as in a Sudoku. A map becomes a board: each character has a cell of its own, and *.* is empty.

*--legend*
	Show a legend (on by default for rays, heat and trail).

*--key* _CHAR|NAME=TEXT_
	Explain a character in the legend, or rename an entry; repeatable.

*--text* _TEXT_
	Text on the picture. *\\n* starts a line, and *\\\\* is a backslash.

*--text-size* _N_
	The size of --text, in pixels, pt or mm (default: automatic).

*--text-at* _WHERE_
	Where --text is placed: *middle*, *top*, *bottom*. The default is *middle*, or *bottom* under one backlit flake.

## Pointing

*--ray* _HEADINGS_
	For room: draw only these rays, such as SE or N,E.

*--turns* _N_
	For room: stop each ray at its Nth turn.

*--label* _X,Y[,SIDE]=TEXT_
	A callout that points at a cell; repeatable. SIDE is *N*, *NE* and so on, or *in* to write in the cell. *\\n* starts a line.

*--mark* _X,Y[,W,H][=COLOUR]_
	Outline a cell or a block; repeatable. It is tinted too, unless its colour shows a value.

*--path* _ROUTE[=WORDS]_
	An arrow through points, '1,1 4,1 4,5', or by moves, '1,1 >>vv<'; repeatable. Brackets and commas are ignored, and moves may be *UDLR* in either case. Walls are ignored. *@FILE* reads the route. WORDS are a colour, *wide* and *dashed*, with commas between.

*--layer* _HOW=FILE_
	Draw another grid over the panel as letters, outline, hatch, tint or walls; repeatable. Spaces and *.* are empty. *--paint* and *--key* accept its characters. *walls* takes a maze, and draws it between the cells.

*--overlay* _FILE_
	The same as --layer tint=FILE, but the grid must fit the panel. The file's indent and blank rows are kept.

*--number*
	Number the turns of rays, or the steps of a walk or a path.

## Panels

*--next*
	Start another panel, with the previous panel's input and options. *--title*, *--label*, *--mark*, *--path*, *--link* and *--between* are not inherited.

*--panels* _N_
	Panels per row (default: to suit their shapes).

*--heading* _TEXT_
	A title above all the panels.

*--between* _TEXT_
	An operator, such as × or =, between this panel and the next. The two stay in one row, centred on each other. For several files or parts, give it once, or once for each gap.

*--link* _X,Y[,W,H]=X,Y[,W,H]_
	Join a cell or a block of this panel to one of the next; repeatable. Two cells get an arrow, and blocks two lines. The panels stay in one row, centred on each other.

## Motion

*--play*
	For room, walk: play as a game; ? explains the keys. When you leave, the moves or the room are printed, or written to *-o*.

*--watch*
	Draw again when a file changes, or as each frame comes through a pipe. With a pipe and *-o run.gif*, it records until the input ends or you press Ctrl-C.

*--animate*
	Write an animation, or play it on a terminal. The extensions .apng and .gif imply it. With several panels, each panel is a frame.

*--tween*
	Animate with the panels as keyframes. Every number and colour that differs between them moves smoothly.

*--duration* _SECONDS_
	The animation's length before its last frame. The last frame is then held, unless the view loops or the frames are panels. The default is at most 4, or 6 for a view that loops.

*--fps* _N_
	Frames a second (default 25, or 10 for panels). From 0.01 to 50.

*--loop* _N|forever_
	How many times to play (default: forever in a file, once on a terminal).

## Program

*--threads* _N_
	The most threads to use (default: one for each usable core). The output is the same for any number. In the library, a job uses one thread by default.

*-q, --quiet*
	No notes, warnings or progress.

*--log-file* _FILE_
	Write notes and errors to this file. It is for a program that cannot read standard error.

*--timeout* _SECONDS_
	Stop after this long. The command then ends by SIGALRM, and leaves no partial file.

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
gridglow table.csv -o heatmap.png
gridglow room room.txt --view heat -o heat.png
echo '7 ##. #@# ..#' | gridglow step --all
gridglow room --random 96x54 --view glow --size 3840x2160 -o wallpaper.png
gridglow crystal --scatter 200 --text 'Happy New Year' --size 7x5in -o card.png
gridglow room room.txt --view glow -o glow.gif
gridglow room room.txt --play
gridglow snowflake 7 --stamp random --shape lace --show
```

# SEE ALSO

The docs folder of the source has the exact rules, the input forms, the format
of figure files, the limits and the C API.
