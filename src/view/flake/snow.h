/* Shared by ice, backlit and the smooth form of the growth view. Draws either one flake as large as
 * the grid, or a snowfall. */
#ifndef GG_VIEW_FLAKE_SNOW_H
#define GG_VIEW_FLAKE_SNOW_H

#include "figure/drawing.h"
#include "view/flake/ice_shading.h"

/* The values of gg_snow_group. */
typedef struct gg_snow_options {
    int flakes; /* 0 for no snowfall */
    int is_seamless;
    double degrees; /* of --rotate; NAN if it was not given */
} gg_snow_options;

extern const gg_option_group gg_snow_group;

/* Allocates the panel's state. `shade` gives the view its look, as gg_make_ice does. */
gg_status gg_prepare_snow(gg_panel *panel, void (*shade)(gg_panel *panel, gg_ice_shading *ice));

/* The `fit` and `draw` functions for a view that calls gg_prepare_snow. */
gg_status gg_fit_snow(gg_panel *panel, const gg_viewport *viewport, gg_report *report);
gg_status gg_draw_snow(gg_drawing *drawing);

#endif
