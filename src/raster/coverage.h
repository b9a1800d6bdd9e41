/* A band of one layer: how much of each pixel its marks cover, and in what colour. */
#ifndef GG_RASTER_COVERAGE_H
#define GG_RASTER_COVERAGE_H

#include "scene/scene.h"

/* Steps of coverage. The eye sees no more on an edge, and this many fit in a palette. */
enum { GG_FULL_COVER = 32 };

typedef struct gg_coverage {
    const gg_inks *inks;
    const gg_font *font;
    bool is_crisp; /* no anti-aliasing */
    gg_rect band;  /* the pixels that the planes hold */
    gg_rect clip;  /* those of them that the layer may touch */
    uint8_t *cover;
    gg_colour *colours;
    gg_ink *last_inks; /* of the last mark on each pixel */
    int32_t *winding;  /* for gg_wind_path, or a font's pixels */
    bool is_marked;
} gg_coverage;

/* Makes the planes, for bands of up to this size. */
gg_status gg_coverage_begin(gg_coverage *coverage, gg_rect band, gg_pool *pool);

/* A gg_take_fn. */
void gg_coverage_take(void *context, const gg_mark *mark);

/* Each lays the coverage over a band, and leaves it clear. In a palette, the partly covered pixels
 * of the lettering take the entries from `first_edge`. */
void gg_composite(gg_coverage *coverage, gg_colour *band);
void gg_composite_indexed(gg_coverage *coverage, const uint8_t *entries, int first_edge,
                          uint8_t *band);

/* A pixel with `cover` of a colour laid over it. */
static inline gg_colour gg_cover(gg_colour under, gg_colour top, int cover)
{
    top.a = (uint8_t)((top.a * cover + GG_FULL_COVER / 2) / GG_FULL_COVER);
    return gg_over(under, top);
}

#endif
