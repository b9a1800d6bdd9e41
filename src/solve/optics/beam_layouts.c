/* Compositions of narrow beams. They are frozen, as composition.c says. */
#include "solve/optics/composer.h"

static void put_beam_to(gg_composer *composer, gg_ray arrival, double distance, double fan,
                        bool is_white)
{
    gg_put_candle(composer, gg_advanced(arrival, -distance), fan, 1, is_white);
}

/* A prism's spectrum falls on marbles, or is thrown back by a curved mirror. */
void gg_compose_prism(gg_composer *composer)
{
    int ending = gg_choose_whole(composer, 0, 2);
    gg_ray beam = {{-composer->length * gg_choose_real(composer, 0.45, 0.6), 0}, {1, 0}};
    beam.origin.y = gg_choose_real(composer, -0.2, 0);
    beam.direction = gg_towards(gg_choose_real(composer, -34, -24));
    put_beam_to(composer, beam, 9, gg_choose_real(composer, 3, 5), true);
    beam = gg_put_prism(composer, beam, gg_choose_real(composer, 0.8, 1.05));
    composer->made->dispersion = 4.5;
    double ahead = gg_distance_to_wall(composer, beam, 0.3);
    if (ending == 0) {
        gg_ray far = gg_advanced(beam, ahead * 0.85);
        gg_vector onward = gg_towards(gg_choose_real(composer, -140, -120));
        gg_put_mirror(composer, far, onward, 0.62 * ahead, gg_choose_real(composer, 0.3, 0.45));
        return;
    }
    for (int tries = 0, left = ending == 1 ? 1 : 3; tries < 60 && left > 0; tries++) {
        gg_vector way = gg_rotated(beam.direction, gg_choose_real(composer, -12, 12));
        double distance = ahead * gg_choose_real(composer, 0.45, ending == 1 ? 0.7 : 1);
        double radius = (ending == 1 ? 2.4 : 1) * gg_choose_real(composer, 0.11, 0.17);
        left -= gg_try_ball(composer, gg_along(beam.origin, way, distance), radius);
    }
}

/* Prisms in a ring throw their spectra outwards. */
void gg_compose_wheel(gg_composer *composer)
{
    int count = gg_choose_whole(composer, 5, 8);
    double first = gg_choose_real(composer, 0, 360);
    double slant = gg_choose_real(composer, -5, 20);
    gg_vector centre = {(composer->length - 1) * gg_choose_whole(composer, 0, 1) * 0.6, 0};
    composer->made->dispersion = 3.5;
    for (int i = 0; i < count; i++) {
        gg_vector out = gg_towards(first + 360.0 * i / count);
        gg_ray beam = {gg_along(centre, out, 0.48), gg_rotated(out, slant)};
        put_beam_to(composer, beam, 0.3, 4, true);
        gg_put_prism(composer, beam, fmin(2.4 / count, 0.42));
    }
}

/* Parallel beams go through a lens, a ball and another lens, or back from a mirror. */
void gg_compose_bench(gg_composer *composer)
{
    int count = gg_choose_whole(composer, 5, 8);
    double length = composer->length;
    gg_ray axis = {{0, 0}, gg_towards(gg_choose_real(composer, 4, 22) / length)};
    gg_vector across = gg_perpendicular(axis.direction);
    double height = gg_choose_real(composer, 0.45, 0.6);
    double fan = gg_choose_real(composer, 4.5, 7) / length * 1.7;
    for (int i = 0; i < count; i++) {
        gg_vector start = gg_along(gg_advanced(axis, -0.86 * length).origin, across,
                                   height * (2.0 * i / (count - 1) - 1));
        gg_put_candle(composer, (gg_ray){start, axis.direction}, fan, 1, false);
    }
    double thickness = gg_choose_real(composer, 0.2, 0.34);
    gg_put_ellipse(composer, true, gg_advanced(axis, -0.45 * length),
                   (gg_vector){thickness, height * 1.3});
    if (gg_choose_whole(composer, 0, 1)) {
        gg_put_arc(composer, gg_advanced(axis, 0.9 * length - 1.2), 1.2, 95);
        return;
    }
    gg_put_ball(composer, gg_advanced(axis, 0.3 * length).origin,
                gg_choose_real(composer, 0.25, 0.4));
    gg_put_ellipse(composer, true, gg_advanced(axis, 0.68 * length), (gg_vector){0.12, 0.75});
}

/* In a whispering gallery, each beam stays tangent to one curve as it goes round. */
void gg_compose_gallery(gg_composer *composer)
{
    bool is_round = gg_choose_whole(composer, 0, 2) == 0;
    gg_vector radii = {is_round ? 0.9 : fmin(composer->length * 0.9, 1.9), 0.88 + is_round * 0.02};
    gg_put_ellipse(composer, false, (gg_ray){{0, 0}, {1, 0}}, radii);
    double focus = sqrt(fmax(radii.x * radii.x - radii.y * radii.y, 0));
    double height = gg_choose_real(composer, 0.68, 0.8);
    gg_put_candle(composer, (gg_ray){{0, height}, {1, 0}}, gg_choose_real(composer, 2, 6), 1,
                  false);
    double fan = gg_choose_real(composer, 0.6, 1.4);
    if (focus > 0.5 && gg_choose_whole(composer, 0, 1)) {
        gg_vector at = {-focus * gg_choose_real(composer, 0.5, 0.8), 0};
        gg_put_candle(composer, (gg_ray){at, {0, 1}}, fan * 3, 1, false);
    } else {
        gg_vector at = {0, -gg_choose_real(composer, 0.25, 0.45)};
        gg_put_candle(composer, (gg_ray){at, {1, 0}}, fan, 1.5, false);
    }
}

/* A spectrum zigzags between curved mirrors, which keep drawing it together. */
void gg_compose_zigzag(gg_composer *composer)
{
    double length = composer->length;
    int count = (int)(length * gg_choose_real(composer, 1.9, 2.9));
    gg_ray beam = {{0.5 - length, -0.4}, gg_towards(gg_choose_real(composer, 18, 30))};
    put_beam_to(composer, beam, 9, 5, true);
    beam = gg_put_prism(composer, beam, 0.5);
    composer->made->dispersion = 3.5;
    beam = gg_advanced(beam, (0.72 - beam.origin.y) / beam.direction.y);
    for (int i = 1; i <= count; i++) {
        gg_vector next = {beam.origin.x + (length - 0.1 - beam.origin.x) / (count + 1 - i),
                          i % 2 ? -1 : 1};
        next.y *= gg_choose_real(composer, 0.45, 0.85);
        double distance = gg_distance(beam.origin, next);
        gg_vector onward = gg_ray_through(beam.origin, next).direction;
        beam = gg_put_mirror(composer, beam, onward, 0.75,
                             distance * gg_choose_real(composer, 0.23, 0.29));
        beam.origin = next;
    }
}

/* White beams graze a large drop all round, and each leaves it as a rainbow. */
void gg_compose_drop(gg_composer *composer)
{
    int beams = gg_choose_whole(composer, 3, 6);
    double radius = gg_choose_real(composer, 0.46, 0.56);
    gg_vector centre = {(composer->length - 1) * gg_choose_real(composer, -0.5, 0.5), 0};
    double first = gg_choose_real(composer, 0, 360);
    double incidence = gg_choose_real(composer, 60, 70);
    composer->made->dispersion = gg_choose_whole(composer, 5, 7);
    for (int i = 0; i < beams; i++) {
        double turn = first + 360.0 / beams * i;
        gg_ray beam = {gg_along(centre, gg_towards(turn + 90), radius),
                       gg_towards(turn - 90 + incidence)};
        put_beam_to(composer, beam, 0.46, 5, true);
    }
    gg_put_ball(composer, centre, radius);
}

/* Light is trapped in a winding rod of glass, and sprays from its end. */
void gg_compose_rod(gg_composer *composer)
{
    enum { STEPS = 8, POINTS = 2 * STEPS + 6 };
    double reach = composer->length * 0.72;
    double phase = gg_choose_real(composer, 0, 360);
    double swing = gg_choose_real(composer, 330, 450) * fmin(composer->length / 1.7, 1);
    double height = reach * gg_choose_real(composer, 0.2, 0.27);
    double width = gg_choose_real(composer, 0.11, 0.14);
    gg_vector points[POINTS];
    gg_ray inlet = {{0, 0}, {1, 0}};
    for (int i = 0; i <= STEPS; i++) {
        gg_vector wave = gg_towards(phase + swing * i / STEPS);
        gg_ray axis = {
            {reach * (1.7 * i / STEPS - 1), fmin(height, 0.6) * wave.y},
            gg_normalised((gg_vector){1.7 * reach, fmin(height, 0.6) * wave.x * swing / 57.3})};
        inlet = i == 0 ? axis : inlet;
        points[1 + i] = gg_along(axis.origin, gg_perpendicular(axis.direction), width);
        points[POINTS - 2 - i] = gg_along(axis.origin, gg_perpendicular(axis.direction), -width);
    }
    /* The corners at its two ends. */
    points[0] = points[1];
    points[STEPS + 2] = points[STEPS + 1];
    points[STEPS + 3] = points[STEPS + 4];
    points[POINTS - 1] = points[POINTS - 2];
    gg_put_points(composer, GG_CURVE, true, points, POINTS);
    for (int side = -1; side <= 1; side += 2) {
        gg_ray beam = {inlet.origin,
                       gg_rotated(inlet.direction, side * gg_choose_real(composer, 9, 20))};
        beam.origin = gg_along(beam.origin, gg_perpendicular(inlet.direction), -side * width / 3);
        put_beam_to(composer, beam, 0.3, gg_choose_real(composer, 10, 18), false);
    }
}
