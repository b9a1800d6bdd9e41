/* Traces a silhouette's contours, keeping the inside on the right. */
#include "view/flake/silhouette.h"

#include "scene/polyline.h"

/* A point is dropped if the line that replaces it passes within this many grid spacings of it. */
static const double tolerance = 0.12;

typedef struct tracer {
    const gg_silhouette *shape;
    gg_path_builder lines;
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

static void trace_from(tracer *trace, gg_point start)
{
    gg_point at = start;
    gg_heading outwards = GG_N;
    do {
        gg_add_point(&trace->lines, crossing(trace->shape, at, outwards));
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

    gg_end_contour(&trace->lines, tolerance);
}

gg_status gg_trace_contours(const gg_silhouette *shape, gg_pool *pool, gg_pool *scratch,
                            gg_path *path)
{
    tracer trace = {shape, .lines.pool = pool};
    GG_TRY(GG_ALLOCATE(scratch, trace.is_traced, gg_rect_area(shape->grid)));
    GG_EACH_POINT (at, shape->grid)
        if (gg_is_inside(shape, at) && !gg_is_inside(shape, gg_step(at, GG_N)) &&
            !trace.is_traced[gg_rect_index(shape->grid, at)])
            trace_from(&trace, at);
    *path = trace.lines.path;
    return trace.lines.out_of_memory ? GG_NO_MEMORY : GG_OK;
}
