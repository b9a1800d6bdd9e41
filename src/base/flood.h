/* A breadth-first flood fill over the cells of a grid. */
#ifndef GG_BASE_FLOOD_H
#define GG_BASE_FLOOD_H

#include "base/geometry.h"
#include "base/pool.h"

typedef struct gg_flood {
    /* Returns whether a cell joins the fill. It must mark the cell, so that it joins only once.
     * It is also asked about cells just beyond the grid. */
    bool (*claim)(void *context, gg_point cell);
    void *context;
    gg_pool *pool;
    bool steps_diagonally;
    gg_point *cells; /* that have joined, the nearest first. Set `count` to 0 to start again */
    size_t count, capacity;
} gg_flood;

/* Adds a cell to start from, if `claim` accepts it. */
gg_status gg_flood_add(gg_flood *flood, gg_point cell);

/* Adds every cell that can be reached from those already added. */
gg_status gg_flood_spread(gg_flood *flood);

#endif
