gridglow(1)

# NAME

gridglow - solve grid puzzles and draw them

# SYNOPSIS

*gridglow* room|step|walk|render [_OPTION_]... [_FILE_]

*gridglow* snowflake [_OPTION_]... [_LEVEL_]

# DESCRIPTION

gridglow prints its result as ASCII, or draws it as PNG, SVG or terminal
graphics. With no operand, or -, it reads standard input. Cells are X,Y from 0,0
at the top left.

*room*
	Light a room of mirrors (/ \\ | -) with the eight rays of each candle C, and
	print it with the dark floor as @.

*step*
	Read a keypad direction and a 3x3 grid of wall #, floor . and the player @.
	The player takes the free cell at the least angle from the way asked.

*walk*
	The same rule for a line of moves on a whole map.

*snowflake*
	Grow Beta's snowflake to a level.

*render*
	Draw any text grid as it stands.

# OPTIONS

Options go anywhere, the last one wins, and no- before a name turns a switch off
or returns an option to its default. A colour is #rgb, #rrggbb, #rrggbbaa, a basic CSS name, or none.

## room

*--candle* _X,Y_
	Put a candle on this floor cell. Repeatable.

*--random* _WxH_
	Make a closed room of this size, walls included, instead of reading one.

*--candle-count* _N_
	The candles in a random room. The default suits its size.

*--mirror-density* _FRACTION_
	The share of a random room's floor that is mirrors. The default is 16
	mirrors a candle, up to 0.04.

*--measure* _WHAT_
	What heat shows: *energy* (the default) or *passes*.

*--reach* _N_
	The distance in cells over which energy halves. The default is the grid's
	longer side.

*--reflectance* _R_
	The share of energy that a mirror keeps. The default is 0.9.

*--range* _MIN,MAX_
	Fix heat's scale, so that two rooms can be compared.

## step and walk

*-d*, *--direction* _D_
	For step: a key, or *N*, *NE* and so on, in place of the input's direction.

*--all*
	For step: print both outcomes of a tie, with a blank line between.

*-m*, *--moves* _KEYS_
	For walk: the moves, in place of the input's first line. Spaces and commas
	are ignored.

*--from* _X,Y_
	For walk: start here. Any other *@* is then a wall.

*--keys* _LAYOUT_
	*keypad* (the default), *phone* or *vi*.

## snowflake

*--level* _N_
	The same as the operand. A negative level asks for a picture.

*--start* _FILE_
	Level 0: a drawing, or a Life .cells or .rle file.

*--stamp* _STAMP_
	*beta* (the default), *weave*, *coral*, *pinwheel*, *random*, or a file.
	Write *./beta* for a file with such a name.

*--shape* _SHAPE_
	How cells are drawn: *square* (the default), *dot* or *lace*.

## Input

*--wall* _CHARS_
	For room, walk and render: these characters are solid.

*--floor* _CHARS_
	For room, walk and render: these characters are floor.

*--glyph* _CHARS_
	For render: letter these characters as typed.

*--lines* _A-B_
	Read only these lines of the file. *A-* reads to its end.

*--tabs* _N_
	Tab stops. The default is 8.

*--encoding* _NAME_
	The encoding of the file.

*--seed* _N_
	Fix every random choice; N is below 2^53. Without it each run differs,
	except that pictures of step and walk use seed 0.

## Output

*-o*, *--output* _FILE_
	Write here. The extension sets the format: .png, .apng, .svg, .json or .txt.

*--png*
	Write PNG. On a terminal, act as *--show*.

*--show*
	Show the picture in the terminal, fitted to it.

*-f*, *--format* _F_
	*ascii*, *png*, *apng*, *svg*, *json*, *blocks*, *kitty*, *iterm* or *sixel*.

*--columns* _N_
	The width of a terminal picture.

*--color* _WHEN_
	ANSI colour: *auto* (the default), *always* or *never*.

*--crop* _X,Y,W,H_
	Only this window of cells, clipped to the grid.

*--check*
	Write nothing, and exit with 3 unless the *-o* file already holds this
	output.

## Picture

*--view* _V_
	For room *rays*, *heat* or *glow*; for step and walk *trail*; for snowflake
	*growth* or *overlap*; for render *tiles* or *text*; for all *cells*. The
	first is the default for pictures.

*--cell-size* _N_
	Pixels per cell. The default is the most, up to 48, that keeps the grid
	within 1200 px.

*--size* _WxH_
	Exactly this canvas, in pixels or as *420x594mm* or *8x10in*. It and
	*--cell-size* replace each other.

*--fit* _HOW_
	With *--size*: *contain* (the default) shows the whole grid, and *cover*
	fills the canvas.

*--margin* _N_
	Around the figure, in pixels, *mm* or *in*. The default is half a cell, or
	none for cells, glow and cover, and more if annotations need it.

*--dpi* _N_
	The print resolution that the file records. It is 300 if a length is in
	*mm* or *in*.

*--animate*
	Write an APNG of rays, glow, trail, growth or overlap. The extension .apng
	implies it.

*--duration* _SECONDS_
	The animation's length before its last frame, which lingers. The default is
	at most 4.

## Colours

*--theme* _THEME_
	*light*, *dark* or *mono*. The default is dark for glow, growth and text,
	and light otherwise; with *--bg*, it is the one that can be read there.

*--palette* _PALETTE_
	For heat, growth and glow: *ice*, *ember*, *aurora*, *viridis*, *magma*,
	*inferno*, *gray*, or colours with commas between.

*--fg* _COLOUR_
	The colour of walls, lettering and snowflakes.

*--bg* _COLOUR_
	The background. *none* is transparent.

*--paint* _CHAR=COLOUR_
	The colour of the cells that print as CHAR. Repeatable.

## Annotations

*--title* _TEXT_
	A title above the picture.

*--axes*
	Number the rows and columns.

*--gridlines*
	Draw lines between the cells.

*--legend*
	Explain the colours. It is on by default for rays, heat and trail.

*--key* _CHAR=TEXT_
	Explain a character in the legend. Repeatable.

## Program

*-q*, *--quiet*
	No notes, warnings or progress.

*-h*, *--help*
	Help on the program, or on a command.

*--version*
	Print the version.

*--completions* _SHELL_
	Print the completion script for *bash*, *zsh* or *fish*.

# EXIT STATUS

0 if done, 1 for bad input, a limit or a failed read or write, 2 for bad usage,
and 3 if a check found a difference.

# ENVIRONMENT

*NO_COLOR*, *TERM*, *COLORTERM*
	Whether there is colour, and how much.

*TERM*, *TERM_PROGRAM*, *TMUX* and others that terminals set
	How a picture is shown. The terminal itself is never queried.

# EXAMPLES

```
gridglow room room.txt --view heat -o heat.png
echo '7 ##. #@# ..#' | gridglow step --all
gridglow room --random 96x54 --view glow --size 3840x2160 -o wallpaper.png
gridglow snowflake 7 --stamp random --shape lace --show
```

# SEE ALSO

The docs folder of the source has the exact rules, the input forms, the limits
and the C API.
