/* A board has one character in each cell. Programs print boards with spaces and rules between the
 * cells and coordinates around them, and some characters are two columns wide. */
#ifndef GG_GRID_MAP_BOARD_H
#define GG_GRID_MAP_BOARD_H

#include "grid/overlay.h"

#include "base/colours.h"

typedef struct gg_board_form {
    gg_tiling tiling;
    bool may_be_spaced; /* spaces and rules may stand between the cells */
} gg_board_form;

/* Where the cells of a board were typed. It is zeroed if they stood side by side. */
typedef struct gg_spacing_map {
    gg_rect typed;
    int *columns, *rows; /* for each that was typed, the board's; or GG_UNSET */
    gg_point size;       /* of the board */
} gg_spacing_map;

/* Drops whatever only sets the cells apart, and the second column of each wide character. The
 * `colourings` of the cells move with them, unless that is NULL or points to NULL. */
gg_status gg_pack_board(gg_grid *grid, gg_board_form form, gg_colouring **colourings, gg_pool *pool,
                        gg_spacing_map *map);

/* If a packed board has coordinates around it, as a to h and 8 to 1 in chess, takes them off and
 * sets the names of its columns and rows. */
gg_status gg_take_coordinates(gg_grid *grid, gg_colouring *colourings, gg_spacing_map *map,
                              gg_pool *pool, const char *const **columns, const char *const **rows);

/* Packs a layer as its board was, if it was typed over that. Otherwise it may have a spacing of its
 * own, but only if it is wider than the board. */
gg_status gg_pack_layer(gg_overlay *layer, const gg_grid *board, gg_tiling tiling,
                        const gg_spacing_map *map, gg_pool *pool);

#endif
