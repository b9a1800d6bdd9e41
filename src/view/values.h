/* A field's numbers, written in their cells. */
#ifndef GG_VIEW_VALUES_H
#define GG_VIEW_VALUES_H

#include "figure/drawing.h"

/* The style shared by all the numbers in a panel. */
typedef struct gg_value_style {
    int decimals; /* or GG_UNSET for three significant digits */
    const char *unit;
    double size;  /* cap height in pixels; 0 if the numbers would be too small to read */
    gg_inks inks; /* the panel's inks, followed by the inks for the numbers */
    gg_ink readable[GG_MAX_INKS]; /* for each of the panel's inks, an ink legible on it */
} gg_value_style;

void gg_fit_values(const gg_panel *panel, const gg_viewport *viewport, gg_value_style *style,
                   gg_report *report);

/* If `clears` is set, each number is drawn on a patch of its cell's colour, which hides any line
 * that passes behind the number. */
void gg_add_values(gg_drawing *drawing, const gg_value_style *style, bool clears);

#endif
