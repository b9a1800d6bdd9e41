#include "view/flake/snowfall.h"

#include "base/maths.h"
#include "base/random.h"

#include <math.h>

enum { NEAR_TRIES = 60, FAR_TRIES = 6, MOST_NEAR = 60 };

/* Fractions of unit_of(size), which is normally the side of a square with the sky's area. */
static const double largest_radius = 0.2;
static const double smallest_radius = 0.003;
static const double sway = 0.008;
static const double far_fall = 0.3;

static double unit_of(gg_vector size)
{
    return fmin(sqrt(size.x * size.y), 2 * fmin(size.x, size.y));
}

gg_sky gg_make_sky(gg_vector size, gg_rect words, bool is_seamless, bool falls)
{
    gg_sky sky = {size, is_seamless ? size : (gg_vector){0, 0}, words, falls};
    /* The period is taller than the sky, so a flake leaves the picture before it wraps round. */
    if (falls && !is_seamless)
        sky.period.y = size.y + 2.4 * largest_radius * unit_of(size);
    return sky;
}

static double gap(double distance, double period)
{
    distance = fabs(distance);
    return period > 0 ? fmin(distance, fabs(period - distance)) : distance;
}

static double distance_to_text(const gg_sky *sky, gg_vector at, bool to_columns)
{
    gg_rect words = sky->words;
    if (words.width == 0)
        return INFINITY;
    double x = fmax(gap(at.x - words.x - words.width / 2.0, sky->period.x) - words.width / 2.0, 0);
    double y =
        fmax(gap(at.y - words.y - words.height / 2.0, sky->period.y) - words.height / 2.0, 0);
    return to_columns ? x : sqrt(x * x + y * y);
}

/* The largest radius that a flake could have here. */
static double clearance(const gg_sky *sky, gg_vector at, const gg_flake *flakes, int count)
{
    double most = distance_to_text(sky, at, sky->falls); /* a falling flake passes every row */
    for (int i = 0; i < count; i++) {
        double x = gap(at.x - flakes[i].centre.x, sky->period.x);
        double y = gap(at.y - flakes[i].centre.y, sky->period.y);
        most = fmin(most, sqrt(x * x + y * y) - flakes[i].radius);
    }
    return most;
}

/* Tries a few random positions, and puts the flake at the first that has room for it. If none has,
 * the roomiest is used. Returns the clearance at the chosen position. */
static double find_position(const gg_sky *sky, gg_random *random, gg_flake *flake,
                            const gg_flake *others, int count)
{
    double most = -INFINITY;
    double inset = sky->period.x > 0 ? 0 : flake->radius * 0.5;
    for (int tries = flake->is_near ? NEAR_TRIES : FAR_TRIES;
         tries > 0 && most < flake->radius * 1.15; tries--) {
        gg_vector at = {gg_random_real(random, inset, sky->size.x - inset), 0};
        at.y = sky->period.y > 0 ? gg_random_real(random, 0, sky->period.y)
                                 : gg_random_real(random, inset, sky->size.y - inset);
        double room = clearance(sky, at, others, count);
        if (room > most) {
            most = room;
            flake->centre = at;
        }
    }
    return most;
}

void gg_scatter_flakes(const gg_sky *sky, uint64_t seed, gg_flake *flakes, int count)
{
    gg_random random = {seed ^ 0x536E6F77};
    double unit = unit_of(sky->size);
    int near = gg_min(gg_min(count, 8 + count / 18), MOST_NEAR);
    for (int i = 0; i < count; i++) {
        double depth = gg_smoothstep(i, near * 0.5, near + (count - near) * 0.45 + 1);
        gg_flake *flake = &flakes[i];
        *flake = (gg_flake){.is_near = i < near};
        flake->radius =
            unit *
            fmax(largest_radius * gg_pow(1 + i / 3.6, -0.82) * (1 - 0.35 * depth), smallest_radius);
        flake->turn = gg_random_real(&random, 0, 1);
        flake->phase = gg_random_real(&random, 0, 1);
        double room = find_position(sky, &random, flake, flakes, gg_min(i, 4 * MOST_NEAR));
        if (flake->is_near)
            flake->radius =
                gg_clamp(room - (sky->falls ? 2 * sway * unit : 0), 0, flake->radius) * 0.98;
        flake->blur = flake->is_near ? 0 : unit * (0.0013 + 0.002 * depth);
        flake->opacity = flake->is_near ? 1 - 0.15 * i / near : gg_random_real(&random, 0.45, 0.9);
    }
}

static gg_flake dim_near_text(const gg_sky *sky, gg_flake flake)
{
    if (!flake.is_near)
        flake.opacity *= 0.3 + 0.7 * gg_smoothstep(distance_to_text(sky, flake.centre, false), 0,
                                                   2 * flake.radius + sky->words.height / 3.0);
    return flake;
}

/* The near flakes all fall exactly one period in a loop, so they never collide. The far flakes are
 * slower and cannot cover a period in that time, so each fades out and starts again. */
gg_flake gg_flake_at(const gg_sky *sky, gg_flake flake, double moment)
{
    if (!sky->falls)
        return dim_near_text(sky, flake);
    double unit = unit_of(sky->size);
    double life = moment + flake.phase - floor(moment + flake.phase);
    gg_vector swing = gg_unit_vector(life);
    flake.centre.x += sway * unit * swing.x;
    flake.turn += 0.05 * swing.y;
    if (flake.is_near) {
        flake.centre.y += (moment - floor(moment)) * sky->period.y;
    } else {
        flake.centre.y += life * unit * (far_fall + 10 * flake.radius / unit);
        flake.opacity *= gg_smoothstep(fmin(life, 1 - life), 0, 0.2);
    }
    flake.centre.y = fmod(flake.centre.y, sky->period.y);
    return dim_near_text(sky, flake);
}
