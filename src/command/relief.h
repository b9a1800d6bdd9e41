/* A relief is a result seen as a thin slab of ice. It can be sampled at any point, and not only
 * cell by cell. */
#ifndef GG_COMMAND_RELIEF_H
#define GG_COMMAND_RELIEF_H

#include "base/geometry.h"
#include "base/pool.h"

typedef struct gg_result gg_result;

typedef struct gg_facet {
    /* The signed distance to the edge, in cells, positive inside the ice. It is accurate only
     * within half a cell of the edge. */
    float edge;
    float slope_x, slope_y;
    float height; /* about 1 to 3 on the ice */
    float age;    /* when it froze, from 0 to 1 */
} gg_facet;

/* Evenly spaced sample points, in cells. Point n is at origin + (first + n) * step. */
typedef struct gg_probe {
    gg_vector origin, step;
    int first, count;
    bool ignores_age; /* so a relief need not work it out */
} gg_probe;

typedef struct gg_relief {
    void (*sample)(const void *context, gg_probe probe, gg_facet *facets);
    const void *context;
    gg_vector centre;
    double radius; /* all of the ice lies within this distance of `centre` */
    double detail; /* the size of its finest features */
} gg_relief;

enum {
    GG_JOINED = 1 << 0,  /* threads join cells that would touch only at a corner, or not at all */
    GG_POLISHED = 1 << 1 /* slopes are smooth enough to refract, and the edge is rounded */
};

/* Builds the relief as it was at a moment of its growth, from 0 to 1. `relief_flags` has any of the
 * flags above. The relief is allocated in `pool`. */
typedef gg_status gg_relief_fn(const gg_result *result, double moment, unsigned relief_flags,
                               gg_pool *pool, gg_relief *relief);

#endif
