/* Chooses a figure's scale and canvas, and places the grid and its annotations. */
#ifndef GG_FIGURE_LAYOUT_H
#define GG_FIGURE_LAYOUT_H

#include "figure/annotations.h"

typedef enum gg_fit { GG_FIT_CONTAIN, GG_FIT_COVER } gg_fit;

/* What is asked of the canvas, in pixels. Where nothing is, sizes are 0 and the margin GG_UNSET. */
typedef struct gg_page {
    int cell_size;
    int size[2];
    gg_fit fit;
    int margin;
    int screen[2];     /* the most that a terminal can show */
    bool fills_screen; /* the canvas is exactly as wide as that */
} gg_page;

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
