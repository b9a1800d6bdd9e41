/* Compositions of wide beams, which curves gather into caustics. They are frozen, as composition.c
 * says. */
#include "solve/optics/composer.h"

/* Marbles lie in the light from two corners. */
void gg_compose_marbles(gg_composer *composer)
{
    const int candles = 2;
    double length = composer->length;
    double fan = gg_choose_real(composer, 18, 32);
    bool is_opposed = gg_choose_whole(composer, 0, 1);
    gg_ray beams[2];
    for (int i = 0; i < candles; i++) {
        gg_vector at = {(i ? 0.9 : -0.9) * length,
                        (i && is_opposed ? 1 : -1) * gg_choose_real(composer, 0.45, 0.8)};
        beams[i] = gg_ray_through(at, (gg_vector){0, -at.y * gg_choose_real(composer, -0.5, 0.4)});
        gg_put_candle(composer, beams[i], fan, 1, false);
    }

    int count = gg_choose_whole(composer, 3, 6);
    for (int tries = 0, placed = 0; tries < 200 && placed < count; tries++) {
        gg_ray beam = beams[tries % candles];
        beam.direction = gg_rotated(beam.direction, fan * gg_choose_real(composer, -0.45, 0.45));
        beam = gg_advanced(beam, length * gg_choose_real(composer, 0.45, 1.35));
        placed += gg_try_ball(composer, beam.origin,
                              gg_choose_real(composer, 0.3, 0.42) / (1 + 0.4 * placed));
    }
}

/* The caustics of a cup: from candles outside an open one, or from one at the rim. */
void gg_compose_cup(gg_composer *composer)
{
    double radius = gg_choose_real(composer, 0.8, 0.92);
    gg_ray axis = {{(composer->length - 1) * 0.8, 0},
                   gg_towards(gg_choose_real(composer, 0, 25) / composer->length)};
    if (gg_choose_whole(composer, 0, 2) == 0) {
        axis = (gg_ray){{axis.origin.x / 2, 0}, gg_towards(gg_choose_real(composer, 100, 260))};
        gg_put_arc(composer, axis, radius, gg_choose_real(composer, 230, 280));
        for (int side = -1; side <= 1; side += 2) {
            gg_ray beam = {axis.origin, gg_rotated(axis.direction, side * 32)};
            beam = gg_advanced(beam, -radius * 0.96);
            beam.direction = gg_rotated(beam.direction, side * gg_choose_real(composer, 15, 45));
            gg_put_candle(composer, beam, gg_choose_real(composer, 25, 50), 1, false);
        }
        return;
    }
    gg_put_arc(composer, axis, radius, gg_choose_real(composer, 170, 200));
    /* A wide beam makes the cusp, and a narrow one is swept round the rim. */
    int hand = gg_choose_whole(composer, 0, 1) ? 1 : -1;
    for (int side = -1; side <= 1; side += 2) {
        gg_vector at = {-composer->length * 0.88, side * gg_choose_real(composer, 0.3, 0.75)};
        double share =
            side > 0 ? gg_choose_real(composer, 1, 1.8) : gg_choose_real(composer, 0.2, 0.6);
        gg_vector target = gg_along(axis.origin, gg_perpendicular(axis.direction),
                                    hand * side * radius * (0.92 - share / 2));
        gg_put_candle(composer, gg_ray_through(at, target),
                      55 * share * radius / gg_distance(at, target), 1, false);
    }
}

/* Light comes through ripples as it does into a pool, or glances off them. */
void gg_compose_ripples(gg_composer *composer)
{
    enum { MOST_CRESTS = 8 * ((int)GG_LONGEST_COMPOSITION + 1) };
    double length = composer->length;
    bool is_glass = gg_choose_whole(composer, 0, 1);
    int count = (int)(length * gg_choose_real(composer, 5, 8));
    double level = is_glass ? -0.25 : 0.8;
    gg_vector points[MOST_CRESTS + 8];
    for (int i = 0; i <= count; i++) {
        double x = (length + 0.1) *
                   (2 * (i + (i % count ? gg_choose_real(composer, -0.2, 0.2) : 0)) / count - 1);
        double height =
            length / count * (is_glass ? 0.42 : 0.14) * gg_choose_real(composer, 0.4, 1);
        points[i] = (gg_vector){x, level + (i % 2 ? height : -height)};
    }
    const gg_vector corners[] = {points[count],
                                 {length + 0.1, 1.2},
                                 {length + 0.1, 1.2},
                                 {-length - 0.1, 1.2},
                                 {-length - 0.1, 1.2},
                                 points[0],
                                 points[0]};
    for (size_t i = 0; i < GG_COUNT(corners); i++)
        points[(size_t)count + 1 + i] = corners[i];
    gg_put_points(composer, GG_CURVE, is_glass, points,
                  count + 1 + is_glass * (int)GG_COUNT(corners));
    for (int side = -1; side <= 1; side += 2) {
        gg_vector at = {side * length * gg_choose_real(composer, 0.3, 0.8), -0.88};
        gg_vector target = {at.x * (is_glass ? 0.6 : 0.35), level};
        gg_put_candle(composer, gg_ray_through(at, target), is_glass ? 85 : 42, 1, false);
    }
}

/* Candles in a ring shine outwards, each through a ball that makes it a ray of the star. */
void gg_compose_rosette(gg_composer *composer)
{
    int count = 2 * gg_choose_whole(composer, 3, 4);
    gg_vector centre = {(composer->length - 1) * gg_choose_real(composer, 0, 0.7), 0};
    double first = gg_choose_real(composer, 0, 360);
    double distance = gg_choose_real(composer, 0.55, 0.66);
    double radius = distance * gg_towards(180.0 / count).y * gg_choose_real(composer, 0.5, 0.7);
    double twist = gg_choose_whole(composer, 0, 2) * 55;
    for (int i = 0; i < count; i++) {
        double turn = first + 360.0 * i / count;
        gg_vector ball = gg_along(centre, gg_towards(turn), distance);
        gg_vector at = gg_along(centre, gg_towards(turn + twist), 0.16 + twist / 900);
        gg_put_candle(composer, gg_ray_through(at, ball), 100 * radius / gg_distance(at, ball), 1,
                      false);
        gg_put_ball(composer, ball, radius);
    }
}

/* One wide beam goes down a row of lenses, which pinch it into a chain of foci. */
void gg_compose_lenses(gg_composer *composer)
{
    double length = composer->length;
    int count = (int)(length * gg_choose_real(composer, 1.15, 1.9)) + 1;
    gg_ray axis = {{0, 0}, gg_towards(gg_choose_real(composer, 10, 32) / length)};
    double pitch = 1.7 * length / (count + 0.3);
    for (int side = -1; side <= 1; side += 2) {
        gg_vector at =
            gg_along(gg_advanced(axis, -0.9 * length).origin, gg_perpendicular(axis.direction),
                     side * gg_choose_real(composer, 0.1, 0.3));
        gg_put_candle(composer, gg_ray_through(at, gg_advanced(axis, pitch - 0.9 * length).origin),
                      40, 1, false);
    }
    for (int i = 1; i <= count; i++) {
        gg_ray lens = gg_advanced(axis, i * pitch - 0.9 * length);
        lens.direction = gg_rotated(lens.direction, gg_choose_real(composer, -14, 14));
        double height = pitch * gg_choose_real(composer, 0.42, 0.58);
        gg_put_ellipse(composer, true, lens,
                       (gg_vector){height * gg_choose_real(composer, 0.45, 0.8), height});
    }
}
