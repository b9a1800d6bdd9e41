/* One interface to both kinds of snowflake: computed by closed_form.c, or grown by growth.c. */
#include "solve/flake/snowflake.h"

#include "base/limits.h"

#include <math.h>
#include <string.h>

static gg_status make_empty(int level, gg_snowflake **flake)
{
    gg_pool pool = {0};
    *flake = gg_pool_alloc(&pool, 1, sizeof **flake);
    if (!*flake) {
        gg_pool_free(&pool);
        return GG_NO_MEMORY;
    }
    **flake = (gg_snowflake){.pool = pool, .level = level};
    return GG_OK;
}

gg_status gg_snowflake_new(int level, gg_snowflake **flake)
{
    *flake = NULL;
    if (level < 0 || level > GG_MAX_LEVEL)
        return level < 0 ? GG_BAD_USAGE : GG_TOO_LARGE;
    GG_TRY(make_empty(level, flake));
    int64_t n = level;
    (*flake)->last_birth = level;
    (*flake)->bounds = (gg_rect){0, 0, 4 * level + 1, 4 * level + 1};
    (*flake)->count = n == 0 ? 1 : 10 * n * n + 6 * n - 3;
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
    GG_TRY(make_empty(level, flake));
    gg_status status = gg_grow(*flake, start, stamp, report);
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
    return gg_plain_birth(flake->level, at.x - 2 * flake->level, at.y - 2 * flake->level);
}

void gg_snowflake_levels(const gg_snowflake *flake, gg_span span, int32_t *levels)
{
    if (!flake->grown) {
        span.from = (gg_point){span.from.x - 2 * flake->level, span.from.y - 2 * flake->level};
        gg_plain_levels(flake->level, span, levels);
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
        gg_plain_row(flake->level, inside, empty, filled, row);
    }
}
