/* Cuts one input into many: cases in a file, or the frames that a program printed. */
#ifndef GG_GRID_SPLIT_H
#define GG_GRID_SPLIT_H

#include "grid/clean.h"

typedef struct gg_sources {
    gg_source *items;
    size_t count, capacity;
} gg_sources;

/* Cuts the lines that are asked for at blank lines, fences, form feeds and the codes that clear a
 * screen. It stops once there are more than `most`. The pieces last as long as the source and
 * the pool. */
gg_status gg_split_source(gg_source source, gg_reading reading, size_t most, gg_pool *pool,
                          gg_sources *pieces, gg_report *report);

#endif
