/* Ribbons against physics, and against a plain ray caster that shares no code with them. */
#include "support/testing.h"

#include "solve/optics/ribbons.h"
#include "view/light/ribbon_raster.h"

enum { WIDTH = 40, HEIGHT = 30, SCALE = 10 };

static const double degree = 3.141592653589793 / 180;

typedef struct traced {
    gg_pool pool;
    gg_ribbons ribbons;
} traced;

/* Each shape starts with 'g' for glass or 'm' for a mirror. Mirrors lose nothing. */
static traced trace(const char *const *shapes, gg_point cell, double aim, double fan,
                    double dispersion)
{
    static uint16_t floor[WIDTH * HEIGHT];
    traced made = {.pool.count = 0};
    gg_elements elements = {0};
    gg_geometry geometry;
    assert_int_equal(GG_ALLOCATE(&made.pool, elements.items, 8), GG_OK);
    for (; *shapes; shapes++)
        assert_int_equal(gg_read_element(*shapes + 1, **shapes == 'g', &made.pool,
                                         &elements.items[elements.count++], &(const char *){NULL}),
                         GG_OK);
    assert_int_equal(gg_make_geometry(&(gg_obstacles){{0, 0, WIDTH, HEIGHT}, floor}, &elements,
                                      &made.pool, &geometry),
                     GG_OK);
    gg_lamp lamp = {cell, .strength = 1, aim, fan};
    assert_int_equal(gg_trace_ribbons(&geometry, &lamp, 1,
                                      (gg_optics){1, 0, 45, .dispersion = dispersion}, 30,
                                      &made.pool, &made.ribbons, NULL),
                     GG_OK);
    return made;
}

#define SHAPES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define EACH_RIBBON(ribbon, made)                                                                  \
    for (const gg_ribbon *(ribbon) = (made).ribbons.items;                                         \
         (ribbon) < (made).ribbons.items + (made).ribbons.count; (ribbon)++)

/* In the coordinates that shapes are written in. */
static gg_ray side_of(const gg_ribbon *ribbon)
{
    return (gg_ray){{ribbon->sides[0].origin.x - 0.5, ribbon->sides[0].origin.y - 0.5},
                    {ribbon->sides[0].direction.x, ribbon->sides[0].direction.y}};
}

static double miss(gg_ray ray, gg_vector point)
{
    return fabs(gg_cross(ray.direction, gg_minus(point, ray.origin)));
}

static float *light_of(const traced *made, gg_rect pixels)
{
    gg_spectrum white;
    gg_make_spectrum(gg_rgb(0xFFFFFF), &white);
    float *planes = allocate((size_t)gg_rect_area(pixels), (1 + GG_TINT_PLANES) * sizeof(float));
    gg_pool pool = {0};
    gg_ribbon_groups groups;
    assert_int_equal(gg_group_ribbons(&made->ribbons, &pool, &groups), GG_OK);
    gg_add_ribbons(
        &groups, &white, 1, (gg_pixel_map){{0, 0}, SCALE}, pixels, planes,
        allocate((size_t)gg_rect_area(gg_rect_expand(pixels, 2)), gg_ribbon_scratch(&groups)));
    gg_pool_free(&pool);
    return planes;
}

TEST(an_ellipse_sends_light_from_one_focus_to_the_other)
{
    /* Its foci are 10 from the centre, along 4,3. */
    traced made =
        trace(SHAPES("mellipse 20,15,12.5,7.5,36.86989764584402"), (gg_point){12, 9}, 100, 40, 0);
    int reflected = 0;
    EACH_RIBBON(ribbon, made)
    {
        gg_ray ray = side_of(ribbon);
        bool is_to_second = miss(ray, (gg_vector){28, 21}) < 1e-3;
        assert_true(is_to_second || miss(ray, (gg_vector){12, 9}) < 1e-3);
        reflected += is_to_second && miss(ray, (gg_vector){12, 9}) > 1;
    }
    assert_true(reflected > 20);
    gg_pool_free(&made.pool);
}

/* A ball of radius R has a focal length of 1.5 R, measured from its centre. */
TEST(a_ball_makes_the_image_that_its_focal_length_says)
{
    traced made = trace(SHAPES("gcircle 20,15,4"), (gg_point){2, 15}, 0.05, 0.02, 0);
    double flux = 0;
    EACH_RIBBON(ribbon, made)
    {
        gg_ray ray = side_of(ribbon);
        if (ray.origin.x < 23 || ray.direction.x < 0 || ribbon->flux < made.ribbons.flux / 100)
            continue;
        double crossing = ray.origin.x + (15 - ray.origin.y) * ray.direction.x / ray.direction.y;
        assert_true(fabs(crossing - (20 + 1 / (1 / 6.0 - 1 / 18.0))) < 0.02);
        flux += ribbon->flux;
    }
    assert_true(fabs(flux / made.ribbons.flux - 0.96 * 0.96) < 0.003); /* Fresnel, twice */
    gg_pool_free(&made.pool);
}

#define PRISM "g20,6.679492 26,17.071797 14,17.071797"

/* The mean angle through which the prism turns the light of one part of the spectrum. */
static double deviation(double aim, double dispersion, double from, double to)
{
    traced made = trace(SHAPES(PRISM), (gg_point){12, 14}, aim, 0.01, dispersion);
    double sum = 0;
    double flux = 0;
    EACH_RIBBON(ribbon, made)
    {
        gg_ray ray = side_of(ribbon);
        double place = (ribbon->band.index + 0.5) / ribbon->band.count;
        if (ribbon->medium != GG_IN_AIR || ray.origin.x < 20 || ray.origin.y > 17 || place < from ||
            place > to || ribbon->flux * (float)ribbon->band.count < made.ribbons.flux / 30)
            continue;
        sum += ribbon->flux * (atan2(ray.direction.y, ray.direction.x) / degree - aim);
        flux += ribbon->flux;
    }
    gg_pool_free(&made.pool);
    return sum / flux;
}

TEST(a_prism_has_its_least_deviation_and_parts_the_colours_in_order)
{
    double least = 2 * asin(1.5 * sin(30 * degree)) / degree - 60;
    assert_true(fabs(deviation(-least / 2, 0, 0, 1) - least) < 0.01);
    assert_true(deviation(-least / 2 - 6, 0, 0, 1) > least + 0.2);
    assert_true(deviation(-least / 2 + 6, 0, 0, 1) > least + 0.2);
    double green = deviation(-least / 2, 1, 0.45, 0.49);
    assert_true(fabs(green - least) < 0.1);
    assert_true(deviation(-least / 2, 1, 0, 0.2) < green - 1 &&
                deviation(-least / 2, 1, 0.8, 1) > green + 1);

    gg_spectrum white;
    gg_make_spectrum(gg_rgb(0xFFFFFF), &white);
    assert_true(gg_tint_of(&white, (gg_waveband){1, 10}).red > 0 &&
                gg_tint_of(&white, (gg_waveband){8, 10}).blue > 0);
    gg_tint middle = gg_tint_of(&white, (gg_waveband){4, 10});
    assert_true(middle.red < 0 && middle.blue < 0);
    gg_tint whole = white.sums[GG_SPECTRUM_STEPS];
    assert_true(fabsf(whole.amount - 1) + fabsf(whole.red) + fabsf(whole.blue) < 1e-4);
}

TEST(all_the_light_reaches_a_wall)
{
    const char *const *rooms[] = {SHAPES("gcircle 20,15,5"), SHAPES(PRISM, "marc 20,15,14,-40,40"),
                                  SHAPES("garc 20,15,6,90,270"),
                                  SHAPES("gcurve 14,10 24,8 27,17 20,15 15,21",
                                         "gellipse 24,12,6,2,40", "mcurve 30,3 34,9 31,15 35,25")};
    for (size_t i = 0; i < 2 * GG_COUNT(rooms); i++) {
        traced made = trace(rooms[i / 2], (gg_point){4, 13}, 5, i % 2 ? 60 : 0, (double)(i % 2));

        assert_true(fabs(made.ribbons.absorbed + made.ribbons.faint + made.ribbons.lost - 1) <
                        0.004 &&
                    made.ribbons.faint < 0.04);
        gg_pool_free(&made.pool);
    }
}

TEST(a_closed_mirror_around_glass_ends)
{
    traced made = trace(SHAPES("mcircle 20,15,12", "gcircle 23,15,4"), (gg_point){14, 12}, 0, 0, 1);
    assert_true(made.ribbons.lost > 0.5 && made.ribbons.count < 420000);
    gg_pool_free(&made.pool);
}

TEST(overlapping_and_touching_glass_is_one_piece)
{
    const gg_rect pixels = {0, 0, WIDTH * SCALE, HEIGHT * SCALE};
    const char *const *same[] = {
        SHAPES("g10,10 30,10 30,20 10,20"),
        SHAPES("g10,10 22,10 22,20 10,20", "g30,10 18,10 18,20 30,20"),
        SHAPES("g10,10 20,10 20,20 10,20", "g20,10 30,10 30,20 20,20", "gcircle 20,15,3")};
    const float *first = NULL;
    for (size_t i = 0; i < GG_COUNT(same); i++) {
        traced made = trace(same[i], (gg_point){3, 4}, 30, 50, 0);
        const float *light = light_of(&made, pixels);
        double gap = 0;
        double sum = 0;
        first = first ? first : light;
        for (int at = 0; at < gg_rect_area(pixels); at++) {
            gap += fabsf(light[at] - first[at]);
            sum += first[at];
        }
        assert_true(sum > 0 && gap < 0.01 * sum);
        gg_pool_free(&made.pool);
    }
}

/* Follows one ray through a ball at 22,14 of radius 6, and adds its path to each cell. At the glass
 * it goes one way, by chance. */
static void cast(gg_random *random, double angle, double *cells)
{
    const double step = 0.02;
    gg_vector at = {6.5, 11.5};
    gg_vector way = {cos(angle), sin(angle)};
    bool is_inside = false;
    while (at.x > 0 && at.y > 0 && at.x < WIDTH && at.y < HEIGHT) {
        cells[(int)at.y * WIDTH + (int)at.x] += step * (is_inside ? 1.3 : 1);
        gg_vector next = gg_along(at, way, step);
        gg_vector out = gg_minus(next, (gg_vector){22.5, 14.5});
        if ((gg_length_of(out) < 6) == is_inside) {
            at = next;
            continue;
        }
        gg_vector normal = gg_scaled(gg_normalised(out), is_inside ? 1 : -1);
        double incidence = asin(gg_cross(normal, way));
        double bent = asin(sin(incidence) * (is_inside ? 1.5 : 1 / 1.5));
        double s = sin(incidence - bent) / sin(incidence + bent);
        double p = tan(incidence - bent) / tan(incidence + bent);
        bool passes = gg_random_real(random, 0, 1) > (s * s + p * p) / 2;
        way = passes ? gg_along(gg_scaled(normal, cos(bent)), gg_perpendicular(normal), sin(bent))
                     : gg_along(way, normal, -2 * fabs(cos(incidence)));
        at = passes ? next : at;
        is_inside ^= passes;
    }
}

TEST(the_picture_is_that_of_a_plain_ray_caster)
{
    enum { RAYS = 20000 };
    const gg_rect pixels = {0, 0, WIDTH * SCALE, HEIGHT * SCALE};
    double *cells = allocate((size_t)WIDTH * HEIGHT, sizeof *cells);
    gg_random random = {1};
    for (int i = 0; i < RAYS; i++)
        cast(&random, (10 + 70 * ((i + 0.5) / RAYS - 0.5)) * degree, cells);
    traced made = trace(SHAPES("gcircle 22,14,6"), (gg_point){6, 11}, 10, 70, 0);
    const float *light = light_of(&made, pixels);
    double gap = 0;
    double sum = 0;
    GG_EACH_POINT (cell, ((gg_rect){0, 0, WIDTH, HEIGHT})) {
        double mean = 0;
        GG_EACH_POINT (at, ((gg_rect){cell.x * SCALE, cell.y * SCALE, SCALE, SCALE}))
            mean += light[gg_rect_index(pixels, at)] / (SCALE * SCALE);
        gap += fabs(mean - cells[cell.y * WIDTH + cell.x] * 70 * degree / RAYS);
        sum += mean;
    }
    assert_true(gap < 0.02 * sum);
    gg_pool_free(&made.pool);
}

TEST(a_pixel_has_the_same_light_in_any_rectangle)
{
    const gg_rect whole = {0, 0, WIDTH * SCALE, HEIGHT * SCALE};
    const gg_rect part = {203, 131, 77, 19};
    traced made = trace(SHAPES("gcircle 22,14,6", "m30,3 36,27"), (gg_point){6, 11}, 10, 70, 3);
    const float *all = light_of(&made, whole);
    const float *some = light_of(&made, part);
    GG_EACH_POINT (at, part)
        assert_true(all[gg_rect_index(whole, at)] == some[gg_rect_index(part, at)]);
    gg_pool_free(&made.pool);
}

TEST(a_speck_between_two_rays_still_casts_its_shadow)
{
    for (int i = 0; i < 20; i++) {
        traced made = trace(SHAPES(format("mcircle 30,%d.%d,0.02", 10 + i / 2, i * 37 % 100)),
                            (gg_point){2, 15}, 0, 0, 0);
        bool ends_there = false;
        EACH_RIBBON(ribbon, made)
        ends_there |=
            fabs(ribbon->ends[1].point.x - 30.5) < 0.03 && fabsf(ribbon->ends[1].point.y - 15) < 7;
        assert_true(ends_there);
        gg_pool_free(&made.pool);
    }
}

SUITE(CASE(a_speck_between_two_rays_still_casts_its_shadow),
      CASE(an_ellipse_sends_light_from_one_focus_to_the_other),
      CASE(a_ball_makes_the_image_that_its_focal_length_says),
      CASE(a_prism_has_its_least_deviation_and_parts_the_colours_in_order),
      CASE(all_the_light_reaches_a_wall), CASE(a_closed_mirror_around_glass_ends),
      CASE(overlapping_and_touching_glass_is_one_piece),
      CASE(the_picture_is_that_of_a_plain_ray_caster),
      CASE(a_pixel_has_the_same_light_in_any_rectangle))
