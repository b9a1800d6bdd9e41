/* The growth rule: find every corner, then stamp them all at once. A cell can only lose corners,
 * so only those born at the last level are looked at, and work follows the cells added. */
#include "solve/snowflake.h"

#include "base/limits.h"
#include "solve/stamps.h"

#include <math.h>

typedef struct cell_list {
    uint32_t *indices;
    size_t count, capacity;
} cell_list;

typedef struct garden {
    gg_pool scratch;
    gg_rect plot; /* all that the flake could reach, the start's top left being 0,0 */
    uint16_t *cells;
    cell_list newborn, parents;
    ptrdiff_t *offsets; /* of the stamp's cells from a corner's cell, for each of its four turns */
    size_t stamp_size;
    int64_t count;
} garden;

static const gg_pattern single_cell = {1, 1, (const unsigned char *)"x"};

static bool has_cell(const gg_pattern *pattern, gg_point at)
{
    return pattern->cells[(size_t)at.y * (size_t)pattern->width + (size_t)at.x];
}

/* From a cell to one of its top-right stamp's. The drawing's bottom left is one step up and right.
 */
static gg_point stamp_offset(const gg_pattern *stamp, gg_point at)
{
    return (gg_point){at.x + 1, at.y - stamp->height};
}

/* How far one level can spread. */
static int stamp_reach(const gg_pattern *stamp)
{
    int reach = 1;
    GG_EACH_POINT (at, ((gg_rect){0, 0, stamp->width, stamp->height})) {
        gg_point offset = stamp_offset(stamp, at);
        if (has_cell(stamp, at))
            reach = gg_max(reach, gg_max(offset.x, -offset.y));
    }
    return reach;
}

int gg_growth_limit(const gg_pattern *start, const gg_pattern *stamp)
{
    start = start ? start : &single_cell;
    int64_t spread = 2 * (int64_t)stamp_reach(stamp ? stamp : gg_beta_stamp());
    int level = (int)(sqrt((double)GG_MAX_GRID_CELLS) / (double)spread) + 1;
    while (level >= 0 &&
           !gg_grid_fits(start->width + spread * level, start->height + spread * level))
        level--;
    return level;
}

static gg_status turn_stamp(garden *grow, const gg_pattern *stamp)
{
    gg_rect drawing = {0, 0, stamp->width, stamp->height};
    grow->offsets =
        gg_pool_alloc(&grow->scratch, 4 * (size_t)gg_rect_area(drawing), sizeof *grow->offsets);
    if (!grow->offsets)
        return GG_NO_MEMORY;
    GG_EACH_POINT (at, drawing) {
        if (!has_cell(stamp, at))
            continue;
        gg_point offset = stamp_offset(stamp, at);
        for (size_t turn = 0; turn < 4; turn++) {
            grow->offsets[4 * grow->stamp_size + turn] =
                (ptrdiff_t)offset.y * grow->plot.width + offset.x;
            offset = (gg_point){-offset.y, offset.x}; /* 90° clockwise */
        }
        grow->stamp_size++;
    }
    return GG_OK;
}

static gg_status bear(garden *grow, uint16_t *cell, int level)
{
    cell_list *list = &grow->newborn;
    uint32_t *indices = gg_pool_grow(&grow->scratch, list->indices, &list->capacity,
                                     list->count + 1, sizeof *indices);
    if (!indices)
        return GG_NO_MEMORY;
    list->indices = indices;
    indices[list->count++] = (uint32_t)(cell - grow->cells);
    *cell = (uint16_t)(level + 1);
    grow->count++;
    return GG_OK;
}

/* The three cells around the corner are empty, or were until this level began. */
static bool has_corner(const garden *grow, const uint16_t *cell, gg_heading corner, int level)
{
    for (int side = -1; side <= 1; side++) {
        gg_point offset = gg_offset(gg_turn(corner, side));
        int birth = (cell[(ptrdiff_t)offset.y * grow->plot.width + offset.x] & GG_BIRTH_BITS) - 1;
        if (birth >= 0 && birth < level)
            return false;
    }
    return true;
}

static gg_status stamp_corner(garden *grow, uint16_t *cell, size_t turn, int level, bool is_last)
{
    for (size_t i = 0; i < grow->stamp_size; i++) {
        uint16_t *covered = cell + grow->offsets[4 * i + turn];
        if (!*covered)
            GG_TRY(bear(grow, covered, level));
        if (is_last)
            *covered |= *covered & GG_STAMPED_ONCE ? GG_STAMPED_TWICE : GG_STAMPED_ONCE;
    }
    return GG_OK;
}

static gg_status grow_level(garden *grow, int level, int last_level, const gg_report *report)
{
    static const gg_heading corners[] = {GG_NE, GG_SE, GG_SW, GG_NW};
    cell_list parents = grow->newborn;
    grow->newborn = grow->parents;
    grow->newborn.count = 0;
    grow->parents = parents;
    for (size_t i = 0; i < parents.count; i++) {
        if (i % 4096 == 0) /* the area, and so the work, grows as the square of the level */
            GG_TRY(gg_progress(report, "growing", (int64_t)level * level,
                               (int64_t)last_level * last_level));
        uint16_t *cell = grow->cells + parents.indices[i];
        for (size_t turn = 0; turn < 4; turn++)
            if (has_corner(grow, cell, corners[turn], level))
                GG_TRY(stamp_corner(grow, cell, turn, level, level == last_level));
    }
    return GG_OK;
}

static gg_rect bounding_box(const garden *grow)
{
    gg_rect box = {0};
    for (int y = 0; y < grow->plot.height; y++) {
        const uint16_t *row = grow->cells + (size_t)y * (size_t)grow->plot.width;
        int left = 0;
        int right = grow->plot.width;
        while (left < right && !row[left])
            left++;
        while (left < right && !row[right - 1])
            right--;
        box = gg_rect_union(box, (gg_rect){left, y, right - left, 1});
    }
    return box;
}

static gg_status grow_all(garden *grow, gg_snowflake *flake, const gg_pattern *start,
                          const gg_pattern *stamp, const gg_report *report)
{
    gg_rect drawing = {0, 0, start->width, start->height};
    grow->plot = gg_rect_expand(drawing, stamp_reach(stamp) * flake->level);
    grow->cells = gg_pool_alloc(&flake->pool, (size_t)gg_rect_area(grow->plot), sizeof(uint16_t));
    if (!grow->cells)
        return GG_NO_MEMORY;
    GG_TRY(turn_stamp(grow, stamp));
    GG_EACH_POINT (at, drawing)
        if (has_cell(start, at))
            GG_TRY(bear(grow, grow->cells + gg_rect_index(grow->plot, at), 0));

    for (int level = 1; level <= flake->level; level++) {
        GG_TRY(grow_level(grow, level, flake->level, report));
        if (grow->newborn.count > 0)
            flake->last_birth = level;
    }

    gg_rect box = bounding_box(grow);
    flake->bounds = (gg_rect){0, 0, box.width, box.height};
    flake->stride = (size_t)grow->plot.width;
    flake->grown = grow->cells + (size_t)box.y * flake->stride + box.x;
    flake->count = grow->count;
    return GG_OK;
}

gg_status gg_grow(gg_snowflake *flake, const gg_pattern *start, const gg_pattern *stamp,
                  const gg_report *report)
{
    garden grow = {0};
    gg_status status = grow_all(&grow, flake, start ? start : &single_cell,
                                stamp ? stamp : gg_beta_stamp(), report);
    gg_pool_free(&grow.scratch);
    return status;
}
