/* A band of one layer: how much of each pixel its marks cover, and in what colour. */
#ifndef GG_RASTER_COVERAGE_H
#define GG_RASTER_COVERAGE_H

#include "scene/scene.h"

/* The number of levels of coverage. More would not look smoother on an edge, and this many edge
 * colours still fit in a palette. */
enum { GG_FULL_COVER = 32 };

typedef struct gg_coverage {
    const gg_inks *inks;
    const gg_font *font;
    bool is_blocks; /* no anti-aliasing */
    gg_rect band;   /* the pixels that the planes hold */
    gg_rect clip;   /* the part of `band` that the layer may touch */
    uint8_t *cover;
    gg_colour *colours;
    gg_ink *last_inks; /* the ink of the last mark drawn on each pixel */
    int32_t *winding;  /* scratch space for gg_wind_path, and for the pixels of system fonts */
    bool is_marked;
} gg_coverage;

/* Allocates the per-pixel arrays (the planes), for bands up to the size of `band`. */
gg_status gg_coverage_begin(gg_coverage *coverage, gg_rect band, gg_pool *pool);

/* A gg_take_fn that adds a mark to the gg_coverage in `context`. */
void gg_coverage_take(void *context, const gg_mark *mark);

/* Each blends the accumulated marks over a band of pixels, and resets the coverage to zero. In an
 * indexed band, `entries` maps inks to palette entries, and the partly covered pixels at the edges
 * of lettering use the entries that start at `first_edge`. */
void gg_composite(gg_coverage *coverage, gg_colour *band);
void gg_composite_indexed(gg_coverage *coverage, const uint8_t *entries, int first_edge,
                          uint8_t *band);

/* Blends `top` over `under`, with a coverage from 0 to GG_FULL_COVER. */
static inline gg_colour gg_cover(gg_colour under, gg_colour top, int cover)
{
    top.a = (uint8_t)((top.a * cover + GG_FULL_COVER / 2) / GG_FULL_COVER);
    return gg_over(under, top);
}

#endif
