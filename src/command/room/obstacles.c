/* How a room's lines meet, so that no light leaks between them. */
#include "command/joins.h"
#include "command/room/room.h"

static bool is_wall(const gg_result *result, gg_point cell)
{
    gg_tile tile = gg_tile_at(result, cell);
    return gg_is_line(tile) || tile.kind == GG_TILE_SOLID;
}

/* Whether two neighbouring cells are joined. The answer is the same from either cell. A line
 * extends to the centre of any wall that it points at. Cells of the outer wall join whatever
 * characters they are drawn with, so that the wall has no gaps. */
static bool joins(const gg_result *result, gg_point cell, gg_tile tile, gg_heading heading)
{
    gg_point next = gg_step(cell, heading);
    gg_tile other = gg_tile_at(result, next);
    if (!is_wall(result, next))
        return false;
    if ((tile.arms & GG_BIT(heading)) || (other.arms & GG_BIT(gg_turn(heading, 4))))
        return true;
    const gg_room *room = gg_as_room(result)->room;
    bool are_outer = gg_touches_outside(room, cell) && gg_touches_outside(room, next);
    if (!gg_is_diagonal(heading))
        return are_outer || (!tile.arms && !other.arms);
    return are_outer && !is_wall(result, gg_step(cell, gg_turn(heading, -1))) &&
           !is_wall(result, gg_step(cell, gg_turn(heading, 1)));
}

/* Whether the tip of a diagonal arm touches the tip of a neighbouring slash, as in "/\". */
static bool meets_at_corner(const gg_result *result, gg_point cell, gg_heading heading)
{
    for (int side = -1; side <= 1 && gg_is_diagonal(heading); side += 2)
        if (gg_tile_at(result, gg_step(cell, gg_turn(heading, side))).arms &
            GG_BIT(gg_turn(heading, -2 * side)))
            return true;
    return false;
}

static unsigned arms_of(const gg_result *result, gg_point cell, gg_tile tile)
{
    /* The outer wall can turn any way. A mirror turns only where it is the corner of a box. */
    bool is_outer = gg_touches_outside(gg_as_room(result)->room, cell);
    gg_arms arms = gg_join_arms(result, cell, joins, is_outer ? UINT8_MAX : GG_ARMS_STRAIGHT);
    /* Where another line meets a mirror's end at 45 degrees, that end would stick out. */
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
        if (arms.joined & GG_BIT(heading))
            arms.free &= ~(GG_BIT(gg_turn(heading, 1)) | GG_BIT(gg_turn(heading, -1)));
    unsigned all = arms.joined | arms.free;
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
        all |= meets_at_corner(result, cell, heading) ? GG_BIT(heading) & tile.arms : 0;
    return all ? all : GG_ARMS_STRAIGHT;
}

gg_status gg_find_obstacles(const gg_result *result, gg_pool *pool, gg_obstacles *obstacles)
{
    const gg_room *room = gg_as_room(result)->room;
    *obstacles = (gg_obstacles){.bounds = room->bounds};
    GG_TRY(GG_ALLOCATE(pool, obstacles->cells, gg_rect_area(room->bounds)));
    GG_EACH_POINT (cell, room->bounds) {
        gg_tile tile = gg_tile_at(result, cell);
        uint16_t *obstacle = &obstacles->cells[gg_rect_index(room->bounds, cell)];
        if (gg_is_line(tile))
            *obstacle = (uint16_t)(arms_of(result, cell, tile) |
                                   (gg_touches_outside(room, cell) ? GG_OBSTACLE_OUTER : 0));
        else if (tile.kind == GG_TILE_SOLID)
            *obstacle = GG_OBSTACLE_BLOCK;
        else if (tile.kind == GG_TILE_BLANK)
            *obstacle = GG_OBSTACLE_OUTSIDE;
    }
    return GG_OK;
}
