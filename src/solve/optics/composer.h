/* What compositions are built with. Here the origin is the room's centre, x runs along its longer
 * side, and y runs from -1 to 1 across it. The seed flips those axes. Angles are degrees. */
#ifndef GG_SOLVE_OPTICS_COMPOSER_H
#define GG_SOLVE_OPTICS_COMPOSER_H

#include "base/random.h"
#include "solve/optics/composition.h"
#include "solve/optics/surface.h"

enum { GG_MOST_BALLS = 32 };

/* The most that `length` can be. The ends of a longer room stay empty. */
#define GG_LONGEST_COMPOSITION 3.6

typedef struct gg_composer {
    gg_composition *made;
    gg_pool *pool;
    gg_random random;
    double length; /* x runs from minus this to this */
    gg_rect floor;
    gg_vector centre, x_axis, y_axis; /* in cells */
    struct {
        gg_vector centre;
        double radius;
    } taken[GG_MOST_BALLS]; /* where gg_try_ball must leave room */
    int taken_count;
    const char *const *colours; /* the two that candles take in turn */
    bool is_moved;    /* the axes have been moved, so the walls are not where `length` says */
    gg_status status; /* the first failure, so that only the end needs a check */
} gg_composer;

gg_composer gg_begin_composing(gg_rect bounds, uint64_t seed, gg_pool *pool, gg_composition *made);

/* Call these once in a statement. C leaves the order of two calls to the compiler. */
double gg_choose_real(gg_composer *composer, double low, double high);
int gg_choose_whole(gg_composer *composer, int low, int high);

gg_vector gg_towards(double degrees);
gg_vector gg_rotated(gg_vector vector, double degrees);

/* How far a ray can go before it is within `margin` of a wall. */
double gg_distance_to_wall(const gg_composer *composer, gg_ray ray, double margin);

/* Without `is_white`, the candle takes one of the seed's colours. */
void gg_put_candle(gg_composer *composer, gg_ray ray, double fan, double power, bool is_white);

void gg_put_ellipse(gg_composer *composer, bool is_glass, gg_ray axis, gg_vector radii);
void gg_put_ball(gg_composer *composer, gg_vector centre, double radius);

/* Puts a ball unless it would touch another, or a candle. Returns whether it did. */
bool gg_try_ball(gg_composer *composer, gg_vector centre, double radius);

/* A mirror whose centre of curvature is the ray's origin, and whose middle the ray points at. */
void gg_put_arc(gg_composer *composer, gg_ray middle, double radius, double degrees);
void gg_put_points(gg_composer *composer, gg_element_kind kind, bool is_glass,
                   const gg_vector *points, int count);

/* Each puts something at the origin of a beam, and returns the beam that leaves it. The prism is
 * at its least deviation, and turns the beam clockwise. The mirror is concave with that `focus`. */
gg_ray gg_put_prism(gg_composer *composer, gg_ray beam, double side);
gg_ray gg_put_mirror(gg_composer *composer, gg_ray beam, gg_vector onward, double width,
                     double focus);

static inline gg_ray gg_advanced(gg_ray ray, double distance)
{
    return (gg_ray){gg_along(ray.origin, ray.direction, distance), ray.direction};
}

static inline gg_ray gg_ray_through(gg_vector from, gg_vector to)
{
    return (gg_ray){from, gg_normalised(gg_minus(to, from))};
}

/* Each adds one kind of composition. beam_layouts.c has those of narrow beams, and
 * caustic_layouts.c those of wide ones. */
typedef void gg_compose_fn(gg_composer *composer);
gg_compose_fn gg_compose_prism, gg_compose_wheel, gg_compose_bench, gg_compose_gallery,
    gg_compose_zigzag, gg_compose_drop, gg_compose_rod;
gg_compose_fn gg_compose_marbles, gg_compose_cup, gg_compose_ripples, gg_compose_rosette,
    gg_compose_lenses;

#endif
