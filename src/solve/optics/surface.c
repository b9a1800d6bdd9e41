#include "solve/optics/surface.h"

#include "base/maths.h"

static const gg_vector half_a_cell = {0.5, 0.5};

gg_vector gg_point_on(const gg_surface *surface, double t)
{
    if (surface->kind != GG_CONIC) {
        const gg_vector *terms = surface->terms;
        return gg_along(terms[0], gg_along(terms[1], gg_along(terms[2], terms[3], t), t), t);
    }
    gg_vector unit = gg_unit_vector(surface->conic.from + t * surface->conic.span);
    return gg_along(
        gg_along(surface->conic.centre, surface->conic.axis, unit.x * surface->conic.radii.x),
        gg_perpendicular(surface->conic.axis), unit.y * surface->conic.radii.y);
}

gg_surface gg_segment(gg_vector from, gg_vector to, gg_material material)
{
    return (gg_surface){GG_SEGMENT, material, .box = gg_box_with((gg_box_2d){from, from}, to),
                        .terms = {from, gg_minus(to, from)}};
}

static gg_material material_of(const gg_element *element)
{
    return element->is_glass ? GG_GLASS : GG_MIRROR;
}

/* An arc of glass is closed by its chord. */
static gg_status add_conic(const gg_element *element, gg_pool *pool, gg_surfaces *surfaces)
{
    double span = element->kind == GG_ARC ? (element->to - element->from) / 360 : 1;
    if (fabs(span) >= 1)
        span = 1;
    else if (span < 0)
        span += 1;
    gg_vector centre = gg_along(element->centre, half_a_cell, 1);
    gg_vector axis = gg_unit_vector(element->turn / 360);
    gg_vector radii = element->radii;
    gg_vector reach = {gg_length_of((gg_vector){axis.x * radii.x, axis.y * radii.y}),
                       gg_length_of((gg_vector){axis.y * radii.x, axis.x * radii.y})};
    gg_surface arc = {GG_CONIC, material_of(element),
                      .box = {gg_minus(centre, reach), gg_along(centre, reach, 1)},
                      .conic = {centre, axis, radii, element->from / 360, span,
                                gg_unit_vector(element->from / 360 + span / 2),
                                span < 1 ? gg_unit_vector(span / 2).x : -2}};
    GG_TRY(GG_APPEND(pool, surfaces->items, surfaces->count, surfaces->capacity, arc));
    if (span == 1 || !element->is_glass)
        return GG_OK;
    return GG_APPEND(pool, surfaces->items, surfaces->count, surfaces->capacity,
                     gg_segment(gg_point_on(&arc, 1), gg_point_on(&arc, 0), GG_GLASS));
}

/* A point of a spline, and the span from it to the next. */
typedef struct knot {
    gg_vector at, run;
    double interval;  /* how long the span takes; 0 if there is no span */
    gg_vector second; /* the second derivative */
} knot;

/* Gives a cubic spline the same curvature on both sides of each knot, since any jump would show as
 * an edge in the reflected light. A knot beside an empty span stays a corner. Each pass at least
 * halves the error. */
static void smooth(knot *knots, size_t count)
{
    for (int pass = 0; pass < 50; pass++) {
        for (size_t i = 0; i < count; i++) {
            const knot *before = &knots[(i + count - 1) % count];
            knot *here = &knots[i];
            if (before->interval == 0 || here->interval == 0)
                continue;
            gg_vector sum = gg_along(gg_scaled(here->run, 6 / here->interval), before->run,
                                     -6 / before->interval);
            sum = gg_along(sum, before->second, -before->interval);
            sum = gg_along(sum, knots[(i + 1) % count].second, -here->interval);
            here->second = gg_scaled(sum, 0.5 / (before->interval + here->interval));
        }
    }
}

/* Its box holds the four Bézier control points, and so the whole span. */
static gg_surface span_between(const knot *here, const knot *next, gg_material material)
{
    gg_surface span = gg_segment(here->at, next->at, material);
    if (gg_length_of(here->second) + gg_length_of(next->second) == 0)
        return span;
    double square = here->interval * here->interval;
    gg_vector *terms = span.terms;
    span.kind = GG_CUBIC;
    terms[2] = gg_scaled(here->second, square / 2);
    terms[3] = gg_scaled(gg_minus(next->second, here->second), square / 6);
    terms[1] = gg_minus(gg_minus(here->run, terms[2]), terms[3]);
    span.box = gg_box_with(span.box, gg_along(here->at, terms[1], 1.0 / 3));
    span.box =
        gg_box_with(span.box, gg_along(gg_along(here->at, terms[1], 2.0 / 3), terms[2], 1.0 / 3));
    return span;
}

static gg_status add_spans(const gg_element *element, bool is_reversed, gg_pool *pool,
                           gg_surfaces *surfaces)
{
    size_t count = element->count;
    bool returns = count > 2 && gg_distance(element->points[0], element->points[count - 1]) == 0;
    count -= returns;
    size_t spans = returns || element->is_glass ? count : count - 1;
    knot *knots = NULL;
    GG_TRY(GG_ALLOCATE(pool, knots, count));
    for (size_t i = 0; i < count; i++)
        knots[is_reversed ? count - 1 - i : i].at = gg_along(element->points[i], half_a_cell, 1);
    /* Each interval is the square root of its length, so that unevenly spaced points cause no
     * overshoot. */
    for (size_t i = 0; i < spans; i++) {
        knots[i].run = gg_minus(knots[(i + 1) % count].at, knots[i].at);
        knots[i].interval = sqrt(gg_length_of(knots[i].run));
    }
    if (element->kind == GG_CURVE)
        smooth(knots, count);
    for (size_t i = 0; i < count; i++)
        if (knots[i].interval > 0)
            GG_TRY(
                GG_APPEND(pool, surfaces->items, surfaces->count, surfaces->capacity,
                          span_between(&knots[i], &knots[(i + 1) % count], material_of(element))));
    gg_pool_release(pool, knots);
    return GG_OK;
}

gg_status gg_add_surfaces(const gg_element *element, gg_pool *pool, gg_surfaces *surfaces)
{
    enum { STEPS = 4 };
    if (element->count == 0)
        return add_conic(element, pool, surfaces);
    size_t first = surfaces->count;
    GG_TRY(add_spans(element, false, pool, surfaces));
    double area = 0;
    for (size_t i = first; i < surfaces->count; i++)
        for (int step = 0; step < STEPS; step++)
            area += gg_cross(gg_minus(gg_point_on(&surfaces->items[i], (double)step / STEPS),
                                      element->points[0]),
                             gg_minus(gg_point_on(&surfaces->items[i], (step + 1.0) / STEPS),
                                      element->points[0]));
    if (area >= 0 || !element->is_glass)
        return GG_OK;
    surfaces->count = first;
    return add_spans(element, true, pool, surfaces);
}
