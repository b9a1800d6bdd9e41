/* A result as a thin slab of ice, which can be looked at anywhere and not only cell by cell. */
#ifndef GG_COMMAND_RELIEF_H
#define GG_COMMAND_RELIEF_H

#include "base/geometry.h"
#include "base/pool.h"

typedef struct gg_result gg_result;

typedef struct gg_facet {
    float edge; /* the distance to it in cells, positive inside; true only within half a cell */
    float slope_x, slope_y;
    float height; /* about 1 to 3 on the ice */
    float age;    /* when it froze, from 0 to 1 */
} gg_facet;

/* Evenly spaced points, in cells: the nth is `first` + n steps from the origin. */
typedef struct gg_probe {
    gg_vector origin, step;
    int first, count;
} gg_probe;

typedef struct gg_relief {
    void (*sample)(const void *context, gg_probe probe, gg_facet *facets);
    const void *context;
    gg_vector centre;
    double radius; /* within which all of it lies */
    double detail; /* the size of its finest features */
} gg_relief;

/* As far as it has grown by a moment from 0 to 1. It lives in `pool`. */
typedef gg_status gg_relief_fn(const gg_result *result, double moment, gg_pool *pool,
                               gg_relief *relief);

#endif
