/* render: any text grid, as it stands. */
#include "command/command.h"

#include "base/unicode.h"

static bool any_cell(const gg_result *result, gg_tile_kind kind)
{
    const gg_grid *grid = &result->grid;
    for (int64_t i = 0; i < gg_rect_area(grid->bounds); i++)
        if (result->tiles[grid->cells[i]].kind == kind)
            return true;
    return false;
}

gg_status gg_solve_render(const gg_request *request, gg_result *result, gg_report *report)
{
    gg_grid *grid = &result->grid;
    gg_text text;
    GG_TRY(gg_text_open(request->input, request->reading, &result->pool, &text, report));
    gg_skip_moving_ai_header(&text);
    GG_TRY(gg_grid_read(grid, &result->pool, &text, true, report));
    GG_TRY(gg_result_allocate_tiles(result));
    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++) {
        uint32_t code = grid->glyphs[symbol].code;
        gg_assigned_tile(request, text.is_moving_ai, code, &result->tiles[symbol]);
        if (code != ' ' && gg_utf8_contains(request->glyphs, code))
            result->tiles[symbol] = (gg_tile){GG_TILE_LETTER, 0};
    }
    result->has_floor = any_cell(result, GG_TILE_FLOOR);
    return GG_OK;
}
