/* Works out where a map has floor: under its letters, and up to its walls. */
#include "view/terrain.h"

bool gg_is_on_floor(const gg_result *result, gg_point cell)
{
    gg_tile tile = gg_tile_at(result, cell);
    if (tile.kind != GG_TILE_LETTER && !(tile.arms & ~GG_ARMS_STRAIGHT))
        return tile.kind == GG_TILE_FLOOR;
    const bool *on_floor = result->terrain.on_floor;
    return on_floor ? on_floor[gg_rect_index(result->grid.bounds, cell)]
                    : result->terrain.has_floor && result->terrain.is_open;
}

static unsigned corners_beside(gg_heading heading)
{
    return gg_is_diagonal(heading) ? GG_BIT(heading)
                                   : GG_BIT(gg_turn(heading, -1)) | GG_BIT(gg_turn(heading, 1));
}

unsigned gg_floor_corners(const gg_result *result, gg_point cell)
{
    const unsigned all = GG_ARMS_SLASH | GG_ARMS_BACKSLASH;
    unsigned bare = 0;
    /* A solver's result knows which cells are inside. In a drawn map a line may be part of a
     * diagram, far from any floor, so it gets floor only if a neighbour has some. */
    unsigned floored = result->terrain.is_drawing ? 0 : all;
    bool is_in_field = result->terrain.is_open;
    bool is_alone =
        gg_tile_at(result, cell).kind == GG_TILE_LINE && !result->terrain.lines_are_mirrors;
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        gg_point next = gg_step(cell, heading);
        gg_tile tile = gg_tile_at(result, next);
        if (result->terrain.is_open && !gg_rect_contains(result->grid.bounds, next))
            continue;
        is_in_field &= tile.kind != GG_TILE_BLANK;
        if (result->terrain.is_drawing && gg_is_on_floor(result, next))
            floored |= corners_beside(heading);
        else if (tile.kind == GG_TILE_BLANK ||
                 (tile.kind == GG_TILE_LETTER && result->terrain.is_drawing))
            bare |= corners_beside(heading);
        is_alone &= tile.kind == GG_TILE_BLANK
                        ? !gg_rect_contains(result->grid.bounds, next)
                        : gg_is_diagonal(heading) || (!tile.arms && tile.kind != GG_TILE_CORNER);
    }
    return !floored && !is_in_field ? 0 : is_alone ? all : all & ~bare;
}
