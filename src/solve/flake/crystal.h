/* The internals of a crystal. A crystal has the twelve symmetries of a hexagon, so only one wedge,
 * a twelfth of it, is stored. For each hexagonal ring around the seed, the wedge holds the sites
 * from a corner to the middle of the next side. */
#ifndef GG_SOLVE_FLAKE_CRYSTAL_H
#define GG_SOLVE_FLAKE_CRYSTAL_H

#include "base/geometry.h"
#include "base/pool.h"

#include <gridglow/crystal.h>

#include <stdlib.h>

/* A crystal has stalled once its radius has not grown for this many steps. */
enum { GG_STALLED_STEPS = 10000 };

struct gg_crystal {
    gg_pool pool;
    int radius, reach, steps;
    int last_birth; /* the last step that froze a site; can be below `steps` after a stall */
    int64_t count;
    int32_t *births; /* the step in which each site froze plus 1, or 0 off the ice */
    float *mass;
};

enum { GG_RING_LANES = 16 };

/* The array index of a ring's first site. Each ring has padding at both ends, for a mirror image of
 * the site just outside the wedge. So ring r needs r/2 + 3 slots, which in whole vectors of 16 is
 * 16 × ((r + 4)/32 + 1). This is the sum of that over the earlier rings, from -4. */
static inline int gg_ring_start(int ring)
{
    unsigned before = (unsigned)ring + 4;
    unsigned vectors = before / (2 * GG_RING_LANES) + 1;
    return (int)(GG_RING_LANES * vectors * (before - (vectors - 1) * GG_RING_LANES));
}

static inline int gg_ring_of(gg_point site)
{
    return gg_max(gg_max(abs(site.x), abs(site.y)), abs(site.x + site.y));
}

/* The array index of a site. A site outside the wedge has the index of its mirror image inside. */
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
