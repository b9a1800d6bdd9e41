#include "support/testing.h"

#include "solve/room/layouts.h"

TEST(each_layout_is_a_closed_room_that_reads_back_the_same)
{
    const char *sizes[] = {"3x3", "4x3", "3x9", "6x6", "12x7", "40x24", "25x61", "200x5", "150x90"};
    for (size_t layout = 0; layout < GG_WORDS; layout++) {
        for (size_t i = 0; i < 6 * GG_COUNT(sizes); i++) {
            outcome made = run(format("room --random %s --layout %s --seed %zu", sizes[i / 6],
                                      gg_layout_name(layout), i),
                               NULL);
            outcome read = run("room", made.output.data);
            assert_true(made.status == GG_OK && read.status == GG_OK);
            assert_string_equal(format("%s%s", made.notes, read.notes), "");
            assert_string_equal(read.output.data, made.output.data);
        }
    }
}

static int count_of(const char *text, char wanted)
{
    int count = 0;
    for (; *text; text++)
        count += *text == wanted;
    return count;
}

TEST(layouts_are_what_their_names_say)
{
    for (int seed = 0; seed < 20; seed++) {
        const char *line = format("room --random 49x29 --seed %d --layout", seed);
        assert_int_equal(count_of(output_of(format("%s lantern", line), NULL), 'C'), 1);
        assert_int_equal(count_of(output_of(format("%s duel", line), NULL), 'C'), 2);
        assert_true(count_of(output_of(format("%s dungeon", line), NULL), '#') >
                    2 * (49 + 29) + 20);
        assert_true(count_of(output_of(format("%s temple", line), NULL), '#') > 8);
        const char *room = output_of(format("%s kaleidoscope", line), NULL);
        for (int i = 0; i < 50 * 29 - 1; i++)
            assert_int_equal(room[i], room[50 * 29 - 2 - i]);
    }
}

static double aspect_of(const char *notes)
{
    char *rest = NULL;
    assert_contains(notes, "--random ");
    double width = strtod(strstr(notes, "--random ") + 9, &rest);
    return width / strtod(rest + 1, NULL);
}

TEST(auto_takes_the_shape_of_the_canvas_and_says_how_to_make_it_again)
{
    for (int seed = 0; seed < 13; seed++) {
        const char *line = format("room --random auto --seed %d", seed);
        outcome text = run(line, NULL);
        assert_in_range(aspect_of(text.notes) * 100, 158, 190);
        assert_in_range(aspect_of(run(format("%s --size 30x60 --png", line), NULL).notes) * 100, 46,
                        58);
        const char *options = strstr(text.notes, "--random");
        assert_string_equal(
            output_of(format("room %.*s", (int)(strstr(options, " makes") - options), options),
                      NULL),
            text.output.data);
    }
    gg_job *job = make_job("room --random auto --show", text(NULL));
    gg_job_set_terminal_size(job, 40, 42, 0, 0);
    assert_in_range(aspect_of(finish(job).notes) * 100, 46, 58);
}

TEST(counts_belong_to_scatter)
{
    assert_contains(run("room --random auto --candle-count 5", NULL).notes,
                    "--layout scatter --candle-count 5 --seed");
    assert_refused("room --random 9x9 --layout duel --candle-count 5", NULL, GG_BAD_USAGE,
                   "needs --layout scatter");
    assert_refused("room --layout duel", "C", GG_BAD_USAGE, "needs --random");
}

SUITE(CASE(each_layout_is_a_closed_room_that_reads_back_the_same),
      CASE(layouts_are_what_their_names_say),
      CASE(auto_takes_the_shape_of_the_canvas_and_says_how_to_make_it_again),
      CASE(counts_belong_to_scatter))
