#include "solve/optics/surface.h"

#include "base/maths.h"

static const gg_vector half_a_cell = {0.5, 0.5};

gg_surface gg_segment(gg_vector from, gg_vector to, gg_material material)
{
    return (gg_surface){GG_SEGMENT, material, .box = gg_box_with((gg_box){from, from}, to),
                        .terms = {from, gg_minus(to, from)}};
}

static gg_material material_of(const gg_element *element)
{
    if (element->modifiers.is_black)
        return GG_ABSORBER;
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
    gg_vector axis = gg_unit_vector((element->turn + element->modifiers.degrees) / 360);
    gg_vector radii = element->radii;
    gg_vector reach = {gg_length_of((gg_vector){axis.x * radii.x, axis.y * radii.y}),
                       gg_length_of((gg_vector){axis.y * radii.x, axis.x * radii.y})};
    gg_surface arc = {GG_CONIC, material_of(element),
                      .box = {gg_minus(centre, reach), gg_along(centre, reach, 1)},
                      .conic = {centre, axis, radii, element->from / 360, span,
                                gg_unit_vector(element->from / 360 + span / 2),
                                span < 1 ? gg_unit_vector(span / 2).x : -2}};
    GG_TRY(GG_PUSH(pool, surfaces, arc));
    if (span == 1 || !element->is_glass)
        return GG_OK;
    return GG_PUSH(pool, surfaces,
                   gg_segment(gg_point_on(&arc, 1), gg_point_on(&arc, 0), arc.material));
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

static bool returns_to_start(const gg_element *contour)
{
    return contour->count > 2 &&
           gg_distance(contour->points[0], contour->points[contour->count - 1]) == 0;
}

/* The element is one contour. It is turned about its `centre`. */
static gg_status add_spans(const gg_element *element, bool is_reversed, gg_pool *pool,
                           gg_surfaces *surfaces)
{
    size_t count = element->count;
    bool returns = returns_to_start(element);
    gg_vector axis = gg_unit_vector(element->modifiers.degrees / 360);
    count -= returns;
    size_t spans = returns || element->is_glass ? count : count - 1;
    knot *knots = NULL;
    GG_TRY(GG_ALLOCATE(pool, knots, count));
    for (size_t i = 0; i < count; i++) {
        gg_vector at = element->points[i];
        if (element->modifiers.degrees != 0)
            at = gg_along(element->centre, gg_turned_by(gg_minus(at, element->centre), axis), 1);
        knots[is_reversed ? count - 1 - i : i].at = gg_along(at, half_a_cell, 1);
    }
    /* Each interval is the square root of its length, so that unevenly spaced points cause no
     * overshoot. */
    for (size_t i = 0; i < spans; i++) {
        knots[i].run = gg_minus(knots[i + 1 < count ? i + 1 : 0].at, knots[i].at);
        knots[i].interval = sqrt(gg_length_of(knots[i].run));
    }
    if (element->kind == GG_CURVE)
        smooth(knots, count);
    for (size_t i = 0; i < count; i++)
        if (knots[i].interval > 0)
            GG_TRY(GG_PUSH(pool, surfaces,
                           span_between(&knots[i], &knots[(i + 1) % count], material_of(element))));
    gg_pool_release(pool, knots);
    return GG_OK;
}

gg_vector gg_centre_of_outline(const gg_element *element)
{
    gg_vector sum = {0, 0};
    double length = 0;
    for (size_t list = 0; list < gg_count_contours(element); list++) {
        gg_element contour = gg_contour_of(element, list);
        for (size_t i = !element->is_glass; i < contour.count; i++) {
            gg_vector before = contour.points[(i + contour.count - 1) % contour.count];
            double side = gg_distance(before, contour.points[i]);
            sum = gg_along(sum, gg_along(before, contour.points[i], 1), side / 2);
            length += side;
        }
    }
    return length > 0 ? gg_scaled(sum, 1 / length) : element->points[0];
}

/* Whether a point on one contour lies inside an odd number of the others. */
static bool is_hole(const gg_surface *surfaces, size_t count, const gg_surface *edge)
{
    gg_ray ray = {gg_point_on(edge, 0.5), gg_normalised((gg_vector){0.1372, 1})};
    int crossings = 0;
    for (const gg_surface *other = surfaces; other < surfaces + count; other++)
        if (other->contour != edge->contour && other->box.high.y >= ray.origin.y)
            crossings += gg_intersect(other, ray, (gg_hit[GG_MOST_HITS]){{0}});
    return crossings % 2;
}

static double area_within(const gg_surface *surfaces, size_t count)
{
    enum { STEPS = 4 };
    gg_vector start = gg_point_on(surfaces, 0);
    double area = 0;
    for (size_t i = 0; i < count; i++)
        for (int step = 0; step < STEPS; step++)
            area += gg_cross(gg_minus(gg_point_on(&surfaces[i], (double)step / STEPS), start),
                             gg_minus(gg_point_on(&surfaces[i], (step + 1.0) / STEPS), start));
    return area / 2;
}

/* `reversed` has a flag for each contour. */
static gg_status add_contours(const gg_element *element, const bool *reversed, gg_pool *pool,
                              gg_surfaces *surfaces)
{
    gg_vector centre = gg_centre_of_outline(element);
    for (size_t list = 0; list < gg_count_contours(element); list++) {
        gg_element contour = gg_contour_of(element, list);
        contour.centre = centre;
        size_t first = surfaces->count;
        GG_TRY(add_spans(&contour, reversed[list], pool, surfaces));
        for (size_t i = first; i < surfaces->count; i++) {
            surfaces->items[i].contour = (int)list;
            surfaces->items[i].is_solid = element->is_glass || returns_to_start(&contour);
        }
    }
    return GG_OK;
}

/* The contours are made once to see which way each runs, and then again the right way round. */
static gg_status add_outline(const gg_element *element, gg_pool *pool, gg_surfaces *surfaces)
{
    size_t first = surfaces->count;
    bool *reversed = NULL;
    GG_TRY(GG_ALLOCATE(pool, reversed, gg_count_contours(element)));
    GG_TRY(add_contours(element, reversed, pool, surfaces));
    size_t count = surfaces->count - first;
    bool reverses_any = false;
    for (size_t start = 0, past = 0; start < count; start = past) {
        const gg_surface *made = surfaces->items + first;
        while (past < count && made[past].contour == made[start].contour)
            past++;
        bool is_clockwise = area_within(made + start, past - start) >= 0;
        bool is_oriented =
            element->is_glass || (made[start].is_solid && element->modifiers.is_black);
        reversed[made[start].contour] =
            is_oriented && is_clockwise == is_hole(made, count, made + start);
        reverses_any |= reversed[made[start].contour];
    }
    surfaces->count = reverses_any ? first : surfaces->count;
    GG_TRY(reverses_any ? add_contours(element, reversed, pool, surfaces) : GG_OK);
    gg_pool_release(pool, reversed);
    return GG_OK;
}

gg_status gg_add_surfaces(const gg_element *element, gg_pool *pool, gg_surfaces *surfaces)
{
    size_t first = surfaces->count;
    GG_TRY((element->count == 0 ? add_conic : add_outline)(element, pool, surfaces));
    for (size_t i = first; i < surfaces->count; i++) {
        gg_surface *surface = &surfaces->items[i];
        surface->is_hidden = element->modifiers.is_hidden;
        surface->is_coated = element->modifiers.is_coated;
        surface->tint = (uint8_t)element->modifiers.tint;
        surface->is_solid |=
            element->is_glass || (surface->kind == GG_CONIC && surface->conic.span == 1);
    }
    return GG_OK;
}
