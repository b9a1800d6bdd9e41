/* A relief built from grid cells in the chosen --shape. */
#ifndef GG_VIEW_FLAKE_SHAPE_H
#define GG_VIEW_FLAKE_SHAPE_H

#include "figure/panel.h"

/* The width of a lace thread and the diameter of a dot, in cells. */
#define GG_THREAD_WIDTH 0.38
#define GG_DOT_WIDTH 0.88

/* Gives the result's own relief if it has one. Otherwise builds a relief from the cells of its
 * field, with bevelled edges. */
gg_status gg_relief_of(const gg_result *result, gg_cell_shape shape, unsigned relief_flags,
                       double moment, gg_pool *pool, gg_relief *relief);

#endif
