/* A layout in the making, in real numbers, which cannot overflow before it is checked. */
#ifndef GG_FIGURE_LAYOUT_DRAFT_H
#define GG_FIGURE_LAYOUT_DRAFT_H

#include "figure/figure.h"

/* Every panel has a slot of the same size, so that they line up. */
typedef struct gg_layout_spec {
    const gg_figure *figure;
    const gg_page *page;
    gg_vector shape; /* of a cell */
    gg_extent cells; /* of the largest panel each way, in narrower sides of a cell */
    int columns, rows;
} gg_layout_spec;

/* The room that the annotations take, at one type size. */
typedef struct gg_spacing {
    double type_size, wrap_width;
    gg_extent title, legend;
    gg_extent caption, axes; /* of each slot */
    gg_extent labels;        /* the least width of a slot, and the room above and below its grid */
    double gap;              /* between slots */
    bool is_left_out;        /* the canvas has no room for annotations */
} gg_spacing;

typedef struct gg_draft {
    gg_spacing around;
    double scale;
    gg_extent grid; /* as much as shows of the largest */
    gg_extent canvas;
} gg_draft;

/* What it takes to fill a slot again. */
typedef struct gg_arrangement {
    gg_page page;
    gg_layout_spec spec;
    gg_draft draft;
    gg_rect box;
} gg_arrangement;

/* ---- slots.c ---- */

gg_layout_spec gg_make_layout_spec(const gg_figure *figure, const gg_page *page);
/* The pixels that the largest panel takes, and a cell. */
gg_extent gg_grid_extent(const gg_layout_spec *spec, double scale);

gg_spacing gg_measure_spacing(const gg_layout_spec *spec, double type_size, double wrap_width);

/* All that the furniture adds to the height of the grids. */
double gg_spacing_height(const gg_layout_spec *spec, const gg_spacing *around);

/* Of a row of slots. */
double gg_row_width(const gg_layout_spec *spec, const gg_draft *draft);

/* Each fills in the layout, whose slots are allocated. */
void gg_arrange(const gg_layout_spec *spec, const gg_draft *draft, gg_layout *layout);
gg_status gg_arrange_text(const gg_layout_spec *spec, gg_layout *layout, gg_report *report);

#endif
