/* What the options ask of the canvas. */
#ifndef GG_FIGURE_PAGE_H
#define GG_FIGURE_PAGE_H

#include "option/values.h"

typedef enum gg_fit { GG_FIT_CONTAIN, GG_FIT_COVER } gg_fit;

/* In pixels. Where no option spoke, sizes are 0 and the margin GG_UNSET. */
typedef struct gg_page {
    int cell_size;
    int size[2];          /* with no height, that follows */
    int type_size;        /* the height of a capital in the legend */
    double least_capital; /* of any lettering that can be read in print */
    int fit;              /* a gg_fit, or GG_UNSET to leave it to the view */
    gg_vector shape;      /* of a cell, whose narrower side is 1; 0 if none was asked for */
    int margin;
    int dpi;           /* or 0 */
    int columns;       /* of panels */
    int line_length;   /* in characters, of a terminal that takes text; or 0 */
    int screen[2];     /* the most that a terminal can show */
    bool fills_screen; /* the canvas is exactly as wide as that */
} gg_page;

/* All three fill one struct. --aspect applies only with the views that list its group. */
extern const gg_option_group gg_cell_size_group, gg_aspect_group, gg_page_group;

/* The page that the options describe, not yet fitted to any terminal. */
gg_page gg_resolve_page(const gg_values *values);

/* A length on the page, in pixels. */
double gg_page_pixels(const gg_page *page, gg_length length);

#endif
