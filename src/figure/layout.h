/* Chooses a figure's scale and canvas, and places the grid and its annotations. */
#ifndef GG_FIGURE_LAYOUT_H
#define GG_FIGURE_LAYOUT_H

#include "figure/annotations.h"
#include "figure/page.h"

/* An annotation is left out if its size is 0. */
typedef struct gg_layout {
    gg_viewport viewport;
    gg_text_box title, legend;
    double axes_size;
} gg_layout;

/* Also drops the legend's entries for detail that is too small to draw. */
gg_status gg_lay_out(gg_panel *panel, const gg_page *page, gg_layout *layout, gg_report *report);

/* Checks `frames` pictures of a size against the limits. `scale` is for the advice. */
gg_status gg_check_picture_size(double width, double height, int frames, double scale,
                                gg_report *report);

#endif
