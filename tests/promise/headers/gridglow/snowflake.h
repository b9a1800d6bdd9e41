/* Beta's snowflake, and its relatives with another start or stamp. */
#ifndef GRIDGLOW_SNOWFLAKE_H
#define GRIDGLOW_SNOWFLAKE_H

#include <gridglow/base.h>

#include <stdbool.h>
#include <stdint.h>

/* width × height bytes in reading order; 0 is empty and any other value is a cell. */
typedef struct gg_pattern {
    int width, height;
    const unsigned char *cells;
} gg_pattern;

typedef struct gg_snowflake gg_snowflake;

/* The plain snowflake. It computes cells when asked and stores none, so any level is instant.
 * The caller frees *flake, which is NULL after a failure: GG_BAD_USAGE for a negative level,
 * GG_TOO_LARGE past level 100 million, or GG_NO_MEMORY. */
GG_API gg_status gg_snowflake_new(int level, gg_snowflake **flake);

/* Grows a snowflake in memory. `start` is level 0 (NULL: one cell), and `stamp` is drawn as for a
 * top-right corner (NULL: Beta's); neither is kept. Fails as gg_snowflake_new does, with
 * GG_BAD_USAGE for an empty pattern and GG_TOO_LARGE past a 64 × 64 stamp or 2^27 cells. */
GG_API gg_status gg_snowflake_grow(int level, const gg_pattern *start, const gg_pattern *stamp,
                                   gg_snowflake **flake);

/* Accepts NULL. */
GG_API void gg_snowflake_free(gg_snowflake *flake);

/* The bounding box, whose top left is the point 0,0. */
GG_API int gg_snowflake_width(const gg_snowflake *flake);
GG_API int gg_snowflake_height(const gg_snowflake *flake);

/* How many cells it has. */
GG_API int64_t gg_snowflake_count(const gg_snowflake *flake);

/* The level at which the cell first appears, or -1 where there is none. */
GG_API int gg_snowflake_birth(const gg_snowflake *flake, gg_point at);

/* Whether two or more stamps of the last level covered the cell. The answer means something only
 * for a flake from gg_snowflake_grow. */
GG_API bool gg_snowflake_overlaps(const gg_snowflake *flake, gg_point at);

/* Writes `count` bytes, for the cells from `from` rightwards: `filled` for a cell, else `empty`.
 * The span may pass the bounding box. Far faster than asking for each birth. */
GG_API void gg_snowflake_row(const gg_snowflake *flake, gg_point from, int count,
                             unsigned char empty, unsigned char filled, unsigned char *row);

#endif
