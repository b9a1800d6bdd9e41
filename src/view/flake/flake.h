/* Shared by the views of a snowflake: draws its cells as squares, dots or lace. */
#ifndef GG_VIEW_FLAKE_FLAKE_H
#define GG_VIEW_FLAKE_FLAKE_H

#include "figure/drawing.h"
#include "view/flake/shape.h"

/* Returns the ink of a grown cell. `birth` is the level at which the cell appeared. */
typedef gg_ink gg_flake_ink_fn(const gg_panel *panel, gg_point cell, double birth);

/* Draws the cells that have appeared by the drawing's moment, in the shape that --shape names. */
gg_status gg_draw_flake(gg_drawing *drawing, gg_flake_ink_fn *ink_of);

/* The `fit` function for a view that uses gg_draw_flake. */
gg_status gg_fit_flake(gg_panel *panel, const gg_viewport *viewport, gg_report *report);

#endif
