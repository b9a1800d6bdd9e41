/* The inside of a snowflake, for the rest of the library. */
#ifndef GG_SOLVE_SNOWFLAKE_H
#define GG_SOLVE_SNOWFLAKE_H

#include "base/geometry.h"
#include "base/pool.h"
#include "base/report.h"

#include <gridglow/snowflake.h>

/* A grown cell holds its birth + 1, or 0 if it is empty, under a flag. */
enum { GG_BIRTH_BITS = 0x3FFF, GG_STAMPED_TWICE = 0x8000 };

struct gg_snowflake {
    gg_pool pool;
    int level;
    int last_birth; /* below the level if growth stopped early */
    int64_t count;
    gg_rect bounds;
    const uint16_t *grown; /* the top-left cell of the bounds; NULL for the closed form */
    size_t stride;
};

/* The plain snowflake's closed form, with x and y counted from its centre. */
int gg_plain_birth(int level, int x, int y);
void gg_plain_row(int level, gg_span span, uint8_t empty, uint8_t filled, uint8_t *row);

/* The births of a span within the bounds; NAN where there is no cell. */
void gg_snowflake_births(const gg_snowflake *flake, gg_span span, double *births);

/* The same, but one more than each, and 0 where there is no cell. */
void gg_snowflake_levels(const gg_snowflake *flake, gg_span span, int32_t *levels);
void gg_plain_levels(int level, gg_span span, int32_t *levels);

/* Fills in a zeroed flake by the growth rule. The arguments are valid and within the limits. */
gg_status gg_grow(gg_snowflake *flake, const gg_pattern *start, const gg_pattern *stamp,
                  const gg_report *report);

/* The highest level that is sure to fit in memory. Either pattern may be NULL. */
int gg_growth_limit(const gg_pattern *start, const gg_pattern *stamp);

/* gg_snowflake_grow, with progress. */
gg_status gg_snowflake_grow_reporting(int level, const gg_pattern *start, const gg_pattern *stamp,
                                      const gg_report *report, gg_snowflake **flake);

#endif
