/* A flake shaded once into a small mipmap. The mipmap is used for distant or blurred flakes, and to
 * make every flake's bloom. */
#ifndef GG_VIEW_FLAKE_SPRITE_H
#define GG_VIEW_FLAKE_SPRITE_H

#include "view/flake/ice_shading.h"

/* A sprite's half-width, as a multiple of the flake's radius. The margin leaves room for blur. */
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

/* Renders the mip levels and the bloom. The caller must set `sprite->relief` first. */
gg_status gg_make_sprite(gg_sprite *sprite, const gg_ice_shading *ice, gg_pool *pool);

/* Composites a plane over a row of pixels. The probe's coordinates run from -1 to 1 across the
 * plane, and its `first` must not be negative. */
void gg_blend_plane(const gg_plane *plane, gg_probe probe, float opacity, gg_rgba *row);

#endif
