/* The cells of each --path: reading them from a file, and finding which paths share some. */
#include "figure/annotation/pointers.h"

#include "base/text/number.h"

#include <stdlib.h>

/* Paths are compared over this many cells in all. */
enum { MOST_COMPARED = 1 << 20, MOST_LANES = 4 };

static gg_status read_route(gg_pointer *path, gg_reading reading, gg_pool *pool, gg_report *report)
{
    gg_text text;
    if (!path->file.name)
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "the file of a --path was not handed over with gg_job_input");
    reading.lines[0] = 0;
    GG_TRY(gg_text_open(path->file, reading, pool, &text, report));
    const char *start =
        gg_pool_copy(pool, (const char *)text.source.bytes + text.begin, text.end - text.begin);
    if (!start)
        return GG_NO_MEMORY;
    const char *rest = start;
    gg_take_word(&rest, "x,y"); /* the header of a CSV file */
    gg_status status = gg_take_route(&rest, pool, path);
    if (status == GG_NO_MEMORY || (status == GG_OK && !*rest))
        return status;
    gg_line line = gg_first_line(&text);
    while (line.next <= text.begin + (size_t)(rest - start) && line.next < text.end)
        gg_next_line(&text, &line);
    return GG_FAIL(report, GG_BAD_INPUT,
                   GG_AT(gg_place_of_cell(
                       &text, &line, (int64_t)(text.begin + (size_t)(rest - start) - line.begin))),
                   "a route is up to a million points of two whole numbers, such as '1,1 4,1', or "
                   "a start and moves, such as '1,1 >>v'");
}

gg_status gg_read_routes(gg_panel *panel, gg_reading reading, gg_report *report)
{
    const gg_pointer_list *given = &panel->pointers->paths;
    gg_pointers *copy = NULL;
    if (given->count == 0)
        return GG_OK;
    GG_TRY(GG_ALLOCATE(&panel->pool, copy, 1));
    *copy = *panel->pointers;
    GG_TRY(GG_ALLOCATE(&panel->pool, copy->paths.items, given->count));
    for (size_t i = 0; i < given->count; i++) {
        copy->paths.items[i] = given->items[i];
        if (given->items[i].route.count == 0)
            GG_TRY(read_route(&copy->paths.items[i], reading, &panel->pool, report));
    }
    panel->pointers = copy;
    return GG_OK;
}

static int steps_between(gg_point from, gg_point to)
{
    return gg_max(abs(to.x - from.x), abs(to.y - from.y));
}

int64_t gg_route_length(const gg_point_list *route)
{
    int64_t length = 0;
    for (size_t i = 1; i < route->count; i++)
        length += steps_between(route->points[i - 1], route->points[i]);
    return length;
}

/* One step of a path, known by twice its midpoint, which is the same in both directions. A wide
 * path lies under a narrow one, so the two do not count as sharing. */
typedef struct step {
    gg_point middle;
    int is_wide, path;
} step;

static int compare_places(const step *a, const step *b)
{
    if (a->is_wide != b->is_wide)
        return a->is_wide - b->is_wide;
    return a->middle.y != b->middle.y ? a->middle.y - b->middle.y : a->middle.x - b->middle.x;
}

static int compare_steps(const void *first, const void *second)
{
    const step *a = first;
    const step *b = second;
    return compare_places(a, b) ? compare_places(a, b) : a->path - b->path;
}

static size_t list_steps(const gg_pointer *path, int index, step *steps, size_t count, size_t most)
{
    for (size_t i = 1; i < path->route.count; i++) {
        gg_point from = path->route.points[i - 1];
        gg_point to = path->route.points[i];
        int length = steps_between(from, to);
        for (int done = 0; done < length && count < most; done++) {
            double share = (2.0 * done + 1) / length;
            steps[count++] = (step){{2 * from.x + (int)round((to.x - from.x) * share),
                                     2 * from.y + (int)round((to.y - from.y) * share)},
                                    path->is_wide,
                                    index};
        }
    }
    return count;
}

/* Each path takes the first lane that no earlier path on its steps has. */
static void assign_lanes(const bool *shares, size_t paths, gg_lane *lanes)
{
    int last_lane = 0;
    for (size_t i = 0; i < paths; i++) {
        unsigned taken = 0;
        for (size_t earlier = 0; earlier < i; earlier++)
            taken |= shares[i * paths + earlier] ? GG_BIT(lanes[earlier].index) : 0;
        lanes[i].index = __builtin_ctz(~taken) % MOST_LANES;
        last_lane = gg_max(last_lane, lanes[i].index);
    }

    for (size_t i = 0; i < paths; i++) {
        bool is_shared = false;
        for (size_t other = 0; other < paths; other++)
            is_shared |= shares[i * paths + other] || shares[other * paths + i];
        lanes[i].count = is_shared ? last_lane + 1 : 1;
    }
}

gg_status gg_choose_lanes(gg_panel *panel)
{
    const gg_pointer_list *paths = &panel->pointers->paths;
    int64_t total = 0;
    for (size_t i = 0; i < paths->count && paths->count > 1; i++)
        total += gg_route_length(&paths->items[i].route);
    size_t most = total < MOST_COMPARED ? (size_t)total : MOST_COMPARED;
    step *steps = NULL;
    bool *shares = NULL;
    if (paths->count == 0)
        return GG_OK;
    GG_TRY(GG_ALLOCATE(&panel->pool, panel->pointing->lanes, paths->count));
    GG_TRY(GG_ALLOCATE(&panel->pool, steps, most));
    GG_TRY(GG_ALLOCATE(&panel->pool, shares, paths->count * paths->count));
    size_t count = 0;
    for (size_t i = 0; i < paths->count; i++)
        count = list_steps(&paths->items[i], (int)i, steps, count, most);
    qsort(steps, count, sizeof *steps, compare_steps);
    for (size_t i = 1; i < count; i++)
        for (size_t back = 1; back <= i && back <= 2 * (size_t)MOST_LANES &&
                              compare_places(&steps[i], &steps[i - back]) == 0;
             back++)
            shares[(size_t)steps[i].path * paths->count + (size_t)steps[i - back].path] |=
                steps[i].path != steps[i - back].path;
    assign_lanes(shares, paths->count, panel->pointing->lanes);
    gg_pool_release(&panel->pool, steps);
    gg_pool_release(&panel->pool, shares);
    return GG_OK;
}
