/* A flake shaded once at a few small sizes, for where it is far, blurred, or only its bloom shows.
 */
#ifndef GG_VIEW_FLAKE_SPRITE_H
#define GG_VIEW_FLAKE_SPRITE_H

#include "view/flake/ice_shading.h"

/* A sprite reaches this many of the flake's radii, which leaves room for its blur. */
#define GG_SPRITE_REACH 1.35

enum { GG_SPRITE_SIDE = 256, GG_SPRITE_LEVELS = 6 };

typedef struct gg_plane {
    int side;
    gg_rgba *shades;
} gg_plane;

typedef struct gg_sprite {
    gg_relief relief;
    gg_plane levels[GG_SPRITE_LEVELS]; /* each half the size of the last */
    gg_plane bloom;
} gg_sprite;

/* Fills in a sprite whose relief is set. */
gg_status gg_make_sprite(gg_sprite *sprite, const gg_ice_shading *glass, gg_pool *pool);

/* Lays a plane over a row. The probe's points run from -1 to 1 across the plane. */
void gg_blend_plane(const gg_plane *plane, gg_probe probe, float opacity, gg_rgba *row);

#endif
