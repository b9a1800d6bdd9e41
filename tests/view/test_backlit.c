/* The backlit view, gradients, turned flakes, names as seeds, and --text beside a flake. */
#include "support/testing.h"

#define SMALL "crystal 30 --png --size 120x120 "

static int channel(uint32_t colour, int index)
{
    return (int)(colour >> (24 - 8 * index) & 0xFF);
}

static uint64_t seed_of(const char *name)
{
    uint64_t seed = 0;
    assert_true(gg_seed_at(name, 0, &seed));
    return seed;
}

TEST(a_name_is_one_number_in_any_case_and_normal_form)
{
    assert_int_equal(seed_of("Ana"), 2104836174039586);
    assert_int_equal(seed_of("ANA "), seed_of("ana"));
    assert_int_equal(seed_of("Zo\xC3\xAB"), seed_of("ZOE\xCC\x88"));
    assert_int_equal(seed_of("Οδυσσεύς"), seed_of("ΟΔΥΣΣΕΎΣ"));
    assert_int_equal(seed_of("Straße"), seed_of("STRASSE"));
    assert_int_equal(seed_of("한"), seed_of("\xE1\x84\x92\xE1\x85\xA1\xE1\x86\xAB"));
    assert_int_not_equal(seed_of("Zoe"), seed_of("Zoë"));
    size_t length = 0;
    assert_null(gg_seed_name_at("1-2,Anne-Marie ,7", 1, &length));
    assert_memory_equal(gg_seed_name_at("1-2,Anne-Marie ,7", 2, &length), "Anne-Marie", 10);
    assert_int_equal(length, 10);
    assert_refused(SMALL "--seed 2Pac", NULL, GG_BAD_USAGE, "starts with a letter");
    assert_refused(format(SMALL "--seed a%0200d", 0), NULL, GG_BAD_USAGE, "200 bytes");
}

TEST(a_picture_records_the_number_and_not_the_name)
{
    bytes named = run(SMALL "--seed Anne-Marie --embed", NULL).output;
    bytes numbered =
        run(format(SMALL "--seed %llu --embed", (unsigned long long)seed_of("anne-marie")), NULL)
            .output;
    assert_int_equal(named.size, numbered.size);
    assert_memory_equal(named.data, numbered.data, named.size);
    assert_null(strstr(output_of("crystal 9 --seed Ana,Bo --animate --format glow", NULL), "Ana"));
    /* Side by side, the names are titles that the picture shows. */
    bytes sheet = run("crystal 9 --seed Ana,Bo --png", NULL).output;
    assert_same_picture(decode_png(sheet),
                        decode_png(finish(make_job("draw --png", sheet)).output));
}

TEST(the_seed_chooses_the_lighting_and_the_picture_records_it)
{
    uint32_t corners[60];
    int kinds = 0;
    for (int seed = 0; seed < 60; seed++) {
        const char *line = "snowflake 1 --view backlit --png --size 40x40 --seed %d";
        uint32_t middle = *pixel(picture_of(format(line, seed), NULL), 0, 20);
        bool is_new = true;
        for (int i = 0; i < kinds; i++)
            is_new &= abs(channel(corners[i], 0) - channel(middle, 0)) +
                          abs(channel(corners[i], 1) - channel(middle, 1)) +
                          abs(channel(corners[i], 2) - channel(middle, 2)) >
                      70;
        corners[kinds] = middle;
        kinds += is_new;
    }
    assert_true(kinds >= 8);
    outcome made = run("snowflake 2 --view backlit --png", NULL);
    assert_contains(made.notes, "makes this picture again");
    assert_same_picture(decode_png(made.output),
                        decode_png(finish(make_job("draw --png", made.output)).output));
    gg_rect all = {0, 0, 120, 120};
    assert_true(mean_grey(picture_of(SMALL "--view backlit --seed 1 --theme dark", NULL), all) <
                90);
    assert_true(mean_grey(picture_of(SMALL "--view backlit --seed 1 --theme light", NULL), all) >
                110);
}

TEST(a_gradient_shows_behind_every_view_and_has_no_bands)
{
    const char *lines[] = {"crystal 9 --seed 1",
                           "crystal 9 --seed 1 --view backlit",
                           "snowflake 2",
                           "snowflake 2 --view cells",
                           "snowflake 2 --view outline",
                           "room --random 5x5 --seed 1 --view glow",
                           "room --layout empty --view light"};
    for (size_t i = 0; i < GG_COUNT(lines); i++) {
        picture image =
            picture_of(format("%s --png --size 64x512 --bg '#202020,#282828'", lines[i]), NULL);
        for (int y = 0; y < 128; y += 16) /* each step is a quarter of a level */
            assert_float_equal(mean_grey(image, (gg_rect){0, y, 64, 16}), 32 + (y + 8) / 64.0, 0.2);
    }
    /* Empty cells let it through. */
    picture cells = picture_of("render --view cells --png --margin 0 --size 30x30 --bg red,blue",
                               "# #\n   \n# #\n");
    assert_true(channel(*pixel(cells, 15, 0), 0) > 240 && channel(*pixel(cells, 15, 29), 2) > 240);
    const char *svg = output_of("snowflake 2 --format svg --bg red,white/black,blue", NULL);
    assert_contains(svg, "<linearGradient");
    assert_null(strstr(svg, "<image"));
    assert_refused("snowflake 2 --png --bg red,", NULL, GG_BAD_USAGE, "up to 8");
}

TEST(a_flake_turns_under_lamps_that_stay)
{
    picture upright = picture_of(SMALL "--seed 1 --rotate 0", NULL);
    assert_true(largest_difference(upright, picture_of(SMALL "--seed 1 --rotate 30", NULL)) > 100);
    picture sixth = picture_of(SMALL "--seed 1 --rotate 60", NULL);
    GG_EACH_POINT (at, ((gg_rect){0, 0, 6, 6})) {
        gg_rect patch = {at.x * 20, at.y * 20, 20, 20};
        assert_float_equal(mean_grey(upright, patch), mean_grey(sixth, patch), 4);
    }
    /* A square flake stays whole at any angle. */
    picture turned =
        picture_of("snowflake 3 --png --size 90x90 --margin 0 --rotate 45 --bg none", NULL);
    assert_true(count_pixels(turned, (gg_rect){0, 0, 90, 1}, 0) > 70);
    assert_refused(SMALL "--rotate 5 --mark 1,1", NULL, GG_BAD_USAGE, "no cells");
}

TEST(words_at_the_bottom_keep_off_the_flake)
{
    const char *sizes[] = {"200x300", "200x200", "300x200"};
    for (size_t i = 0; i < GG_COUNT(sizes); i++) {
        picture image = picture_of(format("crystal 30 --seed 1 --png --size %s --bg none --fg red "
                                          "--palette blue --text Alice --text-at bottom",
                                          sizes[i]),
                                   NULL);
        int first_red = image.height;
        int last_ice = 0;
        GG_EACH_POINT (at, ((gg_rect){0, 0, image.width, image.height})) {
            uint32_t colour = *pixel(image, at.x, at.y);
            if (channel(colour, 3) > 100 && channel(colour, 2) < 30 && channel(colour, 0) > 200)
                first_red = gg_min(first_red, at.y);
            else if (channel(colour, 3) > 100)
                last_ice = at.y;
        }
        assert_true(last_ice < first_red && first_red < image.height);
    }
}

TEST(the_shadow_of_words_is_smooth_and_faint)
{
    const char *line = "room --layout empty --candle 16,9 --png --size 1280x720";
    picture plain = picture_of(line, NULL);
    picture worded = picture_of(format("%s --text I", line), NULL);
    double before = 0;
    double deepest = 0;
    for (int x = 300; x < 620; x++) {
        gg_rect column = {x, 352, 1, 16};
        double shadow = 1 - mean_grey(worded, column) / mean_grey(plain, column);
        assert_true(fabs(shadow - before) < 0.02);
        deepest = fmax(deepest, before = shadow);
    }
    assert_true(deepest > 0.1 && deepest < 0.5);
}

TEST(fg_and_paint_colour_the_lamps)
{
    const char *line = "snowflake --level 2 --view backlit --seed 1 --size 60x60";
    picture red = picture_of(format("%s --palette red", line), NULL);
    assert_true(largest_difference(red, picture_of(line, NULL)) > 40);
    assert_same_picture(picture_of(format("%s --fg red", line), NULL), red);
    assert_same_picture(picture_of(format("%s --paint x=red", line), NULL), red);
}

TEST(braces_in_a_text_stand_for_the_name_of_its_seed)
{
    const char *line = "crystal --radius 12 --view backlit --size 200x200";
    assert_same_picture(picture_of(format("%s --seed Ana --text {}!", line), NULL),
                        picture_of(format("%s --seed Ana --text Ana!", line), NULL));
    assert_refused(format("%s --seed Ana,Bo --text {} --png", line), NULL, GG_BAD_USAGE, "--each");
}

SUITE(CASE(a_name_is_one_number_in_any_case_and_normal_form),
      CASE(a_picture_records_the_number_and_not_the_name),
      CASE(the_seed_chooses_the_lighting_and_the_picture_records_it),
      CASE(a_gradient_shows_behind_every_view_and_has_no_bands),
      CASE(a_flake_turns_under_lamps_that_stay), CASE(words_at_the_bottom_keep_off_the_flake),
      CASE(the_shadow_of_words_is_smooth_and_faint), CASE(fg_and_paint_colour_the_lamps),
      CASE(braces_in_a_text_stand_for_the_name_of_its_seed))
