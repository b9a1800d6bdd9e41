/* Draws cells at a fractional scale. Each pixel is the mean of the cells under it, weighted by area
 * and computed in linear light. */
#ifndef GG_RASTER_AVERAGE_H
#define GG_RASTER_AVERAGE_H

#include "scene/scene.h"

typedef struct gg_linear_inks gg_linear_inks;
typedef struct gg_averager gg_averager;

gg_status gg_linear_inks_new(const gg_inks *inks, gg_pool *pool, const gg_linear_inks **made);

/* A worker's buffers, for spans of up to `width` pixels. */
gg_status gg_averager_new(int width, gg_pool *pool, gg_averager **made);

void gg_average_row(gg_averager *averager, const gg_layer *layer, const gg_linear_inks *inks,
                    gg_span pixels, gg_colour *row);

#endif
