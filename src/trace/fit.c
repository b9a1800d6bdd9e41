/* Fits splines to the edges of a silhouette. Light shows every facet and ripple of a surface as a
 * stripe. So an edge is cut at its corners, and each piece becomes either exactly straight or a
 * smooth curve through few knots. Lengths are in pixels. */
#include "trace/mask.h"

#include "base/maths.h"

#include <string.h>

/* A corner is judged from the points REACH steps away. Tracing rounds it off for BLUNT steps. */
enum { REACH = 4, BLUNT = 2, LEAST_POINTS = 8, SMOOTHING_PASSES = 60 };

static const double least_corner = 35.0 / 360;
static const double straightness = 0.8;

/* A closed edge, with its points about one pixel apart. */
typedef struct loop {
    gg_vector *points;
    int count;
} loop;

typedef struct fitter {
    double fineness;
    gg_vector *run, *spare; /* the piece that is being fitted */
    double *spacings;
    gg_path_builder *knots;
} fitter;

static gg_vector point_of(const loop *edge, int index)
{
    return edge->points[(index + 4 * edge->count) % edge->count];
}

static gg_status resample(const gg_vector *points, size_t count, gg_pool *pool, loop *edge)
{
    double length = 0;
    for (size_t i = 0; i < count; i++)
        length += gg_distance(points[i], points[(i + 1) % count]);
    int wanted = (int)length;
    edge->count = 0;
    GG_TRY(GG_ALLOCATE(pool, edge->points, wanted + 1));
    double ahead = 0; /* the distance to the next point that is wanted */
    for (size_t i = 0; i < count; i++) {
        gg_vector step = gg_minus(points[(i + 1) % count], points[i]);
        double side = gg_length_of(step);
        for (; ahead < side && edge->count < wanted; edge->count++) {
            edge->points[edge->count] = gg_along(points[i], step, ahead / side);
            ahead += length / wanted;
        }
        ahead -= side;
    }
    return GG_OK;
}

/* The angle between two steps, in turns. */
static double bend_between(gg_vector before, gg_vector here, gg_vector after)
{
    gg_vector in = gg_minus(here, before);
    gg_vector out = gg_minus(after, here);
    return fabs(gg_rough_turns_of((gg_vector){gg_dot(in, out), gg_cross(in, out)}));
}

static double bend_at(const loop *edge, int index, int reach)
{
    return bend_between(point_of(edge, index - reach), point_of(edge, index),
                        point_of(edge, index + reach));
}

/* Seen from twice as far, a tight curve bends twice as much, and a corner hardly more. */
static bool is_corner(const loop *edge, int index)
{
    double bend = bend_at(edge, index, REACH);
    if (bend < least_corner || edge->count < 6 * REACH ||
        bend_at(edge, index, 2 * REACH) > 1.55 * bend)
        return false;
    for (int step = 1; step <= REACH + 1; step++)
        if (bend_at(edge, index - step, REACH) >= bend || bend_at(edge, index + step, REACH) > bend)
            return false;
    return true;
}

/* Where the two sides of a corner would meet if it had not been rounded off. */
static gg_vector sharpen(const loop *edge, int index)
{
    gg_vector before = point_of(edge, index - BLUNT);
    gg_vector after = point_of(edge, index + BLUNT);
    gg_vector in = gg_minus(before, point_of(edge, index - BLUNT - REACH));
    gg_vector out = gg_minus(point_of(edge, index + BLUNT + REACH), after);
    gg_vector tip =
        gg_along(before, in, gg_cross(gg_minus(after, before), out) / gg_cross(in, out));
    return gg_distance(tip, point_of(edge, index)) < BLUNT + 1 ? tip : point_of(edge, index);
}

static bool is_straight(const gg_vector *run, int count, double tolerance)
{
    gg_vector chord = gg_minus(run[count - 1], run[0]);
    for (int i = 1; i < count - 1; i++)
        if (fabs(gg_cross(gg_minus(run[i], run[0]), chord)) >= tolerance * gg_length_of(chord))
            return false;
    return true;
}

/* Taubin's smoothing: each pass that shrinks the curve is followed by one that swells it, so that
 * ripples go and the shape stays. The ends of a closed run are one point, which moves too. */
static void smooth(fitter *fit, int count, bool is_closed)
{
    gg_vector *run = fit->run;
    int passes = 2 * (int)(gg_min(SMOOTHING_PASSES, count / 2) / (fit->fineness * fit->fineness));
    for (int pass = 0; pass < passes; pass++) {
        memcpy(fit->spare, run, (size_t)count * sizeof *run);
        for (int i = !is_closed; i < count - 1; i++) {
            gg_vector sum = gg_along(fit->spare[i > 0 ? i - 1 : count - 2], fit->spare[i + 1], 1);
            run[i] = gg_along(run[i], gg_along(sum, run[i], -2), pass % 2 ? -0.25 : 0.25);
        }
        run[count - 1] = is_closed ? run[0] : run[count - 1];
    }
}

/* Knots are closer where the curve is tighter. Their spacing changes only gradually, or the spline
 * would swing wide where a curve meets a straight stretch. */
static void space_knots(fitter *fit, int count, bool is_closed)
{
    const double growth = 0.55;
    double *spacings = fit->spacings;
    for (int i = 0; i < count; i++) {
        int middle = gg_max(gg_min(i, count - 1 - REACH), gg_min(REACH, count / 2));
        int reach = gg_min(REACH, gg_min(middle, count - 1 - middle));
        double bend =
            bend_between(fit->run[middle - reach], fit->run[middle], fit->run[middle + reach]);
        double radius = reach / (GG_TAU * bend + 1e-9);
        spacings[i] = gg_clamp(2.3 * sqrt(radius) / fit->fineness, 1, count / 4.0 + 1);
    }
    for (int lap = 0; lap <= is_closed; lap++) {
        for (int i = 1; i < count; i++)
            spacings[i] = fmin(spacings[i], spacings[i - 1] + growth);
        spacings[0] = is_closed ? fmin(spacings[0], spacings[count - 1]) : spacings[0];
        for (int i = count - 1; i-- > 0;)
            spacings[i] = fmin(spacings[i], spacings[i + 1] + growth);
        spacings[count - 1] = is_closed ? spacings[0] : spacings[count - 1];
    }
}

/* Adds the knots of a run, from its first point to its last. */
static void fit_run(fitter *fit, int count, bool is_closed)
{
    gg_add_point(fit->knots, fit->run[0]);
    if (is_closed || !is_straight(fit->run, count, straightness / fit->fineness)) {
        smooth(fit, count, is_closed);
        space_knots(fit, count, is_closed);
        fit->knots->path.points[fit->knots->count - 1] = fit->run[0];
        double total = 0;
        for (int i = 1; i < count; i++)
            total += 1 / fit->spacings[i];
        double share = total / ceil(total);
        double done = 0;
        for (int i = 1, knot = 1; i < count - 1; i++) {
            done += 1 / fit->spacings[i];
            if (done >= knot * share && knot++ < ceil(total))
                gg_add_point(fit->knots, fit->run[i]);
        }
    }
    gg_add_point(fit->knots, fit->run[count - 1]);
}

static void fit_loop(fitter *fit, const loop *edge)
{
    int first = 0;
    while (first < edge->count && !is_corner(edge, first))
        first++;
    if (first == edge->count) {
        for (int i = 0; i <= edge->count; i++)
            fit->run[i] = point_of(edge, i);
        fit_run(fit, edge->count + 1, true);
        return;
    }
    for (int from = first, to = first + 1; from < first + edge->count; from = to++) {
        while (to < first + edge->count && !is_corner(edge, to))
            to++;
        int count = 0;
        fit->run[count++] = sharpen(edge, from);
        for (int i = from + BLUNT; i <= to - BLUNT; i++)
            fit->run[count++] = point_of(edge, i);
        fit->run[count++] = sharpen(edge, to);
        fit_run(fit, count, false);
    }
    gg_add_point(fit->knots, sharpen(edge, first));
}

gg_status gg_fit_mask(const gg_mask *mask, double fineness, gg_pool *scratch,
                      gg_path_builder *knots)
{
    gg_path_builder edges = {.pool = scratch};
    int32_t *links = NULL;
    GG_TRY(GG_ALLOCATE(scratch, links, 2 * gg_rect_area(mask->map.grid)));
    gg_trace_level(&mask->map, 0, links, &edges);
    gg_pool_release(scratch, links);
    if (edges.out_of_memory)
        return GG_NO_MEMORY;
    for (size_t i = 0, start = 0; i < edges.path.contours; start = edges.path.ends[i++]) {
        gg_pool pool = {0};
        loop edge;
        fitter fit = {.fineness = fineness, .knots = knots};
        bool has_memory = resample(edges.path.points + start, edges.path.ends[i] - start, &pool,
                                   &edge) == GG_OK &&
                          GG_ALLOCATE(&pool, fit.run, edge.count + 1) == GG_OK &&
                          GG_ALLOCATE(&pool, fit.spare, edge.count + 1) == GG_OK &&
                          GG_ALLOCATE(&pool, fit.spacings, edge.count + 1) == GG_OK;
        if (has_memory && edge.count >= LEAST_POINTS) {
            fit_loop(&fit, &edge);
            gg_end_contour(knots, 0);
        }
        gg_pool_free(&pool);
        if (!has_memory || knots->out_of_memory)
            return GG_NO_MEMORY;
    }
    return GG_OK;
}
