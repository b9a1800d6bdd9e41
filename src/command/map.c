/* What room, walk and render share: the meaning of a map's characters. */
#include "command/command.h"

#include "base/unicode.h"

bool gg_assigned_tile(const gg_request *request, bool is_moving_ai, uint32_t code, gg_tile *tile)
{
    bool is_wall = gg_utf8_contains(request->walls, code);
    bool is_floor = gg_utf8_contains(request->floors, code);
    if (!is_wall && !is_floor && is_moving_ai) {
        is_floor = gg_utf8_contains(".GS", code);
        is_wall = !is_floor;
    }
    *tile = is_wall    ? (gg_tile){GG_TILE_SOLID, 0}
            : is_floor ? (gg_tile){GG_TILE_FLOOR, 0}
                       : gg_tile_of(code);
    return is_wall || is_floor;
}

void gg_rewrite_moving_ai_walls(const gg_request *request, gg_grid *grid)
{
    if (!grid->text.is_moving_ai)
        return;
    gg_symbol last = '#';
    gg_tile tile = {GG_TILE_SOLID, 0};
    GG_EACH_POINT (at, grid->bounds) {
        gg_symbol *cell = gg_grid_cell(grid, at);
        if (*cell != last)
            gg_assigned_tile(request, true, grid->glyphs[*cell].code, &tile);
        last = *cell;
        if (tile.kind == GG_TILE_SOLID)
            *cell = '#';
    }
}

gg_status gg_check_on_grid(const gg_grid *grid, const char *option, gg_point at, gg_report *report)
{
    if (gg_rect_contains(grid->bounds, at))
        return GG_OK;
    gg_place place = gg_place_of_text(&grid->text);
    return GG_FAIL(report, GG_BAD_INPUT, place.source ? &place : NULL,
                   "--%s %d,%d is off the map, which runs from 0,0 to %d,%d", option, at.x, at.y,
                   grid->bounds.width - 1, grid->bounds.height - 1);
}
