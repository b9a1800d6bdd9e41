/* One interface to both kinds of snowflake: the plain one, and those that growth.c grows. */
#include "solve/flake/snowflake.h"

#include "base/limits.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* ---- The plain snowflake ----
 *
 * A closed form gives any cell without growing the others. Here x and y count from the centre, and
 * `far` and `near` are the larger and the smaller of a cell's distances along the two axes. */

/* Returns the level at which the cell is born plus 1, or 0 if the cell is empty at `level`. The
 * code has no branch and no division, so that the compiler can vectorise a loop over a row. */
static inline int32_t level_of(int level, int x, int y)
{
    int far = gg_max(abs(x), abs(y));
    int near = gg_min(abs(x), abs(y));
    int third = (int)((far + near + 2.5) * (1.0 / 3));
    int phase = (far & 3) + (near & 1);
    int on_diagonals = 3 * third < far + near + 2 ? third + 1 : 0;
    int on_arms = (far & 1) + (phase == 0) + (phase == 3) > 0 ? (far + 3) >> 1 : 0;
    int at_centre = far == near ? far + 1 : 0;
    int outside = near > far >> 1 ? on_diagonals : on_arms;
    int birth_plus_one = far < 2 ? at_centre : outside;
    return birth_plus_one <= level + 1 ? birth_plus_one : 0;
}

GG_WIDE_VECTORS static void plain_levels(int level, gg_span span, int32_t *levels)
{
    for (int i = 0; i < span.count; i++)
        levels[i] = level_of(level, span.from.x + i, span.from.y);
}

/* The first x past `x` at which row `y` may enter another region of the closed form. */
static int next_region(int level, int x, int y)
{
    int edge = gg_min(2 * level, 3 * level - y);
    /* Each entry is the greatest distance from the centre column that some region reaches. */
    const int ends[] = {1, y / 2, y, 2 * y - 1, edge};
    int next = INT32_MAX;
    for (size_t i = 0; i < GG_COUNT(ends); i++) {
        if (-ends[i] > x)
            next = gg_min(next, -ends[i]);
        if (ends[i] + 1 > x)
            next = gg_min(next, ends[i] + 1);
    }
    return next;
}

/* Within a region a row repeats every 2, 3 or 4 cells, so 12 are computed and the rest copied. */
static void plain_row(int level, gg_span span, uint8_t empty, uint8_t filled, uint8_t *row)
{
    enum { PERIOD = 12 };
    int y = abs(span.from.y);
    int end = span.from.x + span.count;
    for (int x = span.from.x; x < end;) {
        int length = gg_min(next_region(level, x, y), end) - x;
        int done = gg_min(length, PERIOD);
        for (int i = 0; i < done; i++)
            row[i] = level_of(level, x + i, y) > 0 ? filled : empty;
        for (; done < length; done *= 2)
            memcpy(row + done, row, (size_t)gg_min(done, length - done));
        row += length;
        x += length;
    }
}

gg_status gg_snowflake_new(int level, gg_snowflake **flake)
{
    *flake = NULL;
    if (level < 0 || level > GG_MAX_LEVEL)
        return level < 0 ? GG_BAD_USAGE : GG_TOO_LARGE;
    gg_pool pool = {0};
    GG_TRY(GG_ALLOCATE(&pool, *flake, 1));
    int64_t n = level;
    **flake = (gg_snowflake){.pool = pool, .level = level, .last_birth = level};
    (*flake)->bounds = (gg_rect){0, 0, 4 * level + 1, 4 * level + 1};
    (*flake)->count = n == 0 ? 1 : 10 * n * n + 6 * n - 3;
    return GG_OK;
}

/* ---- Either kind ---- */

void gg_snowflake_free(gg_snowflake *flake)
{
    if (flake) {
        gg_pool pool = flake->pool;
        gg_pool_free(&pool);
    }
}

int gg_snowflake_width(const gg_snowflake *flake)
{
    return flake->bounds.width;
}

int gg_snowflake_height(const gg_snowflake *flake)
{
    return flake->bounds.height;
}

int64_t gg_snowflake_count(const gg_snowflake *flake)
{
    return flake->count;
}

static const uint16_t *grown_cell(const gg_snowflake *flake, gg_point at)
{
    return flake->grown + (size_t)at.y * flake->stride + at.x;
}

int gg_snowflake_birth(const gg_snowflake *flake, gg_point at)
{
    if (!gg_rect_contains(flake->bounds, at))
        return -1;
    if (flake->grown)
        return (*grown_cell(flake, at) & GG_BIRTH_BITS) - 1;
    return level_of(flake->level, at.x - 2 * flake->level, at.y - 2 * flake->level) - 1;
}

void gg_snowflake_levels(const gg_snowflake *flake, gg_span span, int32_t *levels)
{
    if (!flake->grown) {
        span.from = (gg_point){span.from.x - 2 * flake->level, span.from.y - 2 * flake->level};
        plain_levels(flake->level, span, levels);
        return;
    }
    const uint16_t *cells = grown_cell(flake, span.from);
    for (int i = 0; i < span.count; i++)
        levels[i] = cells[i] & GG_BIRTH_BITS;
}

void gg_snowflake_births(const gg_snowflake *flake, gg_span span, double *births)
{
    for (int i = 0; i < span.count; i++) {
        int birth = gg_snowflake_birth(flake, (gg_point){span.from.x + i, span.from.y});
        births[i] = birth < 0 ? NAN : (double)birth;
    }
}

bool gg_snowflake_overlaps(const gg_snowflake *flake, gg_point at)
{
    return flake->grown && gg_rect_contains(flake->bounds, at) &&
           (*grown_cell(flake, at) & GG_STAMPED_TWICE);
}

void gg_snowflake_row(const gg_snowflake *flake, gg_point from, int count, unsigned char empty,
                      unsigned char filled, unsigned char *row)
{
    if (count <= 0)
        return;
    int64_t end = (int64_t)from.x + count;
    gg_span inside = {{gg_max(from.x, 0), from.y}, 0};
    if (end > 0 && gg_rect_contains(flake->bounds, inside.from))
        inside.count = (end < flake->bounds.width ? (int)end : flake->bounds.width) - inside.from.x;
    if (inside.count < count)
        memset(row, empty, (size_t)count);
    if (inside.count == 0)
        return;

    row += inside.from.x - from.x;
    if (flake->grown) {
        const uint16_t *cells = grown_cell(flake, inside.from);
        for (int i = 0; i < inside.count; i++)
            row[i] = cells[i] ? filled : empty;
    } else {
        inside.from.x -= 2 * flake->level;
        inside.from.y -= 2 * flake->level;
        plain_row(flake->level, inside, empty, filled, row);
    }
}
