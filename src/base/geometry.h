/* Headings, vectors and rectangles, in cells or in pixels. */
#ifndef GG_BASE_GEOMETRY_H
#define GG_BASE_GEOMETRY_H

#include "base/common.h"

#include <math.h>

enum { GG_HEADINGS = 8 };

#define GG_SQRT2 1.4142135623730951
#define GG_TAU 6.283185307179586 /* a whole turn, in radians */

typedef struct gg_rect {
    int x, y, width, height;
} gg_rect;

/* A rectangle with fractions, by its top left and its bottom right. */
typedef struct gg_box {
    gg_vector low, high;
} gg_box;

/* With pointed tops, the odd rows are shifted right. With flat tops, the odd columns are shifted
 * down. */
typedef enum gg_tiling { GG_SQUARES, GG_POINTED_HEXAGONS, GG_FLAT_HEXAGONS } gg_tiling;

/* Part of one row. */
typedef struct gg_span {
    gg_point from;
    int count;
} gg_span;

static inline gg_point gg_offset(gg_heading heading)
{
    static const gg_point offsets[] = {{0, -1}, {1, -1}, {1, 0},   {1, 1}, {0, 1},
                                       {-1, 1}, {-1, 0}, {-1, -1}, {0, 0}};
    return offsets[heading];
}

static inline gg_point gg_step(gg_point from, gg_heading heading)
{
    gg_point offset = gg_offset(heading);
    return (gg_point){from.x + offset.x, from.y + offset.y};
}

/* Turns a heading clockwise by `eighths` of a full turn. `eighths` may be negative, down to -8. */
static inline gg_heading gg_turn(gg_heading heading, int eighths)
{
    return (gg_heading)(((int)heading + GG_HEADINGS + eighths) % GG_HEADINGS);
}

static inline bool gg_is_diagonal(gg_heading heading)
{
    return heading % 2 == 1;
}

/* The distance from a cell to its neighbour, in cell widths. */
static inline double gg_step_length(gg_heading heading)
{
    return gg_is_diagonal(heading) ? GG_SQRT2 : 1;
}

static inline bool gg_same_point(gg_point a, gg_point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool gg_rect_contains(gg_rect rect, gg_point at)
{
    return at.x >= rect.x && at.y >= rect.y && at.x < rect.x + rect.width &&
           at.y < rect.y + rect.height;
}

/* Where a point lies in an array that holds the rectangle in reading order. */
static inline size_t gg_rect_index(gg_rect rect, gg_point at)
{
    return (size_t)(at.y - rect.y) * (size_t)rect.width + (size_t)(at.x - rect.x);
}

static inline int64_t gg_rect_area(gg_rect rect)
{
    return (int64_t)rect.width * rect.height;
}

/* A loop that visits a rectangle in reading order. */
#define GG_EACH_POINT(at, rect)                                                                    \
    for (gg_point at = {(rect).x, (rect).y}; gg_rect_contains(rect, at);                           \
         (at) = gg_rect_next(rect, at))

static inline gg_point gg_rect_next(gg_rect rect, gg_point at)
{
    return at.x + 1 < rect.x + rect.width ? (gg_point){at.x + 1, at.y}
                                          : (gg_point){rect.x, at.y + 1};
}

static inline gg_vector gg_along(gg_vector from, gg_vector direction, double distance)
{
    return (gg_vector){from.x + direction.x * distance, from.y + direction.y * distance};
}

static inline gg_vector gg_minus(gg_vector a, gg_vector b)
{
    return (gg_vector){a.x - b.x, a.y - b.y};
}

static inline gg_vector gg_scaled(gg_vector vector, double factor)
{
    return (gg_vector){vector.x * factor, vector.y * factor};
}

static inline double gg_dot(gg_vector a, gg_vector b)
{
    return a.x * b.x + a.y * b.y;
}

/* The cross product is positive if `b` points clockwise from `a`, with y going down. */
static inline double gg_cross(gg_vector a, gg_vector b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double gg_length_of(gg_vector vector)
{
    return sqrt(gg_dot(vector, vector));
}

static inline double gg_distance(gg_vector a, gg_vector b)
{
    return gg_length_of(gg_minus(a, b));
}

static inline gg_vector gg_normalised(gg_vector vector)
{
    return gg_scaled(vector, 1 / gg_length_of(vector));
}

/* A quarter turn clockwise. */
static inline gg_vector gg_perpendicular(gg_vector vector)
{
    return (gg_vector){-vector.y, vector.x};
}

/* Turns a vector clockwise by the angle whose cosine and sine are `axis`. */
static inline gg_vector gg_turned_by(gg_vector vector, gg_vector axis)
{
    return gg_along(gg_scaled(vector, axis.x), gg_perpendicular(vector), axis.y);
}

/* The point nearest to 0,0 on the segment that starts at `from` and goes along `run`. */
static inline gg_vector gg_nearest_on_segment(gg_vector from, gg_vector run)
{
    double length_squared = gg_dot(run, run);
    return length_squared > 0
               ? gg_along(from, run, gg_clamp(-gg_dot(from, run) / length_squared, 0, 1))
               : from;
}

/* The box that also holds a point. */
static inline gg_box gg_box_with(gg_box box, gg_vector point)
{
    return (gg_box){{fmin(box.low.x, point.x), fmin(box.low.y, point.y)},
                    {fmax(box.high.x, point.x), fmax(box.high.y, point.y)}};
}

static inline gg_box gg_box_of_both(gg_box a, gg_box b)
{
    return gg_box_with(gg_box_with(a, b.low), b.high);
}

static inline bool gg_boxes_overlap(gg_box a, gg_box b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

/* The result has no area if the rectangles do not overlap. */
gg_rect gg_rect_intersect(gg_rect a, gg_rect b);

/* The smallest rectangle that contains both. A rectangle with no area is ignored. */
gg_rect gg_rect_union(gg_rect a, gg_rect b);

gg_rect gg_rect_expand(gg_rect rect, int by);

/* Sets `part` to where a segment enters and leaves a rectangle that is grown by `margin`, as
 * fractions of its length. Returns false if it misses. */
bool gg_clip_segment(gg_vector from, gg_vector to, gg_rect rect, double margin, double part[2]);

#endif
