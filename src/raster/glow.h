/* Draws a layer of light. For each band, the sharp cores of the beams are added to the blurred
 * halo, and the sum is tone-mapped. */
#ifndef GG_RASTER_GLOW_H
#define GG_RASTER_GLOW_H

#include "raster/bins.h"

typedef struct gg_glow gg_glow;

gg_status gg_glow_new(const gg_layer *layer, gg_pool *pool, const gg_glow **made);

/* The bytes of scratch space that gg_draw_glow needs, for bands up to the size of `band`. */
size_t gg_glow_scratch_size(const gg_glow *glow, gg_rect band);

/* Draws the light over a band of `pixels`, whose rows start `stride` pixels apart. The band must
 * lie within one bin. */
void gg_draw_glow(const gg_glow *glow, gg_bin beams, gg_rect band, gg_colour *pixels, size_t stride,
                  void *scratch);

#endif
