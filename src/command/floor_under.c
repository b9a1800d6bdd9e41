/* Which letters of a drawing stand on its floor: each group that touch one another does or not. */
#include "command/depiction.h"

typedef struct flood {
    const gg_result *result;
    const int *counts;
    int64_t dots;
    bool *is_seen;
    gg_point *cells; /* of the group so far */
    size_t capacity;
    gg_pool pool;
} flood;

/* A letter that is commoner than the floor is the rock that the floor is cut from. The floor runs
 * under a slash too, unless that is an outer wall. */
static bool may_stand_on_floor(const flood *group, gg_point cell)
{
    gg_tile tile = gg_tile_at(group->result, cell);
    if (tile.arms & ~GG_ARMS_STRAIGHT)
        return !gg_touches(group->result, cell, GG_TILE_BLANK);
    return tile.kind == GG_TILE_LETTER &&
           group->counts[*gg_grid_cell(&group->result->grid, cell)] <= group->dots;
}

static gg_status join_group(flood *group, gg_point cell, size_t *count)
{
    bool *is_seen = &group->is_seen[gg_rect_index(group->result->grid.bounds, cell)];
    if (*is_seen)
        return GG_OK;
    group->cells =
        gg_pool_grow(&group->pool, group->cells, &group->capacity, *count + 1, sizeof cell);
    if (!group->cells)
        return GG_NO_MEMORY;
    group->cells[(*count)++] = cell;
    *is_seen = true;
    return GG_OK;
}

static gg_status settle_group(flood *group, gg_point first)
{
    const gg_result *result = group->result;
    size_t count = 0;
    int64_t balance = result->terrain.is_open;
    GG_TRY(join_group(group, first, &count));
    for (size_t i = 0; i < count; i++) {
        for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
            gg_point next = gg_step(group->cells[i], heading);
            gg_tile_kind kind = gg_tile_at(result, next).kind;
            if (may_stand_on_floor(group, next))
                GG_TRY(join_group(group, next, &count));
            else if (gg_rect_contains(result->grid.bounds, next))
                balance +=
                    (kind == GG_TILE_FLOOR) - (kind == GG_TILE_BLANK || kind == GG_TILE_LETTER);
        }
    }
    for (size_t i = 0; i < count; i++)
        result->terrain.on_floor[gg_rect_index(result->grid.bounds, group->cells[i])] = balance > 0;
    return GG_OK;
}

static gg_status flood_all(gg_result *result, flood *group)
{
    size_t area = (size_t)gg_rect_area(result->grid.bounds);
    result->terrain.on_floor = gg_pool_alloc(&result->pool, area, sizeof(bool));
    group->is_seen = gg_pool_alloc(&group->pool, area, sizeof(bool));
    if (!result->terrain.on_floor || !group->is_seen)
        return GG_NO_MEMORY;
    GG_EACH_POINT (cell, result->grid.bounds)
        if (may_stand_on_floor(group, cell))
            GG_TRY(settle_group(group, cell));
    return GG_OK;
}

gg_status gg_find_floor_under(gg_result *result, const int *counts, int64_t dots)
{
    flood group = {result, counts, .dots = dots};
    gg_status status = flood_all(result, &group);
    gg_pool_free(&group.pool);
    return status;
}
