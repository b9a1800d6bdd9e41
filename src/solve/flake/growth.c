/* The growth rule: at each level, find every free corner of a cell, then stamp them all at once. A
 * cell can lose free corners but never gain one. So only the cells born at the previous level are
 * examined, and the work is proportional to the number of cells added. */
#include "solve/flake/snowflake.h"

#include "base/limits.h"
#include "solve/flake/stamps.h"

#include <math.h>

typedef struct cell_list {
    uint32_t *indices;
    size_t count, capacity;
} cell_list;

/* A stamp rotated for one of the four corners. Each row is a bit mask that fits one word, so a row
 * is stamped at the same cost however many cells it has. */
typedef struct rotated_stamp {
    gg_rect box; /* relative to the cell whose corner is stamped */
    uint64_t rows[GG_MAX_STAMP_SIDE];
} rotated_stamp;

/* Three bit masks over the same 64 cells. `filled` marks the cells that exist. `once` and `twice`
 * mark the cells that the final level has stamped at least once and at least twice. */
typedef struct cell_word {
    uint64_t filled, once, twice;
} cell_word;

typedef struct growth_state {
    gg_pool scratch;
    gg_rect extent; /* every cell the flake could reach; the start's top left is 0,0 */
    uint16_t *cells;
    cell_list newborn, parents;
    rotated_stamp stamps[4];
    cell_word *words;
    int64_t count;
} growth_state;

static const gg_pattern single_cell = {1, 1, (const unsigned char *)"x"};

static bool has_cell(const gg_pattern *pattern, gg_point at)
{
    return pattern->cells[(size_t)at.y * (size_t)pattern->width + (size_t)at.x];
}

/* The offset from a cell to cell `at` of the stamp on its top-right corner. The stamp's bottom-left
 * cell lies one step up and one step right of the stamped cell. */
static gg_point stamp_offset(const gg_pattern *stamp, gg_point at)
{
    return (gg_point){at.x + 1, at.y - stamp->height};
}

/* How many cells the flake can spread in one level. */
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
    int64_t spread = 2 * (int64_t)stamp_reach(stamp ? stamp : gg_stamp_at(GG_BETA_STAMP));
    int level = (int)(sqrt((double)GG_MAX_GRID_CELLS) / (double)spread) + 1;
    while (level >= 0 &&
           !gg_grid_fits(start->width + spread * level, start->height + spread * level))
        level--;
    return level;
}

static gg_point rotated(gg_point offset, int quarters)
{
    while (quarters-- > 0)
        offset = (gg_point){-offset.y, offset.x};
    return offset;
}

static void rotate_stamp(const gg_pattern *stamp, int quarters, rotated_stamp *made)
{
    for (int pass = 0; pass < 2; pass++) {
        GG_EACH_POINT (at, ((gg_rect){0, 0, stamp->width, stamp->height})) {
            gg_point to = rotated(stamp_offset(stamp, at), quarters);
            if (has_cell(stamp, at) && pass == 0)
                made->box = gg_rect_union(made->box, (gg_rect){to.x, to.y, 1, 1});
            else if (has_cell(stamp, at))
                made->rows[to.y - made->box.y] |= (uint64_t)1 << (to.x - made->box.x);
        }
    }
}

static gg_status add_cell(growth_state *growth, uint16_t *cell, int level)
{
    cell_list *list = &growth->newborn;
    GG_TRY(GG_APPEND(&growth->scratch, list->indices, list->count, list->capacity,
                     (uint32_t)(cell - growth->cells)));
    *cell = (uint16_t)(level + 1);
    growth->count++;
    return GG_OK;
}

/* Whether a cell's corner is free: the three other cells around that corner were empty when this
 * level began. */
static bool has_free_corner(const growth_state *growth, const uint16_t *cell, gg_heading corner,
                            int level)
{
    for (int side = -1; side <= 1; side++) {
        gg_point offset = gg_offset(gg_turn(corner, side));
        int birth =
            (cell[(ptrdiff_t)offset.y * growth->extent.width + offset.x] & GG_BIRTH_BITS) - 1;
        if (birth >= 0 && birth < level)
            return false;
    }
    return true;
}

static inline gg_status stamp_word(growth_state *growth, size_t index, uint64_t bits, int level,
                                   bool is_last)
{
    cell_word *word = &growth->words[index];
    uint16_t *cells = growth->cells + index * 64;
    for (uint64_t fresh = bits & ~word->filled; fresh; fresh &= fresh - 1)
        GG_TRY(add_cell(growth, cells + __builtin_ctzll(fresh), level));
    word->filled |= bits;
    if (!is_last)
        return GG_OK;
    for (uint64_t again = bits & word->once & ~word->twice; again; again &= again - 1)
        cells[__builtin_ctzll(again)] |= GG_STAMPED_TWICE;
    word->twice |= bits & word->once;
    word->once |= bits;
    return GG_OK;
}

static gg_status stamp_corner(growth_state *growth, uint32_t cell, const rotated_stamp *stamp,
                              int level, bool is_last)
{
    size_t index = (size_t)(cell + (int64_t)stamp->box.y * growth->extent.width + stamp->box.x);
    for (int row = 0; row < stamp->box.height; row++, index += (size_t)growth->extent.width) {
        int shift = (int)(index % 64);
        GG_TRY(stamp_word(growth, index / 64, stamp->rows[row] << shift, level, is_last));
        if (shift + stamp->box.width > 64)
            GG_TRY(stamp_word(growth, index / 64 + 1, stamp->rows[row] >> (64 - shift), level,
                              is_last));
    }
    return GG_OK;
}

static gg_status grow_level(growth_state *growth, int level, int last_level,
                            const gg_report *report)
{
    static const gg_heading corners[] = {GG_NE, GG_SE, GG_SW, GG_NW};
    cell_list parents = growth->newborn;
    growth->newborn = growth->parents;
    growth->newborn.count = 0;
    growth->parents = parents;
    for (size_t i = 0; i < parents.count; i++) {
        if (i % 4096 == 0) /* the area, and so the work, grows as the square of the level */
            GG_TRY(gg_progress(report, "growing",
                               (int64_t)(level - 1) * (level - 1) * 1024 +
                                   (2 * level - 1) * (int64_t)(i * 1024 / parents.count),
                               (int64_t)last_level * last_level * 1024));
        uint16_t *cell = growth->cells + parents.indices[i];
        for (size_t turn = 0; turn < 4; turn++)
            if (has_free_corner(growth, cell, corners[turn], level))
                GG_TRY(stamp_corner(growth, parents.indices[i], &growth->stamps[turn], level,
                                    level == last_level));
    }
    return GG_OK;
}

static gg_rect bounding_box(const growth_state *growth)
{
    gg_rect box = {0};
    for (int y = 0; y < growth->extent.height; y++) {
        const uint16_t *row = growth->cells + (size_t)y * (size_t)growth->extent.width;
        int left = 0;
        int right = growth->extent.width;
        while (left < right && !row[left])
            left++;
        while (left < right && !row[right - 1])
            right--;
        box = gg_rect_union(box, (gg_rect){left, y, right - left, 1});
    }
    return box;
}

static gg_status grow_all(growth_state *growth, gg_snowflake *flake, const gg_pattern *start,
                          const gg_pattern *stamp, const gg_report *report)
{
    gg_rect drawing = {0, 0, start->width, start->height};
    growth->extent = gg_rect_expand(drawing, stamp_reach(stamp) * flake->level);
    GG_TRY(GG_ALLOCATE(&flake->pool, growth->cells, gg_rect_area(growth->extent)));
    GG_TRY(GG_ALLOCATE(&growth->scratch, growth->words, gg_rect_area(growth->extent) / 64 + 1));
    for (int turn = 0; turn < 4; turn++)
        rotate_stamp(stamp, turn, &growth->stamps[turn]);
    GG_EACH_POINT (at, drawing) {
        size_t index = gg_rect_index(growth->extent, at);
        if (has_cell(start, at))
            GG_TRY(stamp_word(growth, index / 64, (uint64_t)1 << index % 64, 0, false));
    }

    for (int level = 1; level <= flake->level; level++) {
        GG_TRY(grow_level(growth, level, flake->level, report));
        if (growth->newborn.count > 0)
            flake->last_birth = level;
    }

    gg_rect box = bounding_box(growth);
    flake->bounds = (gg_rect){0, 0, box.width, box.height};
    flake->stride = (size_t)growth->extent.width;
    flake->grown = growth->cells + (size_t)box.y * flake->stride + box.x;
    flake->count = growth->count;
    return GG_OK;
}

static gg_status check_pattern(const gg_pattern *pattern, int longest_side)
{
    if (!pattern)
        return GG_OK;
    if (pattern->width < 1 || pattern->height < 1)
        return GG_BAD_USAGE;
    if (gg_max(pattern->width, pattern->height) > longest_side ||
        !gg_grid_fits(pattern->width, pattern->height))
        return GG_TOO_LARGE;
    for (int i = 0; i < pattern->width * pattern->height; i++)
        if (pattern->cells[i])
            return GG_OK;
    return GG_BAD_USAGE;
}

gg_status gg_snowflake_grow_reporting(int level, const gg_pattern *start, const gg_pattern *stamp,
                                      const gg_report *report, gg_snowflake **flake)
{
    *flake = NULL;
    GG_TRY(check_pattern(start, INT32_MAX));
    GG_TRY(check_pattern(stamp, GG_MAX_STAMP_SIDE));
    if (level < 0 || level > gg_growth_limit(start, stamp))
        return level < 0 ? GG_BAD_USAGE : GG_TOO_LARGE;
    GG_TRY(gg_snowflake_new(0, flake));
    (*flake)->level = level;
    growth_state growth = {0};
    gg_status status = grow_all(&growth, *flake, start ? start : &single_cell,
                                stamp ? stamp : gg_stamp_at(GG_BETA_STAMP), report);
    gg_pool_free(&growth.scratch);
    if (status != GG_OK) {
        gg_snowflake_free(*flake);
        *flake = NULL;
    }
    return status;
}

gg_status gg_snowflake_grow(int level, const gg_pattern *start, const gg_pattern *stamp,
                            gg_snowflake **flake)
{
    return gg_snowflake_grow_reporting(level, start, stamp, NULL, flake);
}
