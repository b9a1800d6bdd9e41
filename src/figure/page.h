/* What the options ask of the canvas. */
#ifndef GG_FIGURE_PAGE_H
#define GG_FIGURE_PAGE_H

#include "option/settings.h"

typedef enum gg_fit { GG_FIT_CONTAIN, GG_FIT_COVER } gg_fit;

/* In pixels. Where no option spoke, sizes are 0 and the margin GG_UNSET. */
typedef struct gg_page {
    int cell_size;
    int size[2];          /* with no height, that follows */
    int type_size;        /* the height of a capital in the legend */
    double least_capital; /* of any lettering that can be read in print */
    gg_fit fit;
    gg_vector shape; /* of a cell, whose narrower side is 1; 0 if none was asked for */
    int margin;
    int dpi;           /* or 0 */
    int columns;       /* of panels */
    int line_length;   /* in characters, of a terminal that takes text; or 0 */
    int screen[2];     /* the most that a terminal can show */
    bool fills_screen; /* the canvas is exactly as wide as that */
} gg_page;

extern const gg_option_group gg_page_options;

/* With no screen. */
gg_page gg_page_asked(const gg_settings *settings);

/* A length on the page, in pixels. */
double gg_page_pixels(const gg_page *page, gg_length length);

#endif
