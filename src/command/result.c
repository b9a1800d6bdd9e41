#include "command/result.h"

#include "base/limits.h"

#include <inttypes.h>
#include <math.h>

gg_status gg_result_begin(gg_result *result, gg_puzzle puzzle)
{
    *result = (gg_result){.puzzle = puzzle, .has_floor = true};
    return gg_grid_begin(&result->grid, &result->pool);
}

void gg_result_free(gg_result *result)
{
    gg_room_free(result->room);
    gg_snowflake_free(result->flake);
    gg_pool_free(&result->pool);
    *result = (gg_result){0};
}

gg_status gg_result_allocate_tiles(gg_result *result)
{
    result->tiles = gg_pool_alloc(&result->pool, result->grid.glyph_count, sizeof *result->tiles);
    return result->tiles ? GG_OK : GG_NO_MEMORY;
}

gg_symbol gg_result_symbol(const gg_result *result, gg_point at)
{
    if (result->flake)
        return gg_snowflake_birth(result->flake, at) >= 0 ? 'x' : ' ';
    return *gg_grid_cell(&result->grid, at);
}

gg_symbol gg_result_terrain(const gg_result *result, gg_point at)
{
    if (!gg_rect_contains(result->grid.bounds, at))
        return ' ';
    if (result->under_player && gg_same_point(at, result->walk.end))
        return result->under_player;
    return gg_result_symbol(result, at);
}

void gg_result_fill(const gg_result *result, gg_span span, const uint8_t *value_of_symbol,
                    uint8_t *row)
{
    if (result->flake) {
        gg_snowflake_row(result->flake, span.from, span.count, value_of_symbol[' '],
                         value_of_symbol['x'], row);
        return;
    }
    const gg_symbol *cells = gg_grid_cell(&result->grid, span.from);
    for (int i = 0; i < span.count; i++)
        row[i] = value_of_symbol[cells[i]];
}

bool gg_result_find(const gg_result *result, gg_rect window, const gg_glyph *name, gg_point *found)
{
    if (result->flake && name->code != 'x' && name->code != ' ')
        return false;
    GG_EACH_POINT (at, window) {
        *found = at;
        if (gg_names_glyph(name, &result->grid.glyphs[gg_result_symbol(result, at)]))
            return true;
    }
    return false;
}

gg_status gg_crop_result(const gg_result *result, const int crop[4], gg_rect *cropped,
                         gg_report *report)
{
    gg_rect grid = result->grid.bounds;
    gg_rect window = grid;
    if (crop[2] > 0)
        window = gg_rect_intersect(grid, (gg_rect){crop[0], crop[1], crop[2], crop[3]});
    if (window.width == 0)
        return GG_FAIL(report, GG_BAD_INPUT, NULL,
                       "--crop starts at %d,%d, off the grid, which runs from 0,0 to %d,%d",
                       crop[0], crop[1], grid.width - 1, grid.height - 1);
    int side = (int)sqrt((double)GG_MAX_VISITED_CELLS);
    if (gg_rect_area(window) > GG_MAX_VISITED_CELLS)
        return GG_FAIL(
            report, GG_TOO_LARGE, NULL,
            "%dx%d cells are past the limit of %" PRId64 "; level %d would fit whole, or "
            "a --crop of %dx%d",
            window.width, window.height, GG_MAX_VISITED_CELLS, (side - 1) / 4, side, side);
    *cropped = window;
    return GG_OK;
}

bool *gg_symbols_shown(const gg_result *result, gg_rect window, gg_pool *pool)
{
    bool *shown = gg_pool_alloc(pool, result->grid.glyph_count, sizeof *shown);
    if (shown && result->flake)
        shown[' '] = shown['x'] = true;
    else if (shown)
        GG_EACH_POINT (at, window)
            shown[*gg_grid_cell(&result->grid, at)] = true;
    return shown;
}
