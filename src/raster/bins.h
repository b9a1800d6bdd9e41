/* Sorts a layer's listed marks into bins by the rows of pixels that they touch, so that drawing a
 * band visits only the marks near it. */
#ifndef GG_RASTER_BINS_H
#define GG_RASTER_BINS_H

#include "scene/scene.h"

/* The height of a bin in pixels. A band never spans two bins. */
enum { GG_BIN_HEIGHT = 64 };

typedef struct gg_bins {
    const gg_mark *marks;
    int first;       /* the number of the first bin, counted from the top of the canvas */
    size_t *ends;    /* where each bin ends in `entries`; NULL if there are no marks */
    size_t *entries; /* indices of marks, in the order in which they were drawn */
} gg_bins;

gg_status gg_bin_marks(gg_bins *bins, const gg_layer *layer, gg_rect area, gg_pool *pool);

/* Each acts on the bin that holds row `y`. That bin must touch the `area` that was given to
 * gg_bin_marks. */
bool gg_bin_is_empty(const gg_bins *bins, int y);
void gg_bin_draw(const gg_bins *bins, int y, gg_take_fn *take, void *context);

#endif
