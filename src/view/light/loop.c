/* Moves lamps in an animation. */
#include "base/maths.h"
#include "view/light/lamps.h"

enum { DIRECTIONS = 8, STEPS = 48 };

/* In cells. The least keeps a lamp within its own cell. */
static const double least_travel = 0.3;
static const double clearance = 0.4;

static gg_vector offset_at(gg_vector travel, double moment)
{
    return gg_along(gg_scaled(travel, gg_unit_vector(moment).y), gg_perpendicular(travel),
                    gg_unit_vector(2 * moment).y / 2.5);
}

static bool is_clear(gg_vector start, gg_vector travel, const gg_obstacles *obstacles,
                     const gg_geometry *geometry)
{
    gg_vector before = start;
    for (int step = 1; step <= STEPS; step++) {
        gg_vector at = gg_along(start, offset_at(travel, (double)step / STEPS), 1);
        for (gg_heading corner = GG_NE; corner <= GG_NW; corner += 2)
            if (gg_obstacle_at(obstacles,
                               (gg_point){(int)floor(at.x + clearance * gg_offset(corner).x),
                                          (int)floor(at.y + clearance * gg_offset(corner).y)}))
                return false;
        gg_hit hit = {.distance = INFINITY};
        if (geometry)
            gg_cast(geometry, (gg_ray){before, gg_normalised(gg_minus(at, before))}, &hit,
                    &(int64_t){0});
        if (hit.distance < gg_distance(before, at) + clearance)
            return false;
        before = at;
    }
    return true;
}

gg_vector gg_plan_travel(const gg_lamp *lamp, int index, const gg_obstacles *obstacles,
                         const gg_geometry *geometry)
{
    double first = 0.07 + 0.382 * index;
    double length = gg_clamp(sqrt((double)gg_rect_area(obstacles->bounds)) / 10, 1, 5);
    while (lamp->fan == 0 && length > least_travel) {
        for (int i = 0; i < DIRECTIONS; i++) {
            gg_vector travel = gg_scaled(gg_unit_vector(first + 0.5 * i / DIRECTIONS), length);
            if (is_clear(gg_lamp_position(lamp), travel, obstacles, geometry))
                return travel;
        }
        length *= 0.8;
    }
    return gg_scaled(gg_unit_vector(first),
                     fmin(least_travel, 0.499 - fmax(fabs(lamp->drift.x), fabs(lamp->drift.y))) *
                         0.9);
}

gg_lamp gg_lamp_at_moment(gg_lamp lamp, gg_vector travel, double moment)
{
    if (lamp.fan > 0) {
        lamp.aim += gg_clamp(lamp.fan / 4, 2.5, 12) * gg_unit_vector(moment).y;
        return lamp;
    }
    gg_vector at = gg_along(gg_lamp_position(&lamp), offset_at(travel, moment), 1);
    lamp.cell = (gg_point){(int)floor(at.x), (int)floor(at.y)};
    lamp.drift = (gg_vector){gg_clamp(at.x - lamp.cell.x - 0.5, -0.499, 0.499),
                             gg_clamp(at.y - lamp.cell.y - 0.5, -0.499, 0.499)};
    lamp.aim = 45 * moment;
    return lamp;
}
