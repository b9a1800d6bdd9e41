/* Where the floor of a map is, under its letters and up to its walls. */
#include "view/terrain.h"

/* How far a letter looks for floor, over others such as water. */
enum { WIDEST_POOL = 24 };

static bool is_floor(const gg_result *result, gg_point cell)
{
    return gg_tile_at(result, cell).kind == GG_TILE_FLOOR;
}

/* A lone dot is more likely a full stop. */
static bool is_open_floor(const gg_result *result, gg_point cell)
{
    if (!is_floor(result, cell))
        return false;
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
        if (is_floor(result, gg_step(cell, heading)))
            return true;
    return false;
}

bool gg_is_on_floor(const gg_result *result, gg_point cell)
{
    if (gg_tile_at(result, cell).kind != GG_TILE_LETTER)
        return is_open_floor(result, cell);
    for (int heading = GG_N; heading <= GG_W; heading += 2) {
        gg_point at = gg_step(cell, heading);
        for (int steps = 0; steps < WIDEST_POOL && gg_tile_at(result, at).kind == GG_TILE_LETTER;
             steps++)
            at = gg_step(at, heading);
        if (is_open_floor(result, at))
            return true;
    }
    return false;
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
    /* A solver knows its inside. A drawing's lines may as well be a diagram's, far from any floor.
     */
    unsigned floored = result->terrain.is_drawing ? 0 : all;
    bool is_alone =
        gg_tile_at(result, cell).kind == GG_TILE_LINE && !result->terrain.lines_are_mirrors;
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        gg_point next = gg_step(cell, heading);
        gg_tile tile = gg_tile_at(result, next);
        if (result->terrain.is_drawing && gg_is_on_floor(result, next))
            floored |= corners_beside(heading);
        else if (tile.kind == GG_TILE_BLANK ||
                 (tile.kind == GG_TILE_LETTER && result->terrain.is_drawing))
            bare |= corners_beside(heading);
        is_alone &= tile.kind == GG_TILE_BLANK
                        ? !gg_rect_contains(result->grid.bounds, next)
                        : gg_is_diagonal(heading) || (!tile.arms && tile.kind != GG_TILE_CORNER);
    }
    return floored && (!bare || is_alone) ? all : floored & ~bare;
}
