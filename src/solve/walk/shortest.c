/* The fewest moves between two cells. */
#include "solve/walk/walk.h"

#include "base/flood.h"

#include <string.h>

typedef struct spread {
    const gg_walk *walk;
    int32_t *distances;
    int32_t distance; /* of the cells that are being added */
} spread;

static bool claim_floor(void *context, gg_point cell)
{
    const spread *search = context;
    if (!gg_walk_is_floor(search->walk, cell) ||
        search->distances[gg_rect_index(search->walk->bounds, cell)] != GG_OUT_OF_REACH)
        return false;
    search->distances[gg_rect_index(search->walk->bounds, cell)] = search->distance;
    return true;
}

gg_status gg_walk_distances(const gg_walk *walk, gg_point from, int32_t *distances)
{
    memset(distances, 0xFF, (size_t)gg_rect_area(walk->bounds) * sizeof *distances);
    gg_pool pool = {0};
    spread search = {walk, distances, 0};
    gg_flood flood = {claim_floor, &search, .pool = &pool};
    gg_status status = gg_flood_add(&flood, from);
    for (size_t i = 0; i < flood.count && status == GG_OK; i++) {
        gg_point at = flood.cells[i];
        search.distance = distances[gg_rect_index(walk->bounds, at)] + 1;
        for (gg_heading heading = GG_N; heading <= GG_NW && status == GG_OK; heading++)
            status = gg_flood_add(&flood, gg_step(at, heading));
    }
    gg_pool_free(&pool);
    return status;
}

/* Of the moves that get closer, a straight one is best, and then the one nearest the goal. That
 * keeps the way from zigzagging. */
void gg_walk_descend(gg_walk *walk, const int32_t *distances, gg_point goal)
{
    gg_point at = walk->start;
    for (size_t i = 0; i < walk->move_count; i++) {
        int64_t least = INT64_MAX;
        for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
            gg_point next = gg_step(at, heading);
            int64_t across = next.x - goal.x;
            int64_t down = next.y - goal.y;
            int64_t cost =
                across * across + down * down + (gg_is_diagonal(heading) ? INT64_MAX / 2 : 0);
            if (gg_walk_is_floor(walk, next) &&
                (size_t)distances[gg_rect_index(walk->bounds, next)] == walk->move_count - i - 1 &&
                cost < least) {
                least = cost;
                walk->moves[i].direction = (uint8_t)heading;
            }
        }
        at = gg_step(at, walk->moves[i].direction);
    }
}
