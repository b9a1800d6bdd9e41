/* Where the flakes of a snowfall lie, and how they fall. */
#ifndef GG_VIEW_FLAKE_SNOWFALL_H
#define GG_VIEW_FLAKE_SNOWFALL_H

#include "base/geometry.h"

/* In pixels from the top left of the sky. */
typedef struct gg_flake {
    gg_vector centre;
    double radius;
    double turn;
    double blur;
    double opacity;
    double phase; /* of its swaying, from 0 to 1 */
    bool is_near;
} gg_flake;

typedef struct gg_sky {
    gg_vector size;
    gg_vector period; /* after which it repeats along each axis; 0 if it does not */
    gg_rect words;    /* which near flakes keep clear of */
    bool falls;
} gg_sky;

gg_sky gg_make_sky(gg_vector size, gg_rect words, bool is_seamless, bool falls);

/* From the nearest, which is the largest, to the furthest. */
void gg_scatter_flakes(const gg_sky *sky, uint64_t seed, gg_flake *flakes, int count);

/* Moment 1 is moment 0 again. */
gg_flake gg_flake_at(const gg_sky *sky, gg_flake flake, double moment);

#endif
