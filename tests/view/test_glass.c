/* Glass, aimed candles and the optics layout, as a user gives them; and the light view's colours.
 */
#include "support/testing.h"

#include "command/room/room.h"
#include "job/job.h"

#define BOX                                                                                        \
    "############\n#          #\n#          #\n#          #\n#          #\n#          "            \
    "#\n############\n"
#define LIT "room --candle 2,3 --png --cell-size 10 "

static gg_rect cell_at(int x, int y)
{
    return (gg_rect){x * 10, y * 10, 10, 10};
}

TEST(shapes_imply_the_light_view_and_belong_to_it)
{
    picture plain = picture_of(LIT "--view light", BOX);
    picture glass = picture_of(LIT "--glass 'circle 6,3,1.5'", BOX);
    assert_same_picture(glass,
                        picture_of(LIT "--glass 'ellipse 6, 3, 1.5, 1.5' --view light", BOX));
    assert_true(largest_difference(plain, glass) > 50);
    picture walled = picture_of(LIT "--mirror '6,0 6,6'", BOX);
    assert_true(mean_grey(walled, cell_at(9, 3)) < mean_grey(walled, cell_at(5, 3)) / 4);
    assert_refused(LIT "--view rays --mirror '1,1 2,2'", BOX, GG_BAD_USAGE,
                   "--mirror needs --view light");
    assert_string_equal(output_of("room --candle 2.4,2.6=white,aim:9,fan:2,power:3", BOX),
                        output_of("room --candle 2,3", BOX));
}

TEST(a_bad_shape_or_candle_is_named)
{
    static const char *const cases[][2] = {
        {"glass 'circle 5,3,0'", "some size"},
        {"glass 'circle 5,3'", "circle X,Y,R"},
        {"glass 'ellipse 5,3,2,-1'", "some size"},
        {"mirror 'arc 5,3,2,10,10'", "two different angles"},
        {"mirror '1,1'", "some size"},
        {"mirror '1,1 1,1'", "some size"},
        {"glass '1,1 4,4'", "not in a line"},
        {"glass '1,1 2,2 3,3'", "not in a line"},
        {"glass '1,1 5,5 5,1 1,5'", "cross itself"},
        {"glass 'curve 1,1 5,5 5,1 1,5'", "cross itself"},
        {"glass '1,1,2 3,3'", "X,Y X,Y"},
        {"mirror '1,1 1e9,2'", "100000"},
        {"candle 3,3=fan:0", "fan is from"},
        {"candle 3,3=power:x", "power is from"},
        {"candle 3,3=red,blue", "power:2,aim:-19"},
        {"candle 3,3=", "power:2,aim:-19"},
    };
    for (size_t i = 0; i < GG_COUNT(cases); i++)
        assert_refused(format(LIT "--%s", cases[i][0]), BOX, GG_BAD_USAGE, cases[i][1]);
    assert_int_equal(run(LIT "--mirror '1,1 5,5 5,1 1,5'", BOX).status, GG_OK);
    gg_job *job = make_job(LIT, text(BOX));
    for (int i = 0; i < 1001; i++)
        gg_job_set(job, i % 2 ? "glass" : "mirror", "circle 5,3,1");
    assert_contains(finish(job).error, "1000 shapes and 10000 points would fit");
    assert_refused("room --random 1025x1024 --layout optics --size 40x40 --png", NULL, GG_TOO_LARGE,
                   "1048576 would fit");
    assert_refused("room --random 11000x11000 --glass 'circle 5,5,2' --size 40x40 --png", NULL,
                   GG_TOO_LARGE, "too large for glass");
}

TEST(an_aimed_candle_implies_the_light_view)
{
    const char *line = "room --random 12x8 --seed 1 --candle 3,3=aim:20 --size 60x40 --png";
    assert_same_picture(decode_png(run(line, NULL).output),
                        decode_png(run(format("%s --view light", line), NULL).output));
}

TEST(a_candle_is_aimed_and_later_words_change_only_their_own)
{
    picture south = picture_of(LIT "--view light --candle 2,3=amber,aim:45,fan:20", BOX);
    assert_true(mean_grey(south, cell_at(4, 5)) > 4 * mean_grey(south, cell_at(4, 1)));
    assert_same_picture(
        south, picture_of(LIT "--view light --candle 2,3=jade,aim:45 --candle 2,3=amber", BOX));
    picture uneven = picture_of(LIT "--view light --palette amber --candle 9,3=power:8", BOX);
    assert_true(mean_grey(uneven, cell_at(9, 1)) > 1.5 * mean_grey(uneven, cell_at(2, 1)));
    const char *figure =
        "gridglow room\nview light\ncell-size 10\ncandle 2,3=jade,aim:45,fan:20\n--\n" BOX;
    assert_same_picture(south, picture_of("draw --png --palette amber", figure));
}

static int count_hues(picture image, int channel)
{
    int count = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        int own = (int)(image.pixels[i] >> (24 - 8 * channel) & 255);
        int rest = (int)((image.pixels[i] >> 24) + (image.pixels[i] >> 16 & 255) +
                         (image.pixels[i] >> 8 & 255)) -
                   own;
        count += own > 100 && own > rest;
    }
    return count;
}

TEST(only_white_light_makes_a_rainbow)
{
    const char *prism = "room --random auto --layout optics --seed 1 --size 320x180 --png";
    picture rainbow = picture_of(prism, NULL);
    for (int channel = 0; channel < 3; channel++)
        assert_true(count_hues(rainbow, channel) > 50);
    assert_int_equal(count_hues(picture_of(format("%s --dispersion 0", prism), NULL), 0), 0);
    assert_true(count_hues(picture_of(format("%s --palette red", prism), NULL), 1) < 5);
}

TEST(every_composition_can_be_read_back)
{
    static const gg_rect sizes[] = {{0, 0, 43, 25}, {0, 0, 31, 31}, {0, 0, 21, 47},
                                    {0, 0, 140, 9}, {0, 0, 5, 5},   {0, 0, 3, 3}};
    for (uint64_t seed = 0; seed < 600 * GG_COUNT(sizes); seed++) {
        gg_pool pool = {0};
        gg_composition made;
        assert_int_equal(gg_compose_optics(sizes[seed / 600],
                                           (int)(seed % 23) < 12 ? (int)(seed % 23) : GG_UNSET,
                                           seed, &pool, &made),
                         GG_OK);
        assert_true(made.candles.count > 0 && made.elements.count > 0);
        for (size_t i = 0; i < made.elements.count; i++) {
            gg_buffer written = {.pool = &pool};
            const char *fault = NULL;
            gg_write_element(&made.elements.items[i], false, &written);
            if (gg_read_element(written.text, made.elements.items[i].is_glass, &pool,
                                &(gg_element){.count = 0}, &fault) != GG_OK)
                fail_msg("seed %d: %s must be %s", (int)seed, written.text, fault);
        }
        gg_pool_free(&pool);
    }
}

TEST(a_saved_composition_draws_the_same_and_has_darkness)
{
    for (int seed = 0; seed < 12; seed++) {
        const char *line =
            format("room --random auto --layout optics --seed %d --size 160x90", seed);
        picture drawn = picture_of(format("%s --png", line), NULL);
        const char *saved = output_of(format("%s --format glow", line), NULL);
        assert_null(strstr(saved, "layout"));
        assert_same_picture(drawn, picture_of("draw --png", saved));
        int dark = 0;
        GG_EACH_POINT (at, ((gg_rect){0, 0, 160, 90}))
            dark += mean_grey(drawn, (gg_rect){at.x, at.y, 1, 1}) < 40;
        assert_in_range(dark, 160 * 90 / 10, 160 * 90 * 19 / 20);
    }
}

static double mean_change(picture a, picture b)
{
    double sum = 0;
    GG_EACH_POINT (at, ((gg_rect){0, 0, a.width, a.height}))
        sum += fabs(mean_grey(a, (gg_rect){at.x, at.y, 1, 1}) -
                    mean_grey(b, (gg_rect){at.x, at.y, 1, 1}));
    return sum / (a.width * a.height);
}

TEST(a_loop_moves_plainly_and_closes_with_no_jolt)
{
    static const char *const rooms[] = {"--seed 209 --view light",
                                        "--seed 209 --view light --spread 9",
                                        "--seed 5 --layout optics"};
    for (size_t i = 0; i < GG_COUNT(rooms); i++) {
        const animation *loop = decode_strictly(
            run(format("room --random auto %s --size 96x54 --animate --duration 2 --fps 16",
                       rooms[i]),
                NULL)
                .output);
        double step = mean_change(loop->frames[0], loop->frames[1]);
        assert_true(mean_change(loop->frames[0], loop->frames[loop->count / 4]) > 6);
        assert_true(mean_change(loop->frames[0], loop->frames[loop->count - 1]) < 1.5 * step);
    }
}

TEST(any_palette_is_as_deep_as_a_seeds_own_and_mirrors_can_be_hidden)
{
    const char *line = "room --random auto --seed 209 --view light --size 160x90 --png";
    const gg_rect all = {0, 0, 160, 90};
    double own = mean_grey(picture_of(line, NULL), all);
    static const char *const palettes[] = {"ice", "ember", "aurora", "#ffb030"};
    for (size_t i = 0; i < GG_COUNT(palettes); i++)
        assert_true(
            fabs(mean_grey(picture_of(format("%s --palette %s", line, palettes[i]), NULL), all) -
                 own) < 15);
    picture hidden = picture_of(LIT "--fg none --mirror '6,0 6,6'", BOX);
    assert_true(mean_grey(hidden, (gg_rect){63, 30, 1, 10}) <=
                mean_grey(hidden, (gg_rect){55, 30, 1, 10}));
}

TEST(a_mirror_stops_at_its_corner)
{
    gg_job *job = make_job("room", text("#######\n#     #\n#  -- #\n# /  C#\n#     #\n#######\n"));
    gg_pool pool = {0};
    gg_obstacles obstacles;
    assert_int_equal(gg_job_prepare(job), GG_OK);
    assert_int_equal(gg_find_obstacles(job->parts->result, &pool, &obstacles), GG_OK);
    assert_int_equal(gg_obstacle_at(&obstacles, (gg_point){3, 2}), GG_BIT(GG_E) | GG_BIT(GG_SW));
    gg_pool_free(&pool);
    gg_job_free(job);
}

TEST(ice_takes_an_exposure_and_a_stall_is_news_only_to_who_chose_it)
{
    const char *line = "crystal 30 --seed 1 --size 80x80 --png";
    const gg_rect all = {0, 0, 80, 80};
    assert_true(mean_grey(picture_of(format("%s --exposure 1", line), NULL), all) >
                1.15 * mean_grey(picture_of(line, NULL), all));
    assert_null(strstr(run("crystal --seed 206", NULL).notes, "stalled"));
    gg_job *job = make_job("crystal 30 --seed 1 --size 3000x3000 --png", text(NULL));
    assert_int_equal(gg_job_prepare(job), GG_OK);
    assert_contains(gg_message_text(gg_job_note(job, 0)), "is another crystal");
    gg_job_free(job);
}

SUITE(CASE(shapes_imply_the_light_view_and_belong_to_it), CASE(a_bad_shape_or_candle_is_named),
      CASE(a_candle_is_aimed_and_later_words_change_only_their_own),
      CASE(an_aimed_candle_implies_the_light_view), CASE(only_white_light_makes_a_rainbow),
      CASE(every_composition_can_be_read_back),
      CASE(a_saved_composition_draws_the_same_and_has_darkness),
      CASE(a_loop_moves_plainly_and_closes_with_no_jolt),
      CASE(any_palette_is_as_deep_as_a_seeds_own_and_mirrors_can_be_hidden),
      CASE(a_mirror_stops_at_its_corner),
      CASE(ice_takes_an_exposure_and_a_stall_is_news_only_to_who_chose_it))
