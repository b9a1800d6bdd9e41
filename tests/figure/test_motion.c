/* Timing, loops, and panels as frames. */
#include "support/testing.h"

#include <math.h>

#define ROOM "+-------+\n|C  \\   |\n|       |\n+-------+\n"

static const animation *film_of(const char *line, const char *input)
{
    outcome made = run(format("%s --format apng", line), input);
    assert_int_equal(made.status, GG_OK);
    return decode_strictly(made.output);
}

static double mean_change(picture a, picture b)
{
    int changed = 0;
    for (int i = 0; i < a.width * a.height; i++)
        changed += a.pixels[i] != b.pixels[i];
    return (double)changed / (a.width * a.height);
}

TEST(the_rate_and_the_duration_set_the_frames)
{
    const animation *film = film_of("room --cell-size 4 --fps 10 --duration 2", ROOM);
    assert_int_equal(film->count, 21);
    for (int i = 0; i < 20; i++)
        assert_int_equal(film->milliseconds[i], 100);
    assert_int_equal(film_of("room --cell-size 2 --view light --fps 5 --duration 1", ROOM)->count,
                     5);
    assert_refused("room --animate --fps 50 --duration 600", ROOM, GG_TOO_LARGE, "lower --fps");
    assert_refused("room --png --fps 5", ROOM, GG_BAD_USAGE, "needs --animate");
    assert_refused("room --animate --loop 0", ROOM, GG_BAD_USAGE, "or forever");
}

TEST(a_file_plays_for_ever_unless_it_is_told_a_count)
{
    const char *line = "snowflake 1 --cell-size 1 --animate";
    assert_int_equal(big_endian(find_chunk(run(line, NULL).output, "acTL", 0).data + 4), 0);
    assert_int_equal(
        big_endian(find_chunk(run(format("%s --loop 3", line), NULL).output, "acTL", 0).data + 4),
        3);
}

TEST(growth_is_smooth_and_its_end_leads_back_to_its_start)
{
    const char *lines[][2] = {
        {"snowflake 3 --cell-size 12 --duration 3", NULL},
        {"room --view heat --cell-size 8 --no-legend", ROOM},
        {"render --view heat --cell-size 4 --no-legend", "0123\n4567\n8912\n"}};
    for (size_t i = 0; i < GG_COUNT(lines); i++) {
        const animation *film = film_of(lines[i][0], lines[i][1]);
        picture last = film->frames[film->count - 1];
        double furthest = 0;
        double largest_step = 0;
        for (int frame = 0; frame < film->count; frame++) {
            furthest = fmax(furthest, mean_change(film->frames[frame], last));
            largest_step = fmax(largest_step, mean_change(film->frames[frame],
                                                          frame ? film->frames[frame - 1] : last));
        }
        assert_true(furthest > 0.1 && largest_step < furthest * 0.6);
        assert_same_picture(
            last,
            picture_of(lines[i][0] == lines[0][0] ? "snowflake 3 --cell-size 12" : lines[i][0],
                       lines[i][1]));
    }
}

TEST(a_frame_stores_only_what_changed)
{
    const animation *film =
        film_of("render --split --cell-size 16 --view cells",
                "#.......\n........\n........\n\n#.......\n....#...\n........\n");
    assert_memory_equal(&film->areas[1], (&(gg_rect){64, 16, 16, 16}), sizeof(gg_rect));
}

TEST(panels_are_frames_with_one_scale_and_one_legend)
{
    const char *tables[] = {"1 2\n3 4\n", "1 2\n3 90\n", "1 2\n-5 4\n", "1 2\n3 8\n"};
    const char *line = "render --view heat --cell-size 30 --palette viridis";
    const animation *film =
        film_of(format("%s --split --fps 4", line),
                format("%s\n%s\n%s\n%s", tables[0], tables[1], tables[2], tables[3]));
    assert_int_equal(film->count, 4);
    picture first = picture_of(format("%s --range -5,90", line), tables[0]);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(film->milliseconds[i], 250);
        assert_true(film->frames[i].width == first.width && film->frames[i].height == first.height);
        assert_in_range(largest_difference(film->frames[i],
                                           picture_of(format("%s --range -5,90", line), tables[i])),
                        0, 3);
    }
    film = film_of("render --split --view cells --legend --cell-size 30",
                   "aa\n\nab\n\naa\n\nca\n\naa");
    gg_rect legend = {0, 50, film->still.width, film->still.height - 50};
    for (int i = 1; i < 5; i++)
        assert_true(mean_grey(film->frames[i], legend) == mean_grey(film->frames[0], legend));
    assert_int_equal(film->still.width,
                     picture_of("render --view cells --legend --cell-size 30", "ab\nca").width);
}

TEST(a_frame_of_spaces_keeps_its_place)
{
    const animation *film = film_of("render --split --view cells --cell-size 1",
                                    "\033[2J#\n\n\033[2J\n  #\n\f\n\n\n    #\n");
    assert_true(film->count == 3 && film->still.width == 5 && film->still.height == 3);
    for (int i = 0; i < 3; i++)
        assert_int_not_equal(*pixel(film->frames[i], 2 * i, i), 0xFFFFFFFF);
}

TEST(an_empty_frame_is_a_frame)
{
    const char *line = "render --split --view cells --cell-size 1";
    assert_int_equal(film_of(line, "#\n\f \n\f#\n\f \n")->count, 4);
    assert_int_equal(film_of(line, "# \n  \n\n  \n  \n\n  \n #\n")->count, 3);
    assert_int_equal(film_of(line, "#.\n..\n\033[2A.#\n..\n")->count, 2);
    assert_refused("render --split --animate", "\033[2J\033[2;2HA\033[3;5HB", GG_BAD_INPUT,
                   "capture the screen first");
}

TEST(a_bad_frame_is_named_before_any_output)
{
    assert_refused("room --split --animate", "#C#\n\n#C#\n\n#?C\n\n#C#", GG_BAD_INPUT, "in:5:2");
    assert_refused("snowflake 1 --stamp random --seed 0-10000 --animate", NULL, GG_TOO_LARGE,
                   "10000");
    assert_refused("render --split --animate --fps 1 --duration 1", "a\n\nb", GG_BAD_USAGE,
                   "not both");
    bytes many = {0};
    for (int i = 0; i < 10000; i++)
        collect(&many, i % 2 ? "#.\n\n" : ".#\n\n", 4);
    bytes file =
        finish(make_job("render --split --animate --view cells --cell-size 1", many)).output;
    assert_int_equal(big_endian(find_chunk(file, "acTL", 0).data), 10000);
}

TEST(a_gif_can_be_checked_and_has_limits)
{
    const char *line = "room --view glow --cell-size 6 --duration 0.3 --output a.gif";
    if (!has_feature("gif")) {
        assert_refused(line, ROOM, GG_BAD_USAGE, "libgif-dev");
        return;
    }
    bytes file = run(line, ROOM).output;
    gg_job *job = make_job(line, text(ROOM));
    assert_int_equal(gg_job_check(job, file.data, file.size), GG_OK);
    assert_int_equal(gg_job_set(job, "fg", "red"), GG_OK);
    assert_int_equal(gg_job_check(job, file.data, file.size), GG_DIFFERENT);
    gg_job_free(job);
    assert_refused("render --format gif --size 70000x1", "#", GG_TOO_LARGE, "65535");
}

TEST(a_frame_too_small_for_its_view_is_named_before_any_output)
{
    assert_refused("snowflake 4 --stamp random --seed 2-5 --view outline --size 240x240 --margin 0 "
                   "--hole 40 --animate",
                   NULL, GG_BAD_USAGE, "--hole");
}

SUITE(CASE(a_frame_too_small_for_its_view_is_named_before_any_output),
      CASE(the_rate_and_the_duration_set_the_frames),
      CASE(a_file_plays_for_ever_unless_it_is_told_a_count),
      CASE(growth_is_smooth_and_its_end_leads_back_to_its_start),
      CASE(a_frame_stores_only_what_changed), CASE(panels_are_frames_with_one_scale_and_one_legend),
      CASE(a_frame_of_spaces_keeps_its_place), CASE(an_empty_frame_is_a_frame),
      CASE(a_bad_frame_is_named_before_any_output), CASE(a_gif_can_be_checked_and_has_limits))
