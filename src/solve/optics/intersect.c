/* The points of a surface, and where a ray crosses it. */
#include "solve/optics/surface.h"

#include "base/maths.h"

/* A nearer hit is taken to be the surface that the ray is leaving. */
static const double least_distance = 1e-7;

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

static int keep_if_ahead(double distance, gg_vector normal, gg_hit *hit)
{
    *hit = (gg_hit){distance, normal};
    return distance > least_distance;
}

static int intersect_segment(const gg_vector *terms, gg_ray ray, gg_hit *hits)
{
    gg_vector gap = gg_minus(terms[0], ray.origin);
    double per_slant = 1 / gg_cross(ray.direction, terms[1]);
    double t = gg_cross(gap, ray.direction) * per_slant;
    if (!(t >= 0 && t <= 1))
        return 0;
    return keep_if_ahead(gg_cross(gap, terms[1]) * per_slant, (gg_vector){terms[1].y, -terms[1].x},
                         hits);
}

/* Works in coordinates in which the ellipse is the unit circle. */
static int intersect_conic(const gg_surface *surface, gg_ray ray, gg_hit *hits)
{
    gg_vector first = gg_scaled(surface->conic.axis, 1 / surface->conic.radii.x);
    gg_vector second = gg_scaled(gg_perpendicular(surface->conic.axis), 1 / surface->conic.radii.y);
    gg_vector gap = gg_minus(ray.origin, surface->conic.centre);
    gg_vector origin = {gg_dot(gap, first), gg_dot(gap, second)};
    gg_vector run = {gg_dot(ray.direction, first), gg_dot(ray.direction, second)};
    double square = gg_dot(run, run);
    double discriminant = square - gg_cross(origin, run) * gg_cross(origin, run);
    if (discriminant <= 0)
        return 0;
    int count = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        double distance = (sign * sqrt(discriminant) - gg_dot(origin, run)) / square;
        gg_vector at = gg_along(origin, run, distance);
        if (gg_dot(at, surface->conic.middle) >= surface->conic.least_cosine)
            count += keep_if_ahead(distance, gg_along(gg_scaled(first, at.x), second, at.y),
                                   hits + count);
    }
    return count;
}

static double value_at(const double terms[4], double t)
{
    return terms[0] + t * (terms[1] + t * (terms[2] + t * terms[3]));
}

/* Newton's method, kept within a range over which the polynomial changes sign once. */
static double root_between(const double terms[4], double low, double high)
{
    double at_low = value_at(terms, low);
    double t = low + (high - low) * at_low / (at_low - value_at(terms, high));
    for (int step = 0; step < 50; step++) {
        double value = value_at(terms, t);
        *((value > 0) == (at_low > 0) ? &low : &high) = t;
        double next = t - value / (terms[1] + t * (2 * terms[2] + t * 3 * terms[3]));
        if (fabs(next - t) < 1e-10)
            return next;
        t = next > low && next < high ? next : (low + high) / 2;
    }
    return t;
}

/* The curve's distance to one side of the ray is a cubic. Between its turning points it has at most
 * one root. */
static int intersect_cubic(const gg_surface *surface, gg_ray ray, gg_hit *hits)
{
    const gg_vector *terms = surface->terms;
    double side[4];
    for (int i = 0; i < 4; i++)
        side[i] = gg_cross(ray.direction, i ? terms[i] : gg_minus(terms[0], ray.origin));
    double bounds[] = {0, 0, 0, 1};
    double discriminant = side[2] * side[2] - 3 * side[3] * side[1];
    if (discriminant > 0) {
        double larger = -side[2] - copysign(sqrt(discriminant), side[2]);
        double a = gg_clamp(larger / (3 * side[3]), 0, 1);
        double b = gg_clamp(side[1] / larger, 0, 1);
        bounds[1] = a < b ? a : b;
        bounds[2] = a < b ? b : a;
    }
    int count = 0;
    for (int i = 0; i < GG_MOST_HITS; i++) {
        if ((value_at(side, bounds[i]) > 0) == (value_at(side, bounds[i + 1]) > 0))
            continue;
        double t = root_between(side, bounds[i], bounds[i + 1]);
        gg_vector tangent =
            gg_along(terms[1], gg_along(gg_scaled(terms[2], 2), terms[3], 3 * t), t);
        count += keep_if_ahead(gg_dot(gg_minus(gg_point_on(surface, t), ray.origin), ray.direction),
                               (gg_vector){tangent.y, -tangent.x}, hits + count);
    }
    return count;
}

int gg_intersect(const gg_surface *surface, gg_ray ray, gg_hit hits[GG_MOST_HITS])
{
    if (surface->kind == GG_SEGMENT)
        return intersect_segment(surface->terms, ray, hits);
    return surface->kind == GG_CONIC ? intersect_conic(surface, ray, hits)
                                     : intersect_cubic(surface, ray, hits);
}
