/* A background that passes smoothly through several colours. */
#ifndef GG_SCENE_GRADIENT_H
#define GG_SCENE_GRADIENT_H

#include "base/geometry.h"
#include "scene/colour.h"

/* Colours are mixed in Oklab, but SVG and PDF mix in sRGB. So each pair of colours is joined by
 * GG_GRADIENT_STEPS short steps, over which the two ways look the same. */
enum {
    GG_MAX_GRADIENT_COLOURS = 8,
    GG_GRADIENT_STEPS = 8,
    GG_MAX_GRADIENT_STOPS = (GG_MAX_GRADIENT_COLOURS - 1) * GG_GRADIENT_STEPS + 1
};

typedef struct gg_gradient {
    gg_colour colours[GG_MAX_GRADIENT_COLOURS]; /* evenly spaced */
    int count;                                  /* 0 if there is no gradient */
    double lean; /* in turns: 0 runs from top to bottom, and 0.125 towards the bottom right */
} gg_gradient;

/* A gradient laid over a rectangle. It runs along the line between `from` and `to`, which is just
 * long enough to cover every corner. */
typedef struct gg_wash {
    gg_vector from, to;
    int count; /* of stops, which are evenly spaced */
    gg_rgba shades[GG_MAX_GRADIENT_STOPS];
    gg_colour stops[GG_MAX_GRADIENT_STOPS]; /* the same, rounded */
} gg_wash;

/* `position` runs from 0 to 1. */
gg_colour gg_gradient_at(const gg_gradient *gradient, double position);

bool gg_same_gradient(const gg_gradient *a, const gg_gradient *b);
bool gg_is_opaque_gradient(const gg_gradient *gradient);

void gg_lay_wash(const gg_gradient *gradient, gg_rect area, gg_wash *wash);

/* A gg_image_fn, whose context is a gg_wash. */
void gg_paint_wash(const void *context, gg_rect pixels, gg_colour *rows, size_t stride,
                   void *scratch);

#endif
