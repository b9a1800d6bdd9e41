/* Ice, growth and snowfall. */
#include "support/testing.h"

#include "view/flake/snowfall.h"

#include <math.h>

#define FERN "crystal 40 --habit fern --size 200x200 "

static int count_opaque(picture image)
{
    int count = 0;
    for (int i = 0; i < image.width * image.height; i++)
        count += (image.pixels[i] & 0xFF) > 20;
    return count;
}

TEST(ice_stands_out_from_its_ground_in_each_theme)
{
    picture dark = picture_of(FERN, NULL);
    picture light = picture_of(FERN "--theme light", NULL);
    picture mono = picture_of(FERN "--theme mono", NULL);
    gg_rect arm = {97, 30, 6, 60};
    gg_rect corner = {0, 0, 20, 20};
    assert_true(mean_grey(dark, corner) < 20 && mean_grey(dark, arm) > 70);
    assert_true(mean_grey(light, corner) > 215 && mean_grey(light, arm) < 205);
    assert_int_equal(count_pixels(mono, corner, 0xFFFFFFFF), 400);
    for (int i = 0; i < 200 * 200; i++)
        assert_in_range((mono.pixels[i] >> 24) + 1 - (mono.pixels[i] >> 8 & 0xFF), 0, 2);
}

TEST(ice_takes_the_colours_asked_for)
{
    picture red = picture_of(FERN "--fg red --bg none", NULL);
    assert_same_picture(red, picture_of(FERN "--paint x=red --bg none", NULL));
    assert_same_picture(red, picture_of(FERN "--palette red,red --bg none", NULL));
    assert_int_equal(count_pixels(red, (gg_rect){0, 0, 10, 10}, 0), 100);
    assert_in_range(count_opaque(red), 8000, 25000);
    assert_true(*pixel(red, 100, 50) >> 24 > (*pixel(red, 100, 50) >> 8 & 0xFF));
}

TEST(growth_is_coloured_by_the_time_of_freezing)
{
    picture image = picture_of(FERN "--view growth --palette red,blue --bg black", NULL);
    uint32_t centre = *pixel(image, 100, 97);
    uint32_t tip = *pixel(image, 100, 18);
    assert_true(centre >> 24 > 2 * (centre >> 8 & 0xFF) && (tip >> 8 & 0xFF) > 2 * (tip >> 24));
}

TEST(a_crystal_grows_in_every_frame_and_ends_as_its_still)
{
    const char *views[] = {"ice", "growth"};
    for (size_t i = 0; i < GG_COUNT(views); i++) {
        const char *line = format(FERN "--bg none --view %s", views[i]);
        animation *film =
            decode_strictly(run(format("%s --animate --loop 1 --duration 0.6", line), NULL).output);
        assert_true(film->count >= 15);
        for (int frame = 1; frame < film->count; frame++)
            assert_true(count_opaque(film->frames[frame]) > count_opaque(film->frames[frame - 1]));
        assert_same_picture(film->frames[film->count - 1], picture_of(line, NULL));
    }
}

TEST(near_flakes_keep_clear_of_each_other_and_of_the_words)
{
    enum { COUNT = 300 };
    const gg_rect words = {250, 200, 200, 100};
    for (int trial = 0; trial < 40; trial++) {
        gg_sky sky = gg_make_sky((gg_vector){700, 500}, words, trial % 2, trial / 2 % 2);
        gg_flake flakes[COUNT];
        gg_scatter_flakes(&sky, (uint64_t)trial, flakes, COUNT);
        assert_true(flakes[7].is_near && flakes[0].radius > 4 * flakes[COUNT - 1].radius);
        assert_true(flakes[0].blur == 0 && flakes[COUNT - 1].blur > 0);
        for (int i = 0; flakes[i].is_near; i++) {
            gg_flake own = flakes[i] = gg_flake_at(&sky, flakes[i], trial / 40.0);
            assert_true(hypot(own.centre.x - gg_clamp(own.centre.x, 250, 450),
                              own.centre.y - gg_clamp(own.centre.y, 200, 300)) >= own.radius);
            for (const gg_flake *other = flakes; other < flakes + i; other++)
                assert_true(hypot(own.centre.x - other->centre.x, own.centre.y - other->centre.y) >=
                            own.radius + other->radius);
        }
    }
}

static double difference(picture a, gg_rect in_a, picture b, gg_point in_b)
{
    double sum = 0;
    GG_EACH_POINT (at, in_a)
        sum += fabs(mean_grey(a, (gg_rect){at.x, at.y, 1, 1}) -
                    mean_grey(b, (gg_rect){in_b.x + at.x - in_a.x, in_b.y + at.y - in_a.y, 1, 1}));
    return sum;
}

/* How much more the opposite edges differ than each does from the line inside it. */
static double seam_of(picture image, gg_point across)
{
    gg_rect first = {0, 0, across.x ? 1 : image.width, across.y ? 1 : image.height};
    gg_rect last = first;
    last.x = across.x * (image.width - 1);
    last.y = across.y * (image.height - 1);
    return 2 * difference(image, first, image, (gg_point){last.x, last.y}) /
           (difference(image, first, image, across) +
            difference(image, last, image, (gg_point){last.x - across.x, last.y - across.y}));
}

TEST(seamless_snow_wraps_on_both_axes)
{
    const char *line = "crystal 20 --scatter 150 --size 600x400 --seed 1";
    picture seamless = picture_of(format("%s --seamless", line), NULL);
    picture plain = picture_of(line, NULL);
    for (int axis = 0; axis < 2; axis++) {
        assert_true(seam_of(seamless, (gg_point){axis, !axis}) < 1.3);
        assert_true(seam_of(plain, (gg_point){axis, !axis}) > 2);
    }
}

TEST(snow_falls_in_a_loop_whose_end_leads_to_its_start)
{
    animation *film = decode_strictly(
        run("snowflake 3 --scatter 30 --size 60x40 --seed 1 --animate", NULL).output);
    gg_rect all = {0, 0, 60, 40};
    picture first = film->frames[0];
    double step = difference(first, all, film->frames[1], (gg_point){0, 0});
    double back = difference(first, all, film->frames[film->count - 1], (gg_point){0, 0});
    assert_true(back > 0.7 * step && back < 1.3 * step);
    assert_true(difference(first, all, film->frames[film->count / 2], (gg_point){0, 0}) > 3 * step);
    assert_int_equal(film->milliseconds[film->count - 1], film->milliseconds[0]);
}

SUITE(CASE(ice_stands_out_from_its_ground_in_each_theme), CASE(ice_takes_the_colours_asked_for),
      CASE(growth_is_coloured_by_the_time_of_freezing),
      CASE(a_crystal_grows_in_every_frame_and_ends_as_its_still),
      CASE(near_flakes_keep_clear_of_each_other_and_of_the_words),
      CASE(seamless_snow_wraps_on_both_axes),
      CASE(snow_falls_in_a_loop_whose_end_leads_to_its_start))
