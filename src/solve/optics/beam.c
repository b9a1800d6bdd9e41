#include "solve/optics/beam.h"

enum { MOST_PENDING = 128, LOST = -1, WORK_OF_A_RIBBON = 300 };

/* A waveband is widened by no more than this angle, or this share of the room. Near total
 * reflection it would have no limit. */
static const double most_blur_rate = 0.05;

/* One ray of a beam, from the route's last surface to the next. */
typedef struct sample {
    double slope, strength;
    gg_ray ray;
    gg_vector end;
    gg_bounce bounce;
    gg_split split;
    int outcome; /* equal for rays that fare alike at the end; LOST for one that meets nothing */
} sample;

static sample sample_at(gg_beam_cutter *cutter, double slope)
{
    const gg_route *route = &cutter->route;
    sample taken = {slope, .outcome = LOST};
    gg_hit hit = {0};
    taken.strength = gg_follow(route, slope, route->index, &taken.ray);
    cutter->work += 4 * ((int64_t)route->count + 2);
    int surface =
        taken.strength > 0 ? gg_cast(route->geometry, taken.ray, &hit, &cutter->work) : GG_UNSET;
    if (surface == GG_UNSET)
        return taken;
    taken.end = gg_along(taken.ray.origin, taken.ray.direction, hit.distance);
    taken.bounce = (gg_bounce){surface, gg_dot(hit.normal, taken.ray.direction) > 0, false};
    taken.split = gg_split_at(route, surface, taken.ray.direction, hit.normal);
    taken.outcome = 4 * surface + 2 * taken.bounce.is_from_behind + (taken.split.refracted > 0);
    return taken;
}

static double flux_between(const sample *a, const sample *b)
{
    return gg_angle_between(a->slope, b->slope) * (a->strength + b->strength) / 2;
}

/* Whether three rays are evenly spaced where they start or end, and the surface there is straight
 * enough. `ends` are in the order of the rays. */
static bool is_even(const gg_beam_cutter *cutter, gg_vector direction, const gg_vector ends[3])
{
    gg_vector chord = gg_minus(ends[2], ends[0]);
    gg_vector offset = gg_along(gg_minus(ends[1], ends[0]), chord, -0.5);
    double width = fabs(gg_cross(direction, chord));
    double unevenness = fabs(gg_cross(direction, offset));
    double bulge = fabs(gg_cross(chord, offset));
    return width <= cutter->tolerance * cutter->route.geometry->size &&
           (unevenness <= cutter->pixel / 8 || unevenness <= width * cutter->tolerance / 2) &&
           bulge <= gg_length_of(chord) * cutter->pixel / 3;
}

/* Whether the light between rays `a` and `b` is one ribbon, judged by the ray in the middle. */
static bool is_ribbon(const gg_beam_cutter *cutter, const sample *a, const sample *middle,
                      const sample *b)
{
    gg_vector direction = middle->ray.direction;
    double change = fabs(a->strength - b->strength) / (a->strength + b->strength);
    return middle->outcome == a->outcome &&
           gg_distance(a->ray.direction, direction) + gg_distance(b->ray.direction, direction) <=
               cutter->tolerance &&
           (change <= cutter->tolerance || flux_between(a, b) * change < 10 * cutter->least_flux) &&
           is_even(cutter, direction,
                   (gg_vector[]){a->ray.origin, middle->ray.origin, b->ray.origin}) &&
           is_even(cutter, direction, (gg_vector[]){a->end, middle->end, b->end});
}

/* Something small may lie between the rays that were tried. */
static bool may_miss_something(gg_beam_cutter *cutter, const sample *a, const sample *b)
{
    const gg_route *route = &cutter->route;
    const int ends[] = {route->count > 0 ? route->bounces[route->count - 1].surface : GG_UNSET,
                        a->bounce.surface};
    return fmax(gg_distance(a->ray.origin, b->ray.origin), gg_distance(a->end, b->end)) >
               2 * cutter->pixel &&
           gg_hides_surface(route->geometry,
                            (gg_vector[]){a->ray.origin, a->end, b->ray.origin, b->end}, ends,
                            &cutter->work);
}

static gg_float_2d to_floats(gg_vector vector)
{
    return (gg_float_2d){(float)vector.x, (float)vector.y};
}

/* The normal of the line from `a` to `b`, on the side of `inward`. */
static gg_float_2d normal_of_end(gg_vector a, gg_vector b, gg_vector inward)
{
    gg_vector normal = gg_perpendicular(gg_minus(b, a));
    if (gg_length_of(normal) < 1e-11)
        return to_floats(inward);
    return to_floats(gg_scaled(gg_normalised(normal), gg_dot(normal, inward) > 0 ? 1 : -1));
}

/* Finds how far the ribbon would move at the other end of its waveband, from a ray of very nearly
 * the same colour. */
static void measure_blur(const gg_beam_cutter *cutter, const sample *ray, gg_ribbon *ribbon)
{
    const double nudge = 1e-8;
    gg_ray other;
    if (cutter->index_span == 0 ||
        gg_follow(&cutter->route, ray->slope, cutter->route.index - nudge, &other) == 0)
        return;
    double rate = gg_cross(ray->ray.direction, other.direction) / nudge;
    double blur = gg_cross(ray->ray.direction, gg_minus(other.origin, ray->ray.origin)) / nudge;
    double steepest = fmax(fabs(rate), fabs(blur) / cutter->route.geometry->size);
    double span = fmin(cutter->index_span, most_blur_rate / steepest);
    ribbon->blur = (float)(blur * span);
    ribbon->blur_rate = (float)(rate * span);
}

static gg_status add_ribbon(gg_beam_cutter *cutter, const sample *a, const sample *middle,
                            const sample *b, double flux)
{
    gg_ribbon ribbon = cutter->like;
    gg_vector direction = middle->ray.direction;
    ribbon.flux = (float)flux;
    measure_blur(cutter, middle, &ribbon);
    gg_box box = {a->end, a->end};
    for (int i = 0; i < 2; i++) {
        const sample *side = i ? b : a;
        ribbon.sides[i].origin = to_floats(side->ray.origin);
        ribbon.sides[i].direction = to_floats(side->ray.direction);
        gg_vector first = i ? a->end : a->ray.origin;
        gg_vector second = i ? b->end : b->ray.origin;
        ribbon.ends[i].point = to_floats(first);
        ribbon.ends[i].normal = normal_of_end(first, second, gg_scaled(direction, i ? -1 : 1));
        box = gg_box_with(gg_box_with(box, first), second);
    }
    double length = gg_distance(middle->ray.origin, middle->end);
    double margin = fmax(fabsf(ribbon.blur), fabs(ribbon.blur + ribbon.blur_rate * length));
    ribbon.low = to_floats(gg_along(box.low, (gg_vector){1, 1}, -margin));
    ribbon.high = to_floats(gg_along(box.high, (gg_vector){1, 1}, margin));
    cutter->length += length;
    cutter->work += WORK_OF_A_RIBBON;
    gg_ribbons *ribbons = cutter->ribbons;
    return GG_PUSH(cutter->pool, ribbons, ribbon);
}

/* Adds the ribbon between two rays, and counts it in the landing that it extends or begins. */
static gg_status land(gg_beam_cutter *cutter, const sample *a, const sample *middle,
                      const sample *b)
{
    double flux = (flux_between(a, middle) + flux_between(middle, b));
    if (cutter->count == 0 || cutter->landings[cutter->count - 1].high != a->slope)
        GG_TRY(GG_APPEND(cutter->pool, cutter->landings, cutter->count, cutter->capacity,
                         (gg_landing){a->slope, .bounce = a->bounce}));
    gg_landing *landing = &cutter->landings[cutter->count - 1];
    landing->high = b->slope;
    landing->flux += flux;
    landing->split.reflected += flux * middle->split.reflected;
    landing->split.refracted += flux * middle->split.refracted;
    landing->ribbons++;
    /* The last sliver beside a silhouette may be far from parallel, but has next to no light. */
    bool is_drawable = gg_distance(a->ray.direction, b->ray.direction) < 0.25;
    return is_drawable ? add_ribbon(cutter, a, middle, b, flux) : GG_OK;
}

/* A beam may be bright in the middle and dark at both edges, as where it grazes a ball. */
static bool is_worth_splitting(const gg_beam_cutter *cutter, const sample *a, const sample *b)
{
    double range = b->slope - a->slope;
    return range > 1e-13 && (range > cutter->widest || flux_between(a, b) > cutter->least_flux);
}

/* Narrows two rays that fare differently, until they are on either side of an edge. */
static void find_edge(gg_beam_cutter *cutter, sample *before, sample *after)
{
    while (is_worth_splitting(cutter, before, after)) {
        sample middle = sample_at(cutter, (before->slope + after->slope) / 2);
        *(middle.outcome == before->outcome ? before : after) = middle;
    }
}

gg_status gg_cut_beam(gg_beam_cutter *cutter, double low, double high)
{
    sample pending[MOST_PENDING]; /* the rays that are still to be reached, the nearest last */
    sample reached = sample_at(cutter, low);
    int count = 1;
    pending[0] = sample_at(cutter, high);
    cutter->count = 0;
    cutter->widest = (high - low) / 6;
    for (int64_t limit = cutter->work + cutter->allowance; count > 0;) {
        if (cutter->work > limit) {
            cutter->least_flux *= 8;
            limit += cutter->allowance / 4;
        }
        const sample *next = &pending[count - 1];
        bool can_split = count + 2 <= MOST_PENDING && is_worth_splitting(cutter, &reached, next);
        if (reached.outcome != next->outcome && can_split) {
            pending[count] = *next;
            pending[count + 1] = reached;
            find_edge(cutter, &pending[count + 1], &pending[count]);
            count += 2;
            continue;
        }
        if (reached.outcome == next->outcome && reached.outcome != LOST &&
            reached.slope < next->slope) {
            pending[count] = sample_at(cutter, (reached.slope + next->slope) / 2);
            if (can_split && (!is_ribbon(cutter, &reached, &pending[count], next) ||
                              may_miss_something(cutter, &reached, next))) {
                count++;
                continue;
            }
            if (pending[count].outcome == reached.outcome)
                GG_TRY(land(cutter, &reached, &pending[count], next));
        }
        reached = pending[--count];
    }
    return GG_OK;
}
