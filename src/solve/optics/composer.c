#include "solve/optics/composer.h"

#include "base/maths.h"

gg_composer gg_begin_composing(gg_rect bounds, uint64_t seed, gg_pool *pool, gg_composition *made)
{
    gg_rect floor = gg_rect_expand(bounds, -1);
    double unit = gg_min(floor.width, floor.height) / 2.0;
    gg_composer composer = {.made = made, .pool = pool, .random = {seed}, .floor = floor};
    composer.length = fmin(gg_max(floor.width, floor.height) / 2.0 / unit, GG_LONGEST_COMPOSITION);
    composer.centre = (gg_vector){(bounds.width - 1) / 2.0, (bounds.height - 1) / 2.0};
    gg_vector along = floor.width >= floor.height ? (gg_vector){unit, 0} : (gg_vector){0, unit};
    composer.x_axis = gg_scaled(along, gg_choose_whole(&composer, 0, 2) ? 1 : -1);
    composer.y_axis = gg_scaled(gg_perpendicular(along), gg_choose_whole(&composer, 0, 1) ? 1 : -1);
    static const char *const pairs[][2] = {
        {"amber", "frost"}, {"amber", "iris"},  {"lagoon", "peony"}, {"jade", "frost"},
        {"rose", "frost"},  {"dawn", "frost"},  {"lagoon", "iris"},  {"amber", "peony"},
        {"frost", "amber"}, {"amber", "lagoon"}};
    composer.colours = pairs[gg_choose_whole(&composer, 0, GG_COUNT(pairs) - 1)];
    return composer;
}

double gg_choose_real(gg_composer *composer, double low, double high)
{
    return gg_random_real(&composer->random, low, high);
}

int gg_choose_whole(gg_composer *composer, int low, int high)
{
    return low + gg_random_below(&composer->random, high - low + 1);
}

gg_vector gg_towards(double degrees)
{
    return gg_unit_vector(degrees / 360);
}

gg_vector gg_rotated(gg_vector vector, double degrees)
{
    return gg_turned_by(vector, gg_towards(degrees));
}

double gg_distance_to_wall(const gg_composer *composer, gg_ray ray, double margin)
{
    return fmin((copysign(composer->length - margin, ray.direction.x) - ray.origin.x) /
                    ray.direction.x,
                (copysign(1 - margin, ray.direction.y) - ray.origin.y) / ray.direction.y);
}

static gg_vector step_in_cells(const gg_composer *composer, gg_vector step)
{
    return gg_along(gg_scaled(composer->x_axis, step.x), composer->y_axis, step.y);
}

static gg_vector in_cells(const gg_composer *composer, gg_vector at)
{
    gg_vector cells = gg_along(composer->centre, step_in_cells(composer, at), 1);
    return gg_point_in_hundredths(cells);
}

static double length_in_cells(const gg_composer *composer, double length)
{
    return fmax(gg_hundredths(length * gg_length_of(composer->x_axis)), 0.01);
}

static double degrees_in_room(const gg_composer *composer, gg_vector direction)
{
    return 360 * gg_turns_of(step_in_cells(composer, direction));
}

static void take(gg_composer *composer, gg_vector centre, double radius)
{
    if (composer->taken_count == GG_MOST_BALLS)
        return;
    composer->taken[composer->taken_count].centre = centre;
    composer->taken[composer->taken_count++].radius = radius;
}

static bool is_on_floor(const gg_composer *composer, gg_vector at)
{
    return at.x >= 1 && at.y >= 1 && at.x <= composer->floor.width &&
           at.y <= composer->floor.height;
}

/* A candle that would be beyond a wall moves along its beam until it is inside. */
void gg_put_candle(gg_composer *composer, gg_ray ray, double fan, double power, bool is_white)
{
    gg_candles *candles = &composer->made->candles;
    gg_rect floor = composer->floor;
    gg_ray backwards = {ray.origin, gg_scaled(ray.direction, -1)};
    ray = gg_advanced(ray, fmax(-gg_distance_to_wall(composer, backwards, 0.14), 0));
    gg_vector at = in_cells(composer, ray.origin);
    for (int step = 0; composer->is_moved && step < 100 && !is_on_floor(composer, at); step++)
        at = in_cells(composer, gg_advanced(ray, 0.02 * step).origin);
    if (composer->is_moved && !is_on_floor(composer, at))
        at = in_cells(composer, ray.origin);
    gg_candle candle =
        gg_candle_at((gg_vector){gg_clamp(at.x, 1, floor.width), gg_clamp(at.y, 1, floor.height)});
    candle.colour = is_white ? "white" : composer->colours[candles->count % 2];
    candle.is_by_seed = true;
    candle.turn = (int)candles->count;
    candle.power = power == 1 ? NAN : gg_hundredths(power);
    candle.aim = gg_hundredths(degrees_in_room(composer, ray.direction));
    candle.fan = gg_hundredths(fan);
    for (size_t i = 0; i < candles->count; i++)
        if (gg_same_point(candles->items[i].cell, candle.cell))
            return;
    take(composer, ray.origin, 0.25);
    gg_keep_failure(&composer->status, GG_PUSH(composer->pool, candles, candle));
}

static void put(gg_composer *composer, gg_element element)
{
    gg_elements *elements = &composer->made->elements;
    gg_keep_failure(&composer->status, GG_PUSH(composer->pool, elements, element));
}

void gg_put_ellipse(gg_composer *composer, bool is_glass, gg_ray axis, gg_vector radii)
{
    gg_element ellipse = {GG_ELLIPSE, is_glass, .centre = in_cells(composer, axis.origin)};
    ellipse.radii =
        (gg_vector){length_in_cells(composer, radii.x), length_in_cells(composer, radii.y)};
    ellipse.turn =
        radii.x == radii.y ? 0 : gg_hundredths(degrees_in_room(composer, axis.direction));
    put(composer, ellipse);
}

void gg_put_ball(gg_composer *composer, gg_vector centre, double radius)
{
    take(composer, centre, radius);
    gg_put_ellipse(composer, true, (gg_ray){centre, {1, 0}}, (gg_vector){radius, radius});
}

bool gg_try_ball(gg_composer *composer, gg_vector centre, double radius)
{
    bool fits = fabs(centre.x) < composer->length - radius / 2 && fabs(centre.y) < 1 - radius / 2;
    for (int i = 0; i < composer->taken_count; i++)
        fits &= gg_distance(centre, composer->taken[i].centre) >
                radius + composer->taken[i].radius + 0.05;
    if (fits)
        gg_put_ball(composer, centre, radius);
    return fits;
}

void gg_put_arc(gg_composer *composer, gg_ray middle, double radius, double degrees)
{
    double angle = degrees_in_room(composer, middle.direction);
    radius = length_in_cells(composer, radius);
    put(composer, (gg_element){.kind = GG_ARC,
                               .centre = in_cells(composer, middle.origin),
                               .radii = {radius, radius},
                               .from = gg_hundredths(angle - degrees / 2),
                               .to = gg_hundredths(angle + degrees / 2)});
}

void gg_put_points(gg_composer *composer, gg_element_kind kind, bool is_glass,
                   const gg_vector *points, int count)
{
    gg_element element = {kind, is_glass, .count = (size_t)count};
    gg_keep_failure(&composer->status, GG_ALLOCATE(composer->pool, element.points, count));
    if (!element.points)
        return;
    for (int i = 0; i < count; i++)
        element.points[i] = in_cells(composer, points[i]);
    put(composer, element);
}

/* The beam enters half way along a side, and runs parallel to the base. */
gg_ray gg_put_prism(gg_composer *composer, gg_ray beam, double side)
{
    const double half_deviation = 18.59;
    gg_ray inside = {beam.origin, gg_rotated(beam.direction, half_deviation)};
    gg_vector to_apex = gg_rotated(inside.direction, -90);
    gg_vector centre =
        gg_along(gg_advanced(inside, side / 4).origin, to_apex, -side * sqrt(3) / 12);
    double radius = side / sqrt(3);
    gg_vector corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = gg_along(centre, gg_rotated(to_apex, 120.0 * i), radius);
    take(composer, centre, radius * 0.8);
    gg_put_points(composer, GG_POLYLINE, true, corners, 3);
    return (gg_ray){gg_advanced(inside, side / 2).origin,
                    gg_rotated(inside.direction, half_deviation)};
}

gg_ray gg_put_mirror(gg_composer *composer, gg_ray beam, gg_vector onward, double width,
                     double focus)
{
    gg_vector normal = gg_normalised(gg_minus(onward, beam.direction));
    double radius = 2 * focus / gg_dot(normal, onward);
    take(composer, beam.origin, width / 2);
    gg_put_arc(composer, (gg_ray){gg_along(beam.origin, normal, radius), gg_scaled(normal, -1)},
               radius, 57.3 * width / radius);
    return (gg_ray){beam.origin, onward};
}
