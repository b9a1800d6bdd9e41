/* A transform says where a grid's cells lie on the canvas. In cell coordinates, the cell x,y covers
 * the points from x,y to x+1,y+1. Another arrangement of cells belongs in these functions. */
#ifndef GG_SCENE_TRANSFORM_H
#define GG_SCENE_TRANSFORM_H

#include "base/geometry.h"

typedef struct gg_transform {
    gg_point first_cell; /* this point in cell coordinates lies at the pixel `origin` */
    gg_vector origin;
    gg_vector step; /* pixels to the next column and the next row; `y` is negative if rows go up */
} gg_transform;

static inline gg_vector gg_to_canvas(const gg_transform *transform, gg_vector point)
{
    return (gg_vector){
        transform->origin.x + (point.x - transform->first_cell.x) * transform->step.x,
        transform->origin.y + (point.y - transform->first_cell.y) * transform->step.y};
}

static inline gg_vector gg_to_cells(const gg_transform *transform, gg_vector pixel)
{
    return (gg_vector){
        transform->first_cell.x + (pixel.x - transform->origin.x) / transform->step.x,
        transform->first_cell.y + (pixel.y - transform->origin.y) / transform->step.y};
}

static inline bool gg_is_flipped(const gg_transform *transform)
{
    return transform->step.y < 0;
}

/* The way that a heading among the cells points on the canvas, and also the reverse. */
static inline gg_heading gg_shown_heading(const gg_transform *transform, gg_heading heading)
{
    return gg_is_flipped(transform) && heading != GG_STILL ? gg_turn(GG_S, -(int)heading) : heading;
}

#endif
