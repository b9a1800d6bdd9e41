/* Marching squares: the lines along which a grid of values has one level. */
#ifndef GG_TRACE_MARCHING_H
#define GG_TRACE_MARCHING_H

#include "scene/polyline.h"

/* Values at the points of a grid, with NAN where there is none. A point lies at `origin` plus its
 * coordinates times `pitch`, but no further out than `low` and `high`. */
typedef struct gg_height_map {
    gg_rect grid;
    double *values;
    gg_vector origin, pitch, low, high;
    /* The lines go around solid shapes, which are where the values are low. Shapes that touch only
     * at a corner stay apart. Each line starts at the top of its shape, and does not repeat its
     * first point. */
    bool is_solid;
    double tolerance; /* as for gg_end_contour */
} gg_height_map;

/* Adds the lines at one level. `links` is scratch memory, with two ints for each point. */
void gg_trace_level(const gg_height_map *map, double level, int32_t *links, gg_path_builder *lines);

#endif
