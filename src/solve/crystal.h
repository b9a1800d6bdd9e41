/* The inside of a crystal. It has the hexagon's twelve symmetries, so only a wedge is kept: for
 * each ring around the seed, the sites from a corner to the middle of the next side. */
#ifndef GG_SOLVE_CRYSTAL_H
#define GG_SOLVE_CRYSTAL_H

#include "base/geometry.h"
#include "base/pool.h"

#include <gridglow/crystal.h>

#include <stdlib.h>

/* A crystal has stalled once its radius has not grown for this many steps. */
enum { GG_STALLED_STEPS = 10000 };

struct gg_crystal {
    gg_pool pool;
    int radius, reach, steps;
    int last_birth; /* before the last step, if it stalled */
    int64_t count;
    int32_t *births; /* one more than the step, or 0 off the ice */
    float *mass;
};

/* Where a ring starts. Each has room for a mirror image at both ends. */
static inline int gg_ring_start(int ring)
{
    return (ring - 1) * (ring - 1) / 4 + 3 * ring + 1;
}

static inline int gg_ring_of(gg_point site)
{
    return gg_max(gg_max(abs(site.x), abs(site.y)), abs(site.x + site.y));
}

/* Where a site, or the one in the wedge that it mirrors, is kept. */
static inline int gg_wedge_index(gg_point site)
{
    return gg_ring_start(gg_ring_of(site)) +
           gg_min(gg_min(abs(site.x), abs(site.y)), abs(site.x + site.y));
}

static inline gg_point gg_hex_neighbour(gg_point site, int which)
{
    static const gg_point ways[] = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};
    return (gg_point){site.x + ways[which].x, site.y + ways[which].y};
}

#endif
