/* A layout in the making, in real numbers, which cannot overflow before it is checked. */
#ifndef GG_FIGURE_LAYOUT_DRAFT_H
#define GG_FIGURE_LAYOUT_DRAFT_H

#include "figure/figure.h"

/* Every panel has a slot of the same size, so that they line up. */
typedef struct gg_brief {
    const gg_figure *figure;
    const gg_page *page;
    gg_vector shape; /* of a cell */
    gg_extent cells; /* of the largest panel each way, in narrower sides of a cell */
    int columns, rows;
} gg_brief;

/* The room that the annotations take, at one type size. */
typedef struct gg_furniture {
    double type_size, wrap_width;
    gg_extent title, legend;
    gg_extent caption, axes; /* of each slot */
    gg_extent labels;        /* the least width of a slot, and the room above and below its grid */
    double gap;              /* between slots */
    bool is_left_out;        /* the canvas has no room for annotations */
} gg_furniture;

typedef struct gg_draft {
    gg_furniture around;
    double scale;
    gg_extent grid; /* as much as shows of the largest */
    gg_extent canvas;
} gg_draft;

/* What it takes to fill a slot again. */
typedef struct gg_arrangement {
    gg_page page;
    gg_brief asked;
    gg_draft plan;
    gg_rect box;
} gg_arrangement;

/* ---- slots.c ---- */

gg_brief gg_make_brief(const gg_figure *figure, const gg_page *page);
/* The pixels that the largest panel takes, and a cell. */
gg_extent gg_grid_extent(const gg_brief *asked, double scale);

gg_furniture gg_furnish(const gg_brief *asked, double type_size, double wrap_width);

/* All that the furniture adds to the height of the grids. */
double gg_furniture_height(const gg_brief *asked, const gg_furniture *around);

/* Of a row of slots. */
double gg_row_width(const gg_brief *asked, const gg_draft *plan);

/* Each fills in the layout, whose slots are allocated. */
void gg_arrange(const gg_brief *asked, const gg_draft *plan, gg_layout *layout);
gg_status gg_arrange_text(const gg_brief *asked, gg_layout *layout, gg_report *report);

#endif
