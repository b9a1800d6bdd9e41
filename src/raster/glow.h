/* A layer of light: sharp cores drawn a band at a time, over the halo, then tone-mapped. */
#ifndef GG_RASTER_GLOW_H
#define GG_RASTER_GLOW_H

#include "raster/bins.h"

typedef struct gg_glow gg_glow;

gg_status gg_glow_new(const gg_layer *layer, gg_pool *pool, const gg_glow **made);

/* The bytes that a worker needs, to light bands of up to this size. */
size_t gg_glow_scratch_size(const gg_glow *glow, gg_rect band);

/* Lights a band, which lies within one bin and whose rows start `stride` pixels apart. */
void gg_glow_shine(const gg_glow *glow, const gg_bins *beams, gg_rect band, gg_colour *pixels,
                   size_t stride, void *scratch);

#endif
