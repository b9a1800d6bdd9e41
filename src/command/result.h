/* What a command found: the grid that it prints, pulled a span at a time, and its solver. */
#ifndef GG_COMMAND_RESULT_H
#define GG_COMMAND_RESULT_H

#include "grid/grid.h"
#include "grid/tile.h"
#include "solve/room.h"
#include "solve/snowflake.h"
#include "solve/walk.h"

typedef enum gg_puzzle { GG_ROOM, GG_STEP, GG_WALK, GG_SNOWFLAKE, GG_RENDER } gg_puzzle;

/* Sets of puzzles. */
enum {
    GG_FOR_ROOM = 1 << GG_ROOM,
    GG_FOR_STEP = 1 << GG_STEP,
    GG_FOR_WALK = 1 << GG_WALK,
    GG_FOR_SNOWFLAKE = 1 << GG_SNOWFLAKE,
    GG_FOR_RENDER = 1 << GG_RENDER,
    GG_FOR_MOVES = GG_FOR_STEP | GG_FOR_WALK,
    GG_FOR_MAPS = GG_FOR_ROOM | GG_FOR_WALK | GG_FOR_RENDER,
    GG_FOR_ALL = GG_FOR_MAPS | GG_FOR_STEP | GG_FOR_SNOWFLAKE,
};

typedef struct gg_result {
    gg_pool pool;
    gg_puzzle puzzle;
    gg_grid grid;   /* as printed. A snowflake's has bounds and glyphs, but no cells */
    gg_tile *tiles; /* what each symbol depicts; NULL for a snowflake */
    bool has_floor;
    uint64_t seed;
    bool used_chance;

    gg_room *room;
    gg_fading fading;
    gg_walk walk;
    gg_symbol under_player;
    gg_snowflake *flake;
} gg_result;

/* The result must be freed even if this fails. */
gg_status gg_result_begin(gg_result *result, gg_puzzle puzzle);
void gg_result_free(gg_result *result);

/* Allocates `tiles`, once the grid has all its glyphs. */
gg_status gg_result_allocate_tiles(gg_result *result);

/* The cells within a --crop, whose width is 0 if there is none. They are within the limit. */
gg_status gg_crop_result(const gg_result *result, const int crop[4], gg_rect *cropped,
                         gg_report *report);

/* What is printed at a cell of the grid. */
gg_symbol gg_result_symbol(const gg_result *result, gg_point at);

/* The same, but looking under the player; and a space beyond the grid. */
gg_symbol gg_result_terrain(const gg_result *result, gg_point at);

/* For each cell of a span of the grid, writes the caller's value for its symbol. */
void gg_result_fill(const gg_result *result, gg_span span, const uint8_t *value_of_symbol,
                    uint8_t *row);

/* Whether each symbol is in the window; NULL if memory runs out. */
bool *gg_symbols_shown(const gg_result *result, gg_rect window, gg_pool *pool);

/* The first cell of the window that prints as `name`, or false. */
bool gg_result_find(const gg_result *result, gg_rect window, const gg_glyph *name, gg_point *found);

#endif
