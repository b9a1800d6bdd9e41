/* Traces a silhouette's contours, keeping the inside on the right. */
#include "view/flake/silhouette.h"

#include <math.h>

/* A point is dropped if the line that replaces it passes within this many grid spacings of it. */
static const double tolerance = 0.12;

typedef struct tracer {
    const gg_silhouette *shape;
    gg_pool *pool;
    gg_path *path;
    size_t count, point_capacity, end_capacity;
    bool *is_traced; /* for each point, whether the edge above it has been traced */
} tracer;

static gg_vector crossing(const gg_silhouette *shape, gg_point inside, gg_heading outwards)
{
    gg_point outside = gg_step(inside, outwards);
    double in = shape->depths[gg_rect_index(shape->grid, inside)];
    double out = gg_rect_contains(shape->grid, outside)
                     ? shape->depths[gg_rect_index(shape->grid, outside)]
                     : -in;
    return gg_along((gg_vector){inside.x, inside.y},
                    (gg_vector){gg_offset(outwards).x, gg_offset(outwards).y}, in / (in - out));
}

static bool is_straight(const gg_vector *points, size_t first, size_t last)
{
    gg_vector dir = gg_along(points[last], points[first], -1);
    double length = sqrt(dir.x * dir.x + dir.y * dir.y);
    for (size_t i = first + 1; i < last; i++)
        if (fabs((points[i].x - points[first].x) * dir.y -
                 (points[i].y - points[first].y) * dir.x) >= tolerance * length)
            return false;
    return true;
}

/* Drops points that lie nearly on a straight line, in place. Returns how many are left. */
static size_t simplify(gg_vector *points, size_t count)
{
    size_t kept = 0;
    for (size_t first = 0, last = 1; first < count; first = last++) {
        while (last + 1 < count && is_straight(points, first, last + 1))
            last++;
        points[kept++] = points[first];
    }
    return kept;
}

static gg_status trace_from(tracer *trace, gg_point start)
{
    gg_path *path = trace->path;
    size_t first = trace->count;
    gg_point at = start;
    gg_heading outwards = GG_N;
    do {
        GG_TRY(GG_APPEND(trace->pool, path->points, trace->count, trace->point_capacity,
                         crossing(trace->shape, at, outwards)));
        trace->is_traced[gg_rect_index(trace->shape->grid, at)] |= outwards == GG_N;
        gg_point ahead = gg_step(at, gg_turn(outwards, 2));
        if (!gg_is_inside(trace->shape, ahead)) {
            outwards = gg_turn(outwards, 2);
        } else if (gg_is_inside(trace->shape, gg_step(ahead, outwards))) {
            at = gg_step(ahead, outwards);
            outwards = gg_turn(outwards, -2);
        } else {
            at = ahead;
        }
    } while (outwards != GG_N || !gg_same_point(at, start));

    trace->count = first + simplify(path->points + first, trace->count - first);
    return GG_APPEND(trace->pool, path->ends, path->contours, trace->end_capacity, trace->count);
}

gg_status gg_trace_contours(const gg_silhouette *shape, gg_pool *pool, gg_pool *scratch,
                            gg_path *path)
{
    *path = (gg_path){0};
    tracer trace = {shape, pool, .path = path};
    GG_TRY(GG_ALLOCATE(scratch, trace.is_traced, gg_rect_area(shape->grid)));
    GG_EACH_POINT (at, shape->grid)
        if (gg_is_inside(shape, at) && !gg_is_inside(shape, gg_step(at, GG_N)) &&
            !trace.is_traced[gg_rect_index(shape->grid, at)])
            GG_TRY(trace_from(&trace, at));
    return GG_OK;
}
