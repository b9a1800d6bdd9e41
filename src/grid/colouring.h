/* The colours that a terminal's codes give to the cells of a grid. */
#ifndef GG_GRID_COLOURING_H
#define GG_GRID_COLOURING_H

#include "grid/grid.h"

/* With 0xRRGGBB, for a colour that is not the terminal's own. */
enum { GG_IS_COLOURED = 1 << 24 };

typedef struct gg_colouring {
    uint32_t ink, ground;
    bool is_bold, is_reversed;
} gg_colouring;

/* Puts a visible character in place of each space that has a coloured ground, so that it is read
 * as a cell. `pool` holds the new text. */
gg_status gg_reveal_coloured_spaces(gg_source *source, gg_pool *pool);

bool gg_has_coloured_space(const gg_text *text, const gg_line *line);

/* Finds the colouring of each cell, or NULL if there is none, and makes those spaces blank again.
 */
gg_status gg_read_colourings(gg_grid *grid, gg_pool *pool, const gg_colouring **colourings,
                             gg_report *report);

#endif
