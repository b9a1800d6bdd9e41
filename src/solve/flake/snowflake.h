/* The internals of a snowflake, for the rest of the library. A cell's "birth" is the level at which
 * the cell appears. */
#ifndef GG_SOLVE_FLAKE_SNOWFLAKE_H
#define GG_SOLVE_FLAKE_SNOWFLAKE_H

#include "base/geometry.h"
#include "base/pool.h"
#include "base/report.h"

#include <gridglow/snowflake.h>

/* In a grown flake, a cell's GG_BIRTH_BITS hold its birth + 1, or 0 if the cell is empty.
 * GG_STAMPED_TWICE is set if the final level stamped the cell more than once. */
enum { GG_BIRTH_BITS = 0x3FFF, GG_STAMPED_TWICE = 0x8000 };

struct gg_snowflake {
    gg_pool pool;
    int level;
    int last_birth; /* the last level that added a cell; below `level` if growth stopped */
    int64_t count;
    gg_rect bounds;
    const uint16_t *grown; /* the top-left cell of the bounds; NULL for the closed form */
    size_t stride;
};

/* Writes the birth of each cell of a span, or NAN for an empty cell. The span must lie within the
 * bounds. */
void gg_snowflake_births(const gg_snowflake *flake, gg_span span, double *births);

/* Like gg_snowflake_births, but writes birth + 1, and 0 for an empty cell. */
void gg_snowflake_levels(const gg_snowflake *flake, gg_span span, int32_t *levels);

/* The highest level that is sure to fit in memory. Either pattern may be NULL. */
int gg_growth_limit(const gg_pattern *start, const gg_pattern *stamp);

/* gg_snowflake_grow, with progress. */
gg_status gg_snowflake_grow_reporting(int level, const gg_pattern *start, const gg_pattern *stamp,
                                      const gg_report *report, gg_snowflake **flake);

#endif
