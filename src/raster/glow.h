/* A scene's light: sharp cores drawn a band at a time, over the halo, then tone-mapped. */
#ifndef GG_RASTER_GLOW_H
#define GG_RASTER_GLOW_H

#include "scene/scene.h"

typedef struct gg_glow gg_glow;

/* For bands of the area of up to `pixels`. */
gg_status gg_glow_open(const gg_scene *scene, gg_rect area, size_t pixels, gg_pool *pool,
                       gg_glow **opened);

/* Lights a band, which lies within one bin. */
void gg_glow_shine(gg_glow *glow, gg_rect band, gg_colour *pixels);

#endif
