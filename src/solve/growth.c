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

/* A stamp's row fits a word, so a corner costs the same however many cells the stamp has. */
typedef struct turned_stamp {
    gg_rect box; /* from a corner's cell */
    uint64_t rows[GG_MAX_STAMP_SIDE];
} turned_stamp;

/* A bit for each of 64 cells: those that exist, and that the last level stamped once and twice. */
typedef struct cell_word {
    uint64_t filled, once, twice;
} cell_word;

typedef struct garden {
    gg_pool scratch;
    gg_rect plot; /* all that the flake could reach, the start's top left being 0,0 */
    uint16_t *cells;
    cell_list newborn, parents;
    turned_stamp stamps[4];
    cell_word *words;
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

static gg_point turned(gg_point offset, int quarters)
{
    while (quarters-- > 0)
        offset = (gg_point){-offset.y, offset.x};
    return offset;
}

static void turn_stamp(const gg_pattern *stamp, int quarters, turned_stamp *made)
{
    for (int pass = 0; pass < 2; pass++) {
        GG_EACH_POINT (at, ((gg_rect){0, 0, stamp->width, stamp->height})) {
            gg_point to = turned(stamp_offset(stamp, at), quarters);
            if (has_cell(stamp, at) && pass == 0)
                made->box = gg_rect_union(made->box, (gg_rect){to.x, to.y, 1, 1});
            else if (has_cell(stamp, at))
                made->rows[to.y - made->box.y] |= (uint64_t)1 << (to.x - made->box.x);
        }
    }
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

static inline gg_status stamp_word(garden *grow, size_t index, uint64_t bits, int level,
                                   bool is_last)
{
    cell_word *word = &grow->words[index];
    uint16_t *cells = grow->cells + index * 64;
    for (uint64_t fresh = bits & ~word->filled; fresh; fresh &= fresh - 1)
        GG_TRY(bear(grow, cells + __builtin_ctzll(fresh), level));
    word->filled |= bits;
    if (!is_last)
        return GG_OK;
    for (uint64_t again = bits & word->once & ~word->twice; again; again &= again - 1)
        cells[__builtin_ctzll(again)] |= GG_STAMPED_TWICE;
    word->twice |= bits & word->once;
    word->once |= bits;
    return GG_OK;
}

static gg_status stamp_corner(garden *grow, uint32_t cell, const turned_stamp *stamp, int level,
                              bool is_last)
{
    size_t index = (size_t)(cell + (int64_t)stamp->box.y * grow->plot.width + stamp->box.x);
    for (int row = 0; row < stamp->box.height; row++, index += (size_t)grow->plot.width) {
        int shift = (int)(index % 64);
        GG_TRY(stamp_word(grow, index / 64, stamp->rows[row] << shift, level, is_last));
        if (shift + stamp->box.width > 64)
            GG_TRY(
                stamp_word(grow, index / 64 + 1, stamp->rows[row] >> (64 - shift), level, is_last));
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
            GG_TRY(gg_progress(report, "growing",
                               (int64_t)(level - 1) * (level - 1) * 1024 +
                                   (2 * level - 1) * (int64_t)(i * 1024 / parents.count),
                               (int64_t)last_level * last_level * 1024));
        uint16_t *cell = grow->cells + parents.indices[i];
        for (size_t turn = 0; turn < 4; turn++)
            if (has_corner(grow, cell, corners[turn], level))
                GG_TRY(stamp_corner(grow, parents.indices[i], &grow->stamps[turn], level,
                                    level == last_level));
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

    grow->words = gg_pool_alloc(&grow->scratch, (size_t)gg_rect_area(grow->plot) / 64 + 1,
                                sizeof *grow->words);
    if (!grow->cells || !grow->words)
        return GG_NO_MEMORY;
    for (int turn = 0; turn < 4; turn++)
        turn_stamp(stamp, turn, &grow->stamps[turn]);
    GG_EACH_POINT (at, drawing) {
        size_t index = gg_rect_index(grow->plot, at);
        if (has_cell(start, at))
            GG_TRY(stamp_word(grow, index / 64, (uint64_t)1 << index % 64, 0, false));
    }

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
