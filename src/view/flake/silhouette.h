/* A shape on a fine grid, and what makes it fit to cut out. Lengths are in points of the grid. */
#ifndef GG_VIEW_FLAKE_SILHOUETTE_H
#define GG_VIEW_FLAKE_SILHOUETTE_H

#include "base/pool.h"
#include "scene/pen.h"

/* Its outermost points are outside, and stay so if there is room for what is added. */
typedef struct gg_silhouette {
    gg_rect grid;
    float *depths; /* how far inside each point is; near the edge at least, it is a true distance */
} gg_silhouette;

void gg_add_disc(gg_silhouette *shape, gg_vector centre, double radius);
void gg_punch_hole(gg_silhouette *shape, gg_vector centre, double radius);

/* Joins all its pieces into one, thickens whatever is narrower than `width`, smooths it, and
 * fills the holes that are too small to cut. Leaves what it needed in `scratch`. */
gg_status gg_strengthen(gg_silhouette *shape, double width, gg_pool *scratch);

/* contours.c: its edges, as points of the grid. */
gg_status gg_trace_contours(const gg_silhouette *shape, gg_pool *pool, gg_pool *scratch,
                            gg_path *path);

static inline bool gg_is_inside(const gg_silhouette *shape, gg_point at)
{
    return gg_rect_contains(shape->grid, at) && shape->depths[gg_rect_index(shape->grid, at)] > 0;
}

#endif
