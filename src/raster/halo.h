/* The halo is the soft part of a layer of light. All the beams are drawn into one low-resolution
 * buffer, which is then blurred. */
#ifndef GG_RASTER_HALO_H
#define GG_RASTER_HALO_H

#include "scene/scene.h"

/* Here a gg_rgba is linear light, and its fourth element is the intensity whatever the colour. */
enum { GG_STRENGTH = 3 };

/* For interpolation: a column of pixels lies `fraction` of the way from the column of samples
 * `left` to the next column. */
typedef struct gg_halo_column {
    int left;
    float fraction;
} gg_halo_column;

typedef struct gg_halo {
    gg_halo_column *columns;
    gg_rgba *samples;
    int width, height;
    double pitch;    /* pixels from one sample to the next */
    gg_point origin; /* on the canvas */
} gg_halo;

/* `inks` holds the layer's inks, converted to radiance. */
gg_status gg_halo_make(gg_halo *halo, const gg_layer *layer, const gg_rgba *inks, gg_pool *pool);

/* Interpolates the halo for a span of pixels, into `row`. `strip` is scratch space for one row of
 * samples. */
void gg_halo_row(const gg_halo *halo, gg_span span, gg_rgba *strip, gg_rgba *row);

static inline void gg_add_radiance(gg_rgba *sum, gg_rgba part, float weight)
{
    *sum += part * weight;
}

/* A beam's power, a fraction of the way along it. */
static inline float gg_beam_power(const gg_mark *beam, float along)
{
    float root = beam->glow[0] + (beam->glow[1] - beam->glow[0]) * along;
    return root * root * root * root;
}

#endif
