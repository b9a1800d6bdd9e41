/* walk --to, and the distances of the heat view. */
#include "command/walk/player.h"

#include "base/limits.h"
#include "command/map.h"

static gg_status spread_from(gg_walked *walked, gg_point from)
{
    GG_TRY(walked->distances ? GG_OK
                             : GG_ALLOCATE(&walked->result.pool, walked->distances,
                                           gg_rect_area(walked->walk.bounds)));
    return gg_walk_distances(&walked->walk, from, walked->distances);
}

static void note_way(const gg_walked *walked, gg_report *report)
{
    enum { MOST_SHOWN = 200 };
    char keys[MOST_SHOWN + 1] = "";
    for (int i = 0; i < walked->par && walked->par <= MOST_SHOWN; i++)
        keys[i] = gg_key_for(walked->keys, walked->walk.moves[i].direction);
    gg_note(report, GG_AT_OPTION("to"), "the shortest way takes %d move%s%s%s", walked->par,
            gg_plural(walked->par), keys[0] ? ": " : "", keys);
}

gg_status gg_find_way(gg_walked *walked, gg_point goal, bool walks, gg_report *report)
{
    gg_walk *walk = &walked->walk;
    const gg_grid *grid = &walked->result.grid;
    GG_TRY(gg_check_on_grid(grid, "to", goal, report));
    if (!gg_walk_is_floor(walk, goal))
        return GG_FAIL(
            report, GG_BAD_INPUT, GG_AT(gg_grid_place(grid, goal)),
            "--to %d,%d cannot be reached, since it is not floor; --floor makes a character floor",
            goal.x, goal.y);
    GG_TRY(spread_from(walked, goal));
    walked->par = walked->distances[gg_rect_index(walk->bounds, walk->start)];
    if (walked->par == GG_OUT_OF_REACH)
        return GG_FAIL(report, GG_BAD_INPUT, GG_AT(gg_grid_place(grid, goal)),
                       "--to %d,%d cannot be reached from %d,%d; --view heat shows what can",
                       goal.x, goal.y, walk->start.x, walk->start.y);
    if (walked->par > GG_MAX_MOVES)
        return GG_FAIL(report, GG_TOO_LARGE, GG_AT_OPTION("to"),
                       "the shortest way takes %d moves; %d would fit", walked->par, GG_MAX_MOVES);
    walked->has_goal = true;
    walked->goal = goal;
    if (!walks)
        return GG_OK;
    walk->move_count = (size_t)walked->par;
    GG_TRY(GG_ALLOCATE(&walked->result.pool, walk->moves, walk->move_count));
    gg_walk_descend(walk, walked->distances, goal);
    note_way(walked, report);
    return GG_OK;
}

/* The player's own cell has no value, so that it shows the player. */
static void distance_row(const gg_result *result, gg_span span, double *values)
{
    const gg_walked *walked = gg_as_walk(result);
    size_t first = gg_rect_index(walked->walk.bounds, span.from);
    for (int i = 0; i < span.count; i++) {
        int32_t distance = walked->distances[first + i];
        values[i] = !walked->walk.is_floor[first + i] || distance == 0 ? NAN
                    : distance == GG_OUT_OF_REACH                      ? GG_NOTHING
                                                                       : distance;
    }
}

gg_status gg_measure_walk(gg_walked *walked)
{
    GG_TRY(spread_from(walked, walked->walk.end));
    int32_t furthest = 1;
    for (int64_t i = 0; i < gg_rect_area(walked->walk.bounds); i++)
        furthest = gg_max(furthest, walked->distances[i]);
    walked->result.field = (gg_field){distance_row,   "moves", GG_FIELD_WHOLE,     1, furthest,
                                      "out of reach", "?",     .least_positive = 1};
    return GG_OK;
}
