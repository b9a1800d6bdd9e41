/* Decides which letters of a drawing have floor drawn under them. Letters that touch one another
 * form a group, and a group stands on floor if it touches more floor than empty space. */
#include "command/map/depiction.h"

#include "base/flood.h"

typedef struct letter_group {
    const gg_result *result;
    const int *counts; /* the number of cells of each symbol */
    int64_t floor_cells;
    bool *is_seen;
    int64_t balance; /* floor neighbours minus empty or rock neighbours */
} letter_group;

/* A monster or an item may stand on floor. A letter that is commoner than the floor, such as `x`
 * for rock, is terrain and does not. Floor also runs under a slash, unless it is an outer wall. */
static bool may_stand_on_floor(const letter_group *group, gg_point cell)
{
    gg_tile tile = gg_tile_at(group->result, cell);
    if (tile.arms & ~GG_ARMS_STRAIGHT)
        return !gg_touches(group->result, cell, GG_TILE_BLANK);
    return tile.kind == GG_TILE_LETTER &&
           group->counts[*gg_grid_cell(&group->result->grid, cell)] <= group->floor_cells;
}

static bool claim_letter(void *context, gg_point cell)
{
    letter_group *group = context;
    gg_rect bounds = group->result->grid.bounds;
    if (!gg_rect_contains(bounds, cell) || group->is_seen[gg_rect_index(bounds, cell)])
        return false;
    if (may_stand_on_floor(group, cell))
        return group->is_seen[gg_rect_index(bounds, cell)] = true;
    gg_tile_kind kind = gg_tile_at(group->result, cell).kind;
    group->balance += (kind == GG_TILE_FLOOR) - (kind == GG_TILE_BLANK || kind == GG_TILE_LETTER);
    return false;
}

gg_status gg_find_floor_under(gg_result *result, const int *counts, int64_t floor_cells)
{
    gg_rect bounds = result->grid.bounds;
    letter_group group = {result, counts, .floor_cells = floor_cells};
    gg_flood flood = {claim_letter, &group, &result->pool, .steps_diagonally = true};
    GG_TRY(GG_ALLOCATE(&result->pool, result->terrain.on_floor, gg_rect_area(bounds)));
    GG_TRY(GG_ALLOCATE(&result->pool, group.is_seen, gg_rect_area(bounds)));
    GG_EACH_POINT (cell, bounds) {
        flood.count = 0;
        group.balance = result->terrain.is_open;
        GG_TRY(gg_flood_add(&flood, cell));
        GG_TRY(gg_flood_spread(&flood));
        for (size_t i = 0; i < flood.count; i++)
            result->terrain.on_floor[gg_rect_index(bounds, flood.cells[i])] = group.balance > 0;
    }
    gg_pool_release(&result->pool, group.is_seen);
    gg_pool_release(&result->pool, flood.cells);
    return GG_OK;
}
