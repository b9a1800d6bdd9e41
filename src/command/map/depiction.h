/* Decides what each character of a drawing depicts, from the characters around it. For example, '-'
 * is a line in "+--+" but a letter in "re-use". docs/maps.md states the rules. */
#ifndef GG_COMMAND_MAP_DEPICTION_H
#define GG_COMMAND_MAP_DEPICTION_H

#include "command/command.h"

/* Fills in the rest of the terrain, whose `tiles` must be set. Does only the work that `wants` asks
 * for. */
gg_status gg_depict(gg_result *result, unsigned wants);

static inline const gg_glyph *gg_glyph_at(const gg_result *result, gg_point cell)
{
    return &result->grid.glyphs[gg_terrain_symbol(result, cell)];
}

/* ---- context.c ---- */

gg_tile gg_tile_in_context(const gg_result *result, gg_point cell);

/* ---- boards.c ---- */

/* Sets terrain.on_board for each cell whose character must keep its column, and makes the dots
 * among those floor in terrain.depicted. Returns how many dots it changed. */
int64_t gg_find_boards(gg_result *result, const int *counts);

/* ---- phrases.c ---- */

/* Sets terrain.in_phrase, once the tiles and the floor are known. */
gg_status gg_find_phrases(gg_result *result);

/* ---- floor_under.c ---- */

/* Sets terrain.on_floor. `counts` holds the number of cells of each symbol, and `floor_cells` is
 * the number of floor cells. */
gg_status gg_find_floor_under(gg_result *result, const int *counts, int64_t floor_cells);

/* ---- terminal_art.c ---- */

/* Detects art that was made for a terminal, and records whether it needs tall cells or a dark
 * background. `counts` holds the number of cells of each symbol. */
void gg_detect_terminal_art(gg_result *result, const int *counts);

#endif
