/* A field's numbers, written in their cells. */
#ifndef GG_VIEW_VALUES_H
#define GG_VIEW_VALUES_H

#include "figure/drawing.h"

/* How the numbers of a panel are all written. */
typedef struct gg_value_style {
    int decimals; /* or GG_UNSET for three significant digits */
    double size;  /* of their capitals, in pixels; 0 if they would be too small to read */
    gg_inks inks; /* the panel's, then those to write in */
    gg_ink readable[GG_MAX_INKS]; /* on each of the panel's */
} gg_value_style;

void gg_fit_values(const gg_panel *panel, const gg_viewport *viewport, gg_value_style *style,
                   gg_report *report);

/* `clears` puts each on a patch of its cell's colour, to interrupt what crosses it. */
void gg_add_values(gg_drawing *drawing, const gg_value_style *style, bool clears);

#endif
