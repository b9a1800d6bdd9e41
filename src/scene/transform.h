/* A transform says where a grid's cells lie on the canvas. In cell coordinates, the cell x,y covers
 * the points from x,y to x+1,y+1. Hexagons are then staggered: see gg_cell_middle. */
#ifndef GG_SCENE_TRANSFORM_H
#define GG_SCENE_TRANSFORM_H

#include "base/geometry.h"

/* From one row of pointed hexagons to the next, in widths of a cell: half the root of 3. */
#define GG_HEXAGON_STEP 0.8660254037844386

typedef struct gg_transform {
    gg_point first_cell; /* this point in cell coordinates lies at the pixel `origin` */
    gg_vector origin;
    gg_vector step; /* pixels to the next column and the next row; `y` is negative if rows go up */
    /* If columns differ in width: where each of them starts and the last ends, in steps from the
     * origin. Any beyond those are one step wide. */
    const double *edges;
    int columns;
    gg_tiling tiling;
} gg_transform;

/* From a count of columns to one of steps, and back, if there are `edges`. */
double gg_steps_across(const gg_transform *transform, double columns);
double gg_columns_across(const gg_transform *transform, double steps);

static inline gg_vector gg_to_canvas(const gg_transform *transform, gg_vector point)
{
    double across = point.x - transform->first_cell.x;
    across = transform->edges ? gg_steps_across(transform, across) : across;
    return (gg_vector){transform->origin.x + across * transform->step.x,
                       transform->origin.y +
                           (point.y - transform->first_cell.y) * transform->step.y};
}

static inline gg_vector gg_to_cells(const gg_transform *transform, gg_vector pixel)
{
    double across = (pixel.x - transform->origin.x) / transform->step.x;
    across = transform->edges ? gg_columns_across(transform, across) : across;
    return (gg_vector){transform->first_cell.x + across,
                       transform->first_cell.y +
                           (pixel.y - transform->origin.y) / transform->step.y};
}

/* The middle of a cell of any shape. Every second row or column of hexagons is half a step on. */
static inline gg_vector gg_cell_middle(const gg_transform *transform, gg_point cell)
{
    gg_vector middle = {cell.x + 0.5, cell.y + 0.5};
    middle.x += transform->tiling == GG_POINTED_HEXAGONS && cell.y % 2 ? 0.5 : 0;
    middle.y += transform->tiling == GG_FLAT_HEXAGONS && cell.x % 2 ? 0.5 : 0;
    return gg_to_canvas(transform, middle);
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
