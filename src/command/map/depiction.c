#include "command/map/depiction.h"

/* In a grid with more cells than this, what is kept for each cell would take too much memory. Tiles
 * are then worked out as they are drawn, letters get floor only if the map has no outer wall, and
 * no letters are set as words. */
enum { MOST_KEPT = 1 << 24 };

static gg_tile kept_tile(const gg_result *result, gg_point cell)
{
    return result->terrain.depicted[gg_rect_index(result->grid.bounds, cell)];
}

static bool is_open_field(const gg_result *result)
{
    gg_rect bounds = result->grid.bounds;
    int64_t balance = 0;
    for (int y = 0; y < bounds.height; y++) {
        int step = y == 0 || y + 1 == bounds.height ? 1 : gg_max(bounds.width - 1, 1);
        for (int x = 0; x < bounds.width; x += step)
            balance += gg_tile_at(result, (gg_point){x, y}).kind == GG_TILE_FLOOR ? 2 : -1;
    }
    return balance > 0;
}

/* A Sokoban level has walls, a player, and a box for each goal. A '+' is the player on a goal. Its
 * rows start with a wall, and those of a caption do not. */
static bool is_sokoban(const gg_result *result, const int *counts)
{
    const gg_grid *grid = &result->grid;
    int64_t goals = 0;
    for (int y = 0; y < grid->bounds.height && counts['$'] > 0; y++) {
        const gg_symbol *row = gg_grid_cell(grid, (gg_point){0, y});
        int x = 0;
        while (x + 1 < grid->bounds.width && row[x] == ' ')
            x++;
        for (bool is_level = row[x] == '#'; is_level && x < grid->bounds.width; x++)
            goals += row[x] == '.' || row[x] == '+';
    }
    return counts['#'] > goals && counts['@'] + counts['+'] > 0 && counts['$'] > 0 &&
           counts['$'] == goals && counts[' '] > 0 &&
           result->terrain.tiles['.'].kind == GG_TILE_FLOOR;
}

static gg_status depict_map(gg_result *result, const int *counts)
{
    gg_rect bounds = result->grid.bounds;
    gg_terrain *terrain = &result->terrain;
    terrain->has_goals = is_sokoban(result, counts);
    if (terrain->has_goals)
        terrain->tiles['.'].kind = GG_TILE_LETTER;
    terrain->at = gg_tile_in_context;
    int64_t floor_cells = 0;
    bool is_kept = gg_rect_area(bounds) <= MOST_KEPT;
    if (is_kept)
        GG_TRY(GG_ALLOCATE(&result->pool, terrain->depicted, gg_rect_area(bounds)));
    GG_EACH_POINT (cell, bounds) {
        gg_tile tile = gg_tile_in_context(result, cell);
        floor_cells += tile.kind == GG_TILE_FLOOR;
        if (is_kept)
            terrain->depicted[gg_rect_index(bounds, cell)] = tile;
        else if (floor_cells > 0)
            break;
    }
    terrain->at = is_kept ? kept_tile : gg_tile_in_context;
    if (is_kept) {
        GG_TRY(GG_ALLOCATE(&result->pool, terrain->on_board, gg_rect_area(bounds)));
        floor_cells += gg_find_boards(result, counts);
    }
    terrain->has_floor = floor_cells > 0;
    terrain->is_open = is_open_field(result);
    if (terrain->has_floor && is_kept)
        GG_TRY(gg_find_floor_under(result, counts, floor_cells));
    return is_kept ? gg_find_phrases(result) : GG_OK;
}

gg_status gg_depict(gg_result *result, unsigned wants)
{
    const gg_grid *grid = &result->grid;
    if (!(wants & (GG_WANTS_DEPICTION | GG_WANTS_SHAPES)))
        return GG_OK;
    int *counts = NULL;
    GG_TRY(GG_ALLOCATE(&result->pool, counts, grid->glyph_count));
    for (int64_t i = 0; i < gg_rect_area(grid->bounds); i++)
        counts[grid->cells[i]]++;
    gg_detect_terminal_art(result, counts);
    return wants & GG_WANTS_DEPICTION ? depict_map(result, counts) : GG_OK;
}
