/* The colours that ANSI escape codes give to the cells of a grid. */
#ifndef GG_GRID_ANSI_COLOURING_H
#define GG_GRID_ANSI_COLOURING_H

#include "grid/ansi/escape.h"
#include "grid/grid.h"

enum { GG_COLOURED_SPACE = 0xF8FE /* a private-use character */ };

/* Replaces each space that has a background colour with a visible placeholder, so that the space is
 * read as a cell and is not trimmed. The new text is allocated from `pool`. */
gg_status gg_reveal_coloured_spaces(gg_source *source, gg_pool *pool);

bool gg_has_coloured_space(const gg_text *text, const gg_line *line);

/* Sets *colourings to an array with the colouring of each cell, or to NULL if the text has no
 * escape codes. Also turns the placeholders of gg_reveal_coloured_spaces back
 * into spaces. */
gg_status gg_read_colourings(gg_grid *grid, gg_pool *pool, const gg_colouring **colourings,
                             gg_report *report);

#endif
