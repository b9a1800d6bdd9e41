/* --contours: lines along which a field has one value. */
#ifndef GG_VIEW_CONTOURS_H
#define GG_VIEW_CONTOURS_H

#include "figure/drawing.h"
#include "trace/marching.h"

extern const gg_option_group gg_contour_group;

/* Sets the levels of the panel's scale, as --contours asks. */
gg_status gg_choose_levels(gg_panel *panel);

void gg_note_missing_contours(const gg_panel *panel, gg_report *report);

/* Draws the contours of the panel's field. */
gg_status gg_add_contours(gg_drawing *drawing);

#endif
