/* --tween, and the one exposure that all frames share. */
#include "support/testing.h"

#include "document/tween.h"
#include "job/job.h"

#define STAGE "room --layout empty --view light --png --size 96x54 "

static animation *frames_of(const char *line)
{
    outcome made = run(line, NULL);
    assert_int_equal(made.status, GG_OK);
    return decode_strictly(made.output);
}

static double grey_of(picture image)
{
    return mean_grey(image, (gg_rect){0, 0, image.width, image.height});
}

/* What an option says at a place among the keyframes. */
static const char *value_at(const char *keyframes, double place, const char *name)
{
    gg_job *job = make_job(format(STAGE "--tween --duration 0.08 %s", keyframes), (bytes){0});
    gg_statements list = {.count = 0};
    assert_int_equal(gg_job_prepare(job), GG_OK);
    assert_int_equal(
        gg_statements_between(&job->tween, place, job->is_cyclic, &job->prepared, &list), GG_OK);
    const char *value = format("%s", gg_find_statement(&list, gg_option_find(name))->value);
    gg_job_free(job);
    return value;
}

TEST(numbers_and_colours_move_and_the_rest_stays)
{
    assert_string_equal(value_at("--next --exposure 2", 0.25, "exposure"), "0.5");
    assert_string_equal(
        value_at("--candle 2,2=amber --next --candle 6,4=power:3,amber", 0.5, "candle"),
        "4,3=power:2,amber");
    assert_string_equal(
        value_at("--glass 'text 9,9,2 R2' --next --glass 'text 9,9,4 R2=rotate:90'", 0.5, "glass"),
        "text 9,9,3 R2=rotate:45");
    assert_string_equal(value_at("--bg black,red --next --bg white,red", 0.5, "bg"), "#636363,red");
    assert_string_equal(value_at("--label 2,2=No.1 --next --label 5,2=No.1", 0.3, "label"),
                        "3,2=No.1");
    /* It comes to rest where it turns back. */
    assert_string_equal(value_at("--next --exposure 1 --next --exposure 0", 0.9, "exposure"),
                        "0.972");
}

TEST(anything_else_is_an_error_at_its_line)
{
    const char *cases[][2] = {{"seed 2", "--seed changes"},
                              {"text b2", "--text changes"},
                              {"glass 1,1 5,1 3,4", "--glass changes"},
                              {"mirror 1,1 5,1", "nothing to match this --mirror"}};
    for (size_t i = 0; i < GG_COUNT(cases); i++) {
        const char *figure = format("gridglow room\nlayout empty\nseed 1\ntext b1\ntween\n"
                                    "glass circle 9,9,2\nnext\n%s\n",
                                    cases[i][0]);
        assert_refused("draw --png", figure, GG_BAD_INPUT, cases[i][1]);
        assert_refused("draw --png", figure, GG_BAD_INPUT, "in:8:");
    }
    assert_refused(STAGE "--tween --seed 1-2 --next", NULL, GG_BAD_USAGE, "one seed");
    assert_refused("room --png --tween --candle 1,1 --next --candle 3,1", "#####\n# # #\n#####\n",
                   GG_BAD_INPUT, "on a wall");
}

#define PRISM "--candle 1,9=white,aim:0,width:1 --glass '16,3 21.196,12 10.804,12'"

TEST(a_loop_closes_and_any_other_ends_on_its_last_panel)
{
    const char *line = STAGE "--tween --fps 4 --duration 1 --dispersion 0 " PRISM
                             " --next --glass '16,3 21.196,12 10.804,12=rotate:%d'";
    animation *loop = frames_of(format(line, 120));
    animation *swing = frames_of(format(line, 90));
    assert_int_equal(loop->count, 4);
    assert_int_equal(loop->milliseconds[3], 250);
    /* Both step by 30 degrees, and differ only in their exposure. */
    for (int i = 0; i < 4; i++)
        assert_true(largest_difference(loop->frames[i], swing->frames[i]) < 40);
    assert_true(largest_difference(loop->frames[0], loop->frames[3]) > 100);
    assert_true(largest_difference(swing->frames[3], swing->still) < 6);
}

TEST(candles_that_cross_keep_shining_in_their_own_colours)
{
    animation *crossing = frames_of(STAGE "--tween --fps 5 --duration 1 --loop 1 --candle 8,9 "
                                          "--candle 24,9 --next --candle 24,9 --candle 8,9");
    assert_float_equal(grey_of(crossing->frames[2]), grey_of(crossing->frames[1]), 8);
    uint32_t first = *pixel(crossing->frames[0], 15, 25);
    uint32_t last = *pixel(crossing->frames[4], 77, 25);
    assert_true(abs((int)(first >> 8 & 0xFF) - (int)(last >> 8 & 0xFF)) < 25);
}

TEST(frames_share_one_exposure)
{
    animation *dimming = frames_of(STAGE "--animate --candle 9,9=power:8 --next --candle 9,9");
    assert_true(grey_of(dimming->frames[0]) > 1.5 * grey_of(dimming->frames[1]));
    /* A second, far candle leaves the light beside the first as it was. */
    animation *joined = frames_of(STAGE "--animate --mirror '16,0 16,19=black' --candle 5,9=amber "
                                        "--next --candle 5,9=amber --candle 25,9=amber,power:30");
    gg_rect left = {0, 0, 30, 54};
    assert_true(mean_grey(joined->frames[1], left) >= mean_grey(joined->frames[0], left) - 0.5);
}

TEST(a_saved_tween_plays_the_same)
{
    const char *line = "room --layout marbles --seed 2 --size 64x36 --tween --fps 3 --duration 1 "
                       "--candle 20,9 --candle 5,5 --next --candle 5,12 --candle 20,3";
    animation *made = frames_of(format("%s --png", line));
    const char *figure = output_of(format("%s --format glow", line), NULL);
    assert_same_picture(made->frames[1],
                        decode_strictly(run("draw --png", figure).output)->frames[1]);
    bytes recorded = run(format("%s --png", line), NULL).output;
    assert_same_picture(
        made->frames[1],
        decode_strictly(finish(make_job("draw --png", recorded)).output)->frames[1]);
}

TEST(keyframes_that_were_held_still_are_saved_as_panels)
{
    const char *figure =
        "gridglow snowflake 1\nview ice\nsize 90x50\ntween\nrotate 0\nnext\nrotate 9\n";
    const char *saved = output_of("draw --no-animate --format glow", figure);
    assert_null(strstr(saved, "tween"));
    assert_same_picture(picture_of("draw", saved), picture_of("draw --no-animate", figure));
    assert_contains(output_of("draw --format glow", figure), "tween");
}

SUITE(CASE(numbers_and_colours_move_and_the_rest_stays),
      CASE(anything_else_is_an_error_at_its_line),
      CASE(a_loop_closes_and_any_other_ends_on_its_last_panel),
      CASE(candles_that_cross_keep_shining_in_their_own_colours), CASE(frames_share_one_exposure),
      CASE(a_saved_tween_plays_the_same), CASE(keyframes_that_were_held_still_are_saved_as_panels))
