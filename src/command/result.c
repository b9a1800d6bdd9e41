#include "command/result.h"

#include "base/limits.h"
#include "command/command.h"

#include <inttypes.h>

static gg_symbol stored_symbol(const gg_result *result, gg_point cell)
{
    return *gg_grid_cell(&result->grid, cell);
}

static void fill_stored(const gg_result *result, gg_span span, const uint8_t *value_of_symbol,
                        uint8_t *row)
{
    const gg_symbol *cells = gg_grid_cell(&result->grid, span.from);
    for (int i = 0; i < span.count; i++)
        row[i] = value_of_symbol[cells[i]];
}

gg_status gg_result_new(const gg_command *command, gg_result **made)
{
    gg_pool pool = {0};
    gg_result *result = *made = gg_pool_alloc(&pool, 1, command->result_size);
    if (!result) {
        gg_pool_free(&pool);
        return GG_NO_MEMORY;
    }
    *result = (gg_result){command, command->result_type, pool,
                          .characters = {stored_symbol, .fill = fill_stored}};
    return gg_grid_begin(&result->grid, &result->pool);
}

static void free_one(gg_result *result)
{
    if (result->command->release)
        result->command->release(result);
    gg_pool pool = result->pool;
    gg_pool_free(&pool);
}

void gg_result_free(gg_result *result)
{
    if (!result)
        return;
    for (int i = 0; i < GG_COMPANIONS && result->companions[i]; i++)
        free_one(result->companions[i]);
    free_one(result);
}

gg_status gg_result_allocate_tiles(gg_result *result)
{
    return GG_ALLOCATE(&result->pool, result->terrain.tiles, result->grid.glyph_count);
}

gg_status gg_crop_result(const gg_result *result, const int crop[4], gg_rect *cropped,
                         gg_report *report)
{
    gg_rect grid = result->grid.bounds;
    gg_rect window = grid;
    if (crop[2] > 0)
        window = gg_rect_intersect(grid, (gg_rect){crop[0], crop[1], crop[2], crop[3]});
    if (window.width == 0)
        return GG_FAIL(report, GG_BAD_INPUT, GG_AT_OPTION("crop"),
                       "--crop starts at %d,%d, off the grid, which runs from 0,0 to %d,%d",
                       crop[0], crop[1], grid.width - 1, grid.height - 1);
    int side = (int)sqrt((double)GG_MAX_VISITED_CELLS);
    if (gg_rect_area(window) > GG_MAX_VISITED_CELLS)
        return GG_FAIL(report, GG_TOO_LARGE, GG_AT_OPTION("crop"),
                       "%dx%d cells are past the limit of %" PRId64
                       "; %s would fit whole, or a --crop of %dx%d",
                       window.width, window.height, GG_MAX_VISITED_CELLS,
                       result->command->largest_whole ? result->command->largest_whole
                                                      : "a smaller grid",
                       side, side);
    *cropped = window;
    return GG_OK;
}

bool *gg_symbols_shown(const gg_result *result, gg_rect window, gg_pool *pool)
{
    bool *shown = gg_pool_alloc(pool, result->grid.glyph_count, sizeof *shown);
    const char *alphabet = result->characters.alphabet;
    if (shown && alphabet)
        while (*alphabet)
            shown[(unsigned char)*alphabet++] = true;
    else if (shown)
        GG_EACH_POINT (at, window)
            shown[gg_result_symbol(result, at)] = true;
    return shown;
}

bool gg_result_find(const gg_result *result, gg_rect window, const gg_glyph *name, gg_point *found)
{
    if (result->characters.alphabet && !gg_utf8_contains(result->characters.alphabet, name->code))
        return false;
    GG_EACH_POINT (at, window) {
        *found = at;
        if (gg_glyph_matches(name, &result->grid.glyphs[gg_result_symbol(result, at)]))
            return true;
    }
    return false;
}
