/* Where the flakes of a snowfall lie, and how they fall. */
#ifndef GG_VIEW_FLAKE_SNOWFALL_H
#define GG_VIEW_FLAKE_SNOWFALL_H

#include "base/geometry.h"

/* One flake of a snowfall. Lengths are in pixels, and `centre` is measured from the top left of the
 * sky. */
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
    gg_vector period; /* the distance at which the sky repeats on each axis; 0 if it does not */
    gg_rect words;    /* the area of --text, which near flakes avoid */
    bool falls;
} gg_sky;

gg_sky gg_make_sky(gg_vector size, gg_rect words, bool is_seamless, bool falls);

/* Places `count` flakes, in order from the nearest and largest to the furthest. */
void gg_scatter_flakes(const gg_sky *sky, uint64_t seed, gg_flake *flakes, int count);

/* A flake's position and look at a moment of the animation. Moment 1 is the same as moment 0, so
 * the animation loops. */
gg_flake gg_flake_at(const gg_sky *sky, gg_flake flake, double moment);

#endif
