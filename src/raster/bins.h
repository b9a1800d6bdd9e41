/* Sorts a layer's listed marks into bins by the rows of pixels that they touch, so that drawing a
 * band visits only the marks near it. */
#ifndef GG_RASTER_BINS_H
#define GG_RASTER_BINS_H

#include "scene/scene.h"

/* The height of a bin in pixels. A band never spans two bins. */
enum { GG_BIN_HEIGHT = 64 };

typedef struct gg_bin {
    const gg_mark **marks; /* in the order in which they were drawn */
    size_t count, capacity;
} gg_bin;

/* Makes the bins from the top of the canvas to the bottom of `area`, unless the layer lists no
 * marks. */
gg_status gg_bin_marks(const gg_layer *layer, gg_rect area, gg_pool *pool, gg_bin **bins);

/* The bin that holds row `y`, which must touch that area. `bins` is NULL if none were made. */
static inline gg_bin gg_bin_at(const gg_bin *bins, int y)
{
    return bins ? bins[y / GG_BIN_HEIGHT] : (gg_bin){0};
}

#endif
