/* Jobs that have the whole screen, frames that come one at a time, and pictures made of characters.
 */
#include "support/testing.h"

#include "base/text/unicode.h"
#include "codec/dots.h"
#include "job/job.h"

#include <unistd.h>

static gg_job *on_terminal(const char *line, const char *input, const char *variable)
{
    gg_job *job = make_job(line, text(input));
    gg_job_set_terminal(job, true, (const char *[]){variable, NULL});
    gg_job_set_terminal_size(job, 40, 12, 400, 240);
    return job;
}

static const char *screen_at(gg_job *job, double seconds)
{
    bytes sent = {0};
    collect(&sent, "", 0);
    assert_int_equal(gg_job_write_screen(job, seconds, &(double){0}, collect, &sent), GG_OK);
    return sent.data;
}

TEST(a_stream_is_cut_where_split_would_cut_it)
{
    static const struct {
        const char *bytes;
        size_t length;
    } cases[] = {{"ab\ncd\n", 0},         {"ab\ncd\n\n", 6},     {"\n\nab\r\n\r\n", 6},
                 {"ab\n  \ncd\n\n", 9},   {"ab\n\ncd\f", 6},     {"\033[2J\033[Hab\n\ncd\n", 0},
                 {"\033[Hab\n\033[H", 6}, {"```\nab\n```\n", 7}, {"\033[0m\n\n", 0},
                 {"ab\n\033[", 0}};
    for (size_t i = 0; i < GG_COUNT(cases); i++)
        assert_int_equal(gg_frame_length(cases[i].bytes, strlen(cases[i].bytes), &(bool){false}),
                         cases[i].length);
}

TEST(a_live_scale_only_grows_unless_a_range_fixes_it)
{
    static const char *const frames[][3] = {{"0,90\n", "90@\n", "90@\n"},
                                            {"0,40\n", "40+\n", "40@\n"},
                                            {"0,180\n", "180@\n", "180@\n"},
                                            {"0,40\n", "40:\n", "40@\n"}};
    for (int is_fixed = 0; is_fixed < 2; is_fixed++) {
        gg_job *previous = NULL;
        for (size_t i = 0; i < GG_COUNT(frames); i++) {
            gg_job *job = make_job(is_fixed ? "render --split --view heat --range 0,45"
                                            : "render --split --view heat",
                                   text(frames[i][0]));
            bytes shown = {0};
            gg_job_follow(job, previous, true);
            assert_int_equal(gg_job_write(job, collect, &shown), GG_OK);
            assert_contains(shown.data, frames[i][1 + is_fixed]);
            gg_job_free(previous);
            previous = job;
        }
        gg_job_free(previous);
    }
}

TEST(a_successor_keeps_the_seed_and_sends_only_what_changed)
{
    gg_job *first = on_terminal("room --random 20x9", NULL, NULL);
    gg_job *second = on_terminal("room --random 20x9", NULL, NULL);
    gg_job_set_full_screen(first, true);
    gg_job_set_full_screen(second, true);
    assert_contains(screen_at(first, 0), "C");
    gg_job_follow(second, first, false);
    gg_job_free(first);
    assert_null(strchr(screen_at(second, 0), 'C'));
    gg_job_free(second);
}

TEST(a_screensaver_fills_the_screen_and_moves_on_to_a_picture_that_is_ready)
{
    static const struct {
        const char *format;
        int width, height;
    } sizes[] = {{"ascii", 40, 12},
                 {"blocks", 40, 24},
                 {"blocks --charset braille", 80, 48},
                 {"kitty", 400, 240},
                 {"sixel", 400, 220}};
    for (size_t i = 0; i < GG_COUNT(sizes); i++) {
        gg_job *job = on_terminal(
            format("room --random auto --seed 4 --view light --animate --loop forever --format %s",
                   sizes[i].format),
            NULL, NULL);
        assert_int_equal(gg_job_motion(job), GG_IS_ENDLESS);
        gg_job_set_full_screen(job, true);
        screen_at(job, 0);
        assert_true(job->still.canvas.width == sizes[i].width &&
                    job->still.canvas.height == sizes[i].height);
        screen_at(job, 10);
        while (!job->screensaver.background.is_done)
            sleep(0);
        screen_at(job, 16);
        screen_at(job, 16);
        assert_contains(gg_message_text(gg_job_note(job, 0)), "--seed 5 ");
        screen_at(job, 26); /* the resize then cancels the picture after that */
        gg_job_set_terminal_size(job, 30, 10, 0, 0);
        screen_at(job, 27);
        assert_contains(gg_message_text(gg_job_note(job, 0)), "--seed 5 ");
        gg_job_free(job);
    }
}

static int count_lines(const char *lines, int *widest)
{
    int count = 0;
    for (*widest = 0; *lines; count++, lines += strcspn(lines, "\n") + 1)
        *widest = gg_max(*widest, (int)strcspn(lines, "\n"));
    return count;
}

TEST(snow_is_text_of_80_by_24)
{
    static const char *const lines[] = {"crystal --scatter 80 --seed 1",
                                        "snowflake 4 --scatter 80 --seed 1"};
    for (size_t i = 0; i < GG_COUNT(lines); i++) {
        const char *snow = output_of(format("%s --text 'Joyeux Noël'", lines[i]), NULL);
        int widest = 0;
        assert_int_equal(count_lines(snow, &widest), 24);
        assert_in_range(widest, 70, 81);
        assert_contains(snow, " Joyeux Noël");
        assert_contains(snow, i ? "x   x" : "\\ /");
        assert_string_not_equal(
            snow, output_of(format("%s --text 'Joyeux Noël' --seed 2", lines[i]), NULL));
        count_lines(output_of(format("%s --columns 30", lines[i]), NULL), &widest);
        assert_in_range(widest, 20, 30);
        gg_job *job = on_terminal(format("%s --animate --format ascii", lines[i]), NULL, NULL);
        screen_at(job, 0);
        assert_true(strlen(screen_at(job, 1)) > 100);
        gg_job_free(job);
    }
    assert_refused("crystal --text A", NULL, GG_BAD_USAGE, "needs a picture");
}

TEST(dots_take_the_shape_and_the_two_colours_of_their_pixels)
{
    const gg_colour red = gg_rgb(0xFF0000);
    const gg_colour navy = gg_rgb(0x000040);
    const gg_colour corner[] = {red, navy, red, navy, navy, navy, navy, navy};
    gg_dotted braille = gg_match_dots(GG_BRAILLE, corner, gg_rgb(0));
    assert_true(braille.code == U'⠃' && gg_same_colour(braille.ink, red) &&
                gg_same_colour(braille.paper, navy));
    const gg_colour left[] = {red, {0}, red, {0}, red, {0}, red, {0}};
    gg_dotted half = gg_match_dots(GG_SEXTANTS, left, gg_rgb(0));
    assert_true(half.code == U'▌' && half.paper.a == 0);
    const gg_colour last[] = {navy, navy, navy, navy, navy, navy, navy, red};
    assert_int_equal(gg_match_dots(GG_SEXTANTS, last, gg_rgb(0)).code,
                     0x1FB1E); /* BLOCK SEXTANT-6 */

    const char *fine =
        output_of("crystal 40 --seed 1 --charset sextant --title Ice --label 40,40=core", NULL);
    assert_true(strstr(fine, "\xF0\x9F\xAC") && strstr(fine, "Ice") && strstr(fine, "core"));
    assert_contains(output_of("crystal 40 --seed 1 --charset braille --color never", NULL),
                    "\xE2\xA2");
    assert_refused("crystal --charset braille --format ascii", NULL, GG_BAD_USAGE, "use -f blocks");
}

TEST(the_linux_console_gets_its_own_colours)
{
    const char *shown =
        finish(on_terminal("crystal 30 --seed 1 --show", NULL, "TERM=linux")).output.data;
    assert_true(!strstr(shown, "8;5;") && !strstr(shown, "8;2;") && !strstr(shown, "[10"));
    assert_contains(shown, "\033[9");
}

TEST(ice_in_256_colours_is_blue_and_grey)
{
    const char *shown = finish(on_terminal("crystal 60 --seed 1 --show", NULL, NULL)).output.data;
    for (const char *code = shown; (code = strstr(code, "8;5;")); code++) {
        long cube = strtol(code + 4, NULL, 10) - 16;
        bool is_grey = cube >= 216 || cube % 43 == 0;
        assert_true(is_grey || (cube % 6 > cube / 36 && cube % 6 >= cube / 6 % 6 &&
                                cube / 6 % 6 >= cube / 36));
    }
}

TEST(a_terminals_limits_are_kept_to)
{
    gg_job *dumb = on_terminal("walk --animate", "66\n@..", "TERM=dumb");
    assert_int_equal(gg_job_prepare(dumb), GG_OK);
    assert_int_equal(gg_job_play_kind(dumb), GG_PLAYS_NOTHING);
    assert_null(strchr(finish(dumb).output.data, '\033'));

    gg_job *pale =
        on_terminal("crystal 20 --seed 1 --show --view outline --bg none", NULL, "COLORFGBG=15;0");
    assert_int_equal(gg_job_prepare(pale), GG_OK);
    assert_true(pale->still.is_dark && pale->still.background.a == 0);
    gg_job_free(pale);

    gg_job *sixel =
        on_terminal("render --split --animate --format sixel", "@  \n\n  @", "COLORFGBG=15;0");
    assert_contains(screen_at(sixel, 0), ";2;0;0;0");
    gg_job_free(sixel);
}

SUITE(CASE(a_stream_is_cut_where_split_would_cut_it),
      CASE(a_live_scale_only_grows_unless_a_range_fixes_it),
      CASE(a_successor_keeps_the_seed_and_sends_only_what_changed),
      CASE(a_screensaver_fills_the_screen_and_moves_on_to_a_picture_that_is_ready),
      CASE(snow_is_text_of_80_by_24), CASE(dots_take_the_shape_and_the_two_colours_of_their_pixels),
      CASE(the_linux_console_gets_its_own_colours), CASE(ice_in_256_colours_is_blue_and_grey),
      CASE(a_terminals_limits_are_kept_to))
