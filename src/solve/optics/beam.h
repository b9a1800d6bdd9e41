/* A beam is a range of rays that have followed one route. This cuts a beam into ribbons, by halving
 * the angle between two rays until they meet the same surface and are nearly parallel. */
#ifndef GG_SOLVE_OPTICS_BEAM_H
#define GG_SOLVE_OPTICS_BEAM_H

#include "solve/optics/ribbons.h"
#include "solve/optics/route.h"

/* Neighbouring ribbons that end on the same side of the same surface. */
typedef struct gg_landing {
    double low, high; /* the slopes of their first and last rays at the lamp */
    gg_bounce bounce;
    double flux;
    gg_split split; /* of that flux */
    int ribbons;
} gg_landing;

/* Set the members down to `pool`, and zero the rest. It can cut any number of beams. */
typedef struct gg_beam_cutter {
    gg_route route;
    gg_ribbon like;    /* gives each ribbon its colour, its band and its medium */
    double index_span; /* how much the index of glass differs across the band */
    double tolerance;  /* the share by which the light may change from one ribbon to the next */
    double pixel;      /* in cells */
    double least_flux; /* no less than this is worth splitting */
    int64_t allowance; /* of work for one beam, after which `least_flux` keeps rising */
    gg_ribbons *ribbons;
    gg_pool *pool;

    gg_landing *landings; /* of the last beam */
    size_t count, capacity;
    double widest; /* the range of slopes that is split whatever its flux seems to be */
    int64_t work;  /* how many tests the rays have taken */
    double length; /* of all the ribbons */
} gg_beam_cutter;

/* The angle in radians between rays of two slopes that are near each other. */
static inline double gg_angle_between(double low, double high)
{
    return (high - low) / (1 + low * high);
}

gg_status gg_cut_beam(gg_beam_cutter *cutter, double low, double high);

#endif
