/* Shading for ice. A colour looked up by slope is composited over a tint looked up by thickness or
 * age. */
#ifndef GG_VIEW_FLAKE_ICE_SHADING_H
#define GG_VIEW_FLAKE_ICE_SHADING_H

#include "figure/panel.h"
#include "scene/rgba.h"

enum { GG_SLOPE_STEPS = 128, GG_TINT_STEPS = 256 };

typedef struct gg_ice_shading {
    gg_rgba slopes[GG_SLOPE_STEPS + 1][GG_SLOPE_STEPS + 1];
    gg_rgba tints[GG_TINT_STEPS + 1];
    gg_rgba rim;
    gg_rgba haze;   /* the glow around the whole flake */
    gg_rgba sky[2]; /* the background: in the middle, and at the corners */
    float sparkle;  /* how much its brightest parts bloom */
    bool tints_by_age;
    bool is_polished; /* it needs a relief with GG_POLISHED */
    double turn;      /* of the flake, by --rotate. The lamps stay where they are */
    double slant;     /* a slight turn that the lighting would like, if nothing forbids it */
} gg_ice_shading;

/* The shade of a surface. `tilt` runs from 0 for flat ice to 1 for vertical, and `facing` is the
 * downhill direction on the canvas. */
typedef gg_rgba gg_slope_fn(const void *context, double tilt, gg_vector facing);

void gg_fill_slopes(gg_ice_shading *ice, gg_slope_fn *shade, const void *context);

/* The rise over the run of a surface with this tilt. */
double gg_slope_of_tilt(double tilt);

/* The colours that --paint, --palette or --fg give the ice. There are none if no option does. */
gg_palette gg_chosen_ice_colours(const gg_panel *panel);

/* Sets up shading for clear ice, in the panel's theme and palette. Also sets the panel's
 * background. */
void gg_make_ice(gg_panel *panel, gg_ice_shading *ice);

/* Sets up shading for opaque ice, tinted by age in the colours of the panel's scale. */
void gg_make_frosted(gg_panel *panel, gg_ice_shading *ice);

/* Shades each point of `probe`, multiplies the colour by `weight`, and adds it to `sums`. Each run
 * of `per_sum` consecutive points goes into one sum, for supersampling. `footprint` is the distance
 * between points. */
void gg_shade_relief(const gg_ice_shading *ice, const gg_relief *relief, gg_probe probe,
                     double footprint, int per_sum, float weight, gg_rgba *sums);

#endif
