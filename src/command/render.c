/* render: any text grid, as it stands. */
#include "command/command.h"

#include "base/unicode.h"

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
    return GG_OK;
}
