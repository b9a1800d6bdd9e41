/* The options that set the size and shape of the canvas. */
#ifndef GG_FIGURE_PAGE_H
#define GG_FIGURE_PAGE_H

#include "option/values.h"

#include <math.h>

typedef enum gg_fit { GG_FIT_CONTAIN, GG_FIT_COVER } gg_fit;

/* Lengths are in pixels. If its option was not given, a size is 0 and the margin is GG_UNSET. */
typedef struct gg_page {
    int cell_size;
    int size[2];          /* width and height; a height of 0 is chosen to fit the figure */
    int type_size;        /* the height of a capital in the legend */
    double least_capital; /* the least capital height that is legible in print, or 0 */
    int fit;              /* a gg_fit, or GG_UNSET to let the view decide */
    gg_vector shape;      /* a cell's proportions, with the narrower side 1; 0 without --aspect */
    int margin;
    int dpi;             /* or 0 */
    int columns;         /* how many panels stand side by side; 0 to choose */
    int line_length;     /* the terminal's width in characters, for text output; or 0 */
    gg_point characters; /* the terminal's size, for text that fills it */
    int screen[2];       /* the largest picture that the terminal can show */
    bool fills_screen;   /* the canvas must be exactly as wide as `screen` */
} gg_page;

/* The three groups share one struct. --aspect applies only to views that list its group. */
extern const gg_option_group gg_cell_size_group, gg_aspect_group, gg_page_group;

/* The page that the options describe, not yet fitted to any terminal. */
gg_page gg_resolve_page(const gg_values *values);

/* The size of lettering that is a share of the type size, but still legible in print. */
static inline double gg_small_type(const gg_page *page, double type_size, double share)
{
    return fmax(round(type_size * share), fmin(page->least_capital, type_size));
}

/* Converts a length to pixels, at the page's resolution. */
double gg_page_pixels(const gg_page *page, gg_length length);

#endif
