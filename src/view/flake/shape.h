/* --shape, and square cells in that shape as a relief. */
#ifndef GG_VIEW_FLAKE_SHAPE_H
#define GG_VIEW_FLAKE_SHAPE_H

#include "figure/panel.h"

typedef enum gg_cell_shape { GG_SQUARE, GG_DOT, GG_LACE } gg_cell_shape;

/* In cells. */
#define GG_THREAD_WIDTH 0.38
#define GG_DOT_WIDTH 0.88

extern const gg_option_group gg_shape_group;

gg_cell_shape gg_chosen_shape(const gg_panel *panel);

/* A result's own relief, or else its field's cells with bevelled edges. `is_joined` adds threads
 * between cells that would otherwise touch at a corner, or not at all. */
gg_status gg_relief_of(const gg_result *result, gg_cell_shape shape, bool is_joined, double moment,
                       gg_pool *pool, gg_relief *relief);

#endif
