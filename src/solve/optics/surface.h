/* A surface is a smooth piece of an element's outline, or of a wall. Lengths are in cells, and cell
 * 0,0 covers 0 to 1 on both axes. */
#ifndef GG_SOLVE_OPTICS_SURFACE_H
#define GG_SOLVE_OPTICS_SURFACE_H

#include "solve/optics/element.h"

typedef enum gg_material { GG_GLASS, GG_MIRROR, GG_OUTER_WALL, GG_ABSORBER } gg_material;

typedef struct gg_surface {
    enum { GG_SEGMENT, GG_CUBIC, GG_CONIC } kind;
    gg_material material;
    bool may_be_covered;       /* it is glass, and some of it may lie inside other glass */
    bool is_hidden, is_coated; /* as in gg_modifiers */
    bool is_solid;             /* it is part of a closed outline */
    uint8_t tint;
    int contour; /* its index in its element */
    gg_box box;
    union {
        gg_vector terms[4]; /* of a polynomial in t, which runs from 0 to 1; the constant first */
        struct {
            gg_vector centre, axis, radii; /* `axis` is the direction of the first radius */
            double from, span;             /* in turns */
            gg_vector middle;              /* the direction of the arc's midpoint */
            double least_cosine;           /* of the angle from there to a point of the arc */
        } conic;
    };
} gg_surface;

typedef struct gg_surfaces {
    gg_surface *items;
    size_t count, capacity;
} gg_surfaces;

/* The direction has length 1. */
typedef struct gg_ray {
    gg_vector origin, direction;
} gg_ray;

typedef struct gg_hit {
    double distance;
    gg_vector normal; /* of any length; it points out of glass */
} gg_hit;

enum { GG_MOST_HITS = 3 };

/* Appends an element's surfaces, in order along its outline. Glass runs clockwise, and the
 * edge of a hole the other way. */
gg_status gg_add_surfaces(const gg_element *element, gg_pool *pool, gg_surfaces *surfaces);

/* What a list of points turns about: the centre of mass of a wire bent through them. */
gg_vector gg_centre_of_outline(const gg_element *element);

gg_surface gg_segment(gg_vector from, gg_vector to, gg_material material);

/* `t` runs from 0 to 1. Defined in intersect.c, as is the next. */
gg_vector gg_point_on(const gg_surface *surface, double t);

/* Lists where a ray crosses a surface, in no order, and returns how often. A crossing at the ray's
 * own origin does not count. */
int gg_intersect(const gg_surface *surface, gg_ray ray, gg_hit hits[GG_MOST_HITS]);

#endif
