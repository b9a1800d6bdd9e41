/* The members of gg_raster, which are private to this folder. */
#ifndef GG_RASTER_PREPARED_H
#define GG_RASTER_PREPARED_H

#include "raster/average.h"
#include "raster/bins.h"
#include "raster/glow.h"
#include "raster/raster.h"

typedef struct gg_prepared_layer {
    const gg_layer *layer;
    gg_rect extent; /* the pixels that the layer can change */
    gg_bin *bins;
    const gg_glow *glow;               /* for light */
    const gg_linear_inks *linear_inks; /* for cells at a fractional scale */
    uint8_t entries[GG_MAX_INKS];      /* the palette entry of each ink */
    bool inks_are_entries;
} gg_prepared_layer;

struct gg_raster {
    const gg_scene *scene;
    gg_prepared_layer *layers;
    size_t count;
    gg_pixel_format format;
    int first_edge; /* the first palette entry for the soft edges of lettering */
};

/* Sets the raster's `format` and `first_edge`, and the `entries` of each layer. */
void gg_choose_pixel_format(gg_raster *raster);

#endif
