/* A board has one character in each cell. Programs print boards with spaces and rules between the
 * cells, and some characters are two columns wide. */
#ifndef GG_GRID_MAP_BOARD_H
#define GG_GRID_MAP_BOARD_H

#include "grid/grid.h"

#include "base/colours.h"

typedef struct gg_board_form {
    gg_tiling tiling;
    bool may_be_spaced; /* spaces and rules may stand between the cells */
} gg_board_form;

/* Drops whatever only sets the cells apart, and the second column of each wide character. The
 * `colourings` of the cells move with them, unless that is NULL or points to NULL. */
gg_status gg_pack_board(gg_grid *grid, gg_board_form form, gg_colouring **colourings,
                        gg_pool *pool);

#endif
