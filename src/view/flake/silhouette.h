/* A shape sampled on a fine grid, and the operations that make it fit for cutting out. Lengths are
 * in grid spacings. */
#ifndef GG_VIEW_FLAKE_SILHOUETTE_H
#define GG_VIEW_FLAKE_SILHOUETTE_H

#include "base/pool.h"
#include "scene/pen.h"

/* The points on the grid's border are outside the shape. They stay outside as long as the caller
 * leaves a margin for whatever is added. */
typedef struct gg_silhouette {
    gg_rect grid;
    float *depths; /* signed distance, positive inside; may be exact only near the edge */
} gg_silhouette;

void gg_add_disc(gg_silhouette *shape, gg_vector centre, double radius);
void gg_punch_hole(gg_silhouette *shape, gg_vector centre, double radius);

/* Makes a shape safe to cut. Joins all its pieces into one, thickens whatever is narrower than
 * `width`, smooths the edge, and fills holes that are too small to cut. Working memory is left in
 * `scratch` for the caller to free. */
gg_status gg_strengthen(gg_silhouette *shape, double width, gg_pool *scratch);

static inline bool gg_is_inside(const gg_silhouette *shape, gg_point at)
{
    return gg_rect_contains(shape->grid, at) && shape->depths[gg_rect_index(shape->grid, at)] > 0;
}

#endif
