/* The syntax of a .glow file, and what applies when one is drawn. */
#include "support/testing.h"

#define ROOM "+-----+\n|C  \\ |\n|     |\n+-----+\n"
#define FIGURE "gridglow room\ntitle A room\ncell-size 12\nlabel 1,1=It's here\n--\n" ROOM

static picture wanted(void)
{
    gg_job *job = make_job("room --png --title 'A room' --cell-size 12", text(ROOM));
    gg_job_set(job, "label", "1,1=It's here");
    return drawing_of(job);
}

static const char *with_line_ends(const char *lines, const char *indent, const char *end)
{
    const char *all = "";
    for (size_t length = 0; *lines; lines += length + 1) {
        length = strcspn(lines, "\n");
        all = format("%s%s%.*s%s", all, indent, (int)length, lines, end);
    }
    return all;
}

TEST(every_spelling_draws_the_same)
{
    const char *figures[] = {
        FIGURE,
        "\xEF\xBB\xBF" FIGURE,
        with_line_ends(FIGURE, "", "\r\n"),
        with_line_ends(FIGURE, "", "\r"),
        with_line_ends(FIGURE, "    ", "  \n"),
        with_line_ends(FIGURE, "\t", "\n"),
        "\n# A comment\ngridglow  room\n\n  # Another\n--title=A room\n cell-size: 12 \n"
        "label\t\"1,1=It's here\"\n--\n" ROOM,
        "gridglow room a\ntitle B\ntitle A room\ncell-size 12\nlabel 1,1=It's here\n-- a --\n" ROOM,
        "gridglow room\nlines 2-5\naxes\nno-axes\ntitle A room\ncell-size 12\nlabel 1,1=It's here\n"
        "---\n--\n" ROOM "x\n",
    };
    for (size_t i = 0; i < GG_COUNT(figures); i++)
        assert_same_picture(picture_of("draw --png", figures[i]), wanted());
    bytes wide = {allocate(2, sizeof FIGURE), 2 * sizeof FIGURE};
    wide.data[0] = '\xFF';
    wide.data[1] = '\xFE';
    for (size_t i = 0; i + 1 < sizeof FIGURE; i++)
        wide.data[2 + 2 * i] = FIGURE[i];
    assert_same_picture(drawing_of(make_job("draw", wide)), wanted());
}

TEST(a_value_is_kept_to_the_end_of_its_line)
{
    const char *values[][2] = {{"title = x", "= x"},         {"title=: x # y", ": x # y"},
                               {"title \" x \"", " x "},     {"title \"\"x\"\"", "\"x\""},
                               {"title \"x\" y", "\"x\" y"}, {"title \"", "\""}};
    for (size_t i = 0; i < GG_COUNT(values); i++)
        assert_contains(
            output_of("draw --format svg", format("gridglow snowflake 1\n%s\n", values[i][0])),
            format("<title>%s</title>", values[i][1]));
}

TEST(the_format_is_never_the_files_to_choose)
{
    const char *flake = output_of("snowflake 2", NULL);
    assert_string_equal(output_of("draw", "gridglow snowflake -2\n"), flake);
    assert_string_equal(output_of("draw", "gridglow snowflake\nanimate\nfps 5\n--\n-2\n"), flake);
    assert_string_equal(output_of("draw", "gridglow snowflake 2\nview ice\npalette ice\nsize 90\n"),
                        flake);
    assert_string_equal(output_of("draw", "gridglow room\nview rays\ntitle T\n--\n" ROOM),
                        output_of("room --view rays", ROOM));
    const char *moving = "gridglow snowflake 2\nanimate\nduration 0.1\ncell-size 2\n";
    assert_true(decode_strictly(run("draw --png", moving).output)->count > 1);
    assert_int_equal(
        decode_strictly(run("draw --png --view cells --no-animate", moving).output)->count, 0);
    assert_contains(output_of("draw --format svg", moving), "<svg");
    assert_contains(output_of("draw --format json", FIGURE), "\"rays\"");
}

TEST(errors_give_the_line_of_the_figure)
{
    const char *cases[][2] = {
        {"+--+\n", "in:1: a figure starts with a line such as 'gridglow room'"},
        {"gridglow rom\n", "in:1: the command cannot be 'rom'"},
        {"gridglow draw\n", "in:1: the command cannot be 'draw'"},
        {"gridglow room --view heat\n", "in:1: put each option on a line of its own"},
        {"gridglow room\n\ntitel x\n",
         "in:3: unknown option 'titel', unless a newer gridglow knows it; did you mean title?"},
        {"gridglow room\ncmap jet\n", "in:2: unknown option 'cmap'; use 'palette viridis'"},
        {"gridglow room\nsave a.png\n", "give --output picture.png on the command line"},
        {"gridglow room\nsparkle 3\n", "in:2: unknown option 'sparkle'; a newer gridglow may"},
        {"gridglow room\nsize big\n", "in:2: --size cannot be 'big'"},
        {"gridglow room\nview ice\n", "in:2: --view cannot be 'ice' for room"},
        {"gridglow room\nmoves 66\n", "in:2: --moves is for walk, not for room"},
        {"gridglow room\naxes yes\n", "in:2: --axes takes no value"},
        {"gridglow room\ntitle\n", "in:2: --title needs a value"},
        {"gridglow room\n" ROOM, "in:2: this line does not start with an option's long name"},
        {"gridglow room\n", "in:1: the figure has no input"},
        {"gridglow room\n-- a --\nx\n-- a --\ny\n", "in:4: this part has the same name"},
        {"gridglow room\nlabel 1,1=a\nlabel 30,1=b\n--\n" ROOM, "in:3: --label reaches 30,1"},
        {"gridglow room\ncandle 3,10\ncandle 3,1\n--\n" ROOM, "in:2: --candle 3,10 is off the map"},
        {"gridglow room\nview heat # warm\n", "a comment needs a line of its own"},
        {"gridglow room\n-- a --\n" ROOM, "add the line 'input a'"},
        {"  gridglow room\n  lines 2-\n  --\n  x\n  +--+\n  |Cx|\n  +--+\n", "in:6:5: 'x' is not"},
    };
    for (size_t i = 0; i < GG_COUNT(cases); i++)
        assert_refused("draw --png", cases[i][0], GG_BAD_INPUT, cases[i][1]);
    assert_contains(run("draw", "gridglow snowflake 1\ntitle 'A'\n").notes,
                    "in:2: note: these quotes");
    assert_refused("draw --moves 6", FIGURE, GG_BAD_USAGE, "--moves is for walk");
    assert_refused("draw --view rays --values --png", FIGURE, GG_BAD_USAGE,
                   "--values needs --view heat");
    assert_refused("draw --next", FIGURE, GG_BAD_USAGE, "--next cannot follow draw");
    assert_contains(run("draw", FIGURE "-- b --\nx\n").notes,
                    "in:10: note: nothing uses the part 'b'");
}

TEST(panels_inherit_and_the_command_line_holds_for_all)
{
    const char *figure = "gridglow render\nview heat\ninput a\noverlay o\ntitle A\nnext\ninput b\n"
                         "no-overlay\nview tiles\n-- a --\n1,2\n-- o --\n.x\n-- b --\n#.\n";
    const char *command = "render --png --view heat --overlay '<.x' --title A --cell-size 20 %s "
                          "--next '<#.' --no-overlay --view tiles";
    assert_same_picture(picture_of("draw --png --cell-size 20 --values --gridlines", figure),
                        picture_of(format(command, "--values --gridlines"), "1,2"));
    assert_same_picture(picture_of("draw --png --cell-size 20 --input '<3,4'", figure),
                        picture_of(format(command, ""), "3,4"));
    assert_string_equal(run("draw --input '<3,4'", figure).notes, "");
    assert_refused("draw --png --text-at top", figure, GG_BAD_USAGE, "--text-at needs --text");
}

TEST(a_name_is_a_part_before_a_built_in)
{
    assert_string_equal(output_of("draw", "gridglow snowflake 2\nstamp coral\n"),
                        output_of("snowflake 2 --stamp coral", NULL));
    assert_string_equal(output_of("draw", "gridglow snowflake 2\nstamp coral\n-- coral --\nxxx\n"),
                        output_of("snowflake 2 --stamp '<xxx'", NULL));
}

TEST(a_random_room_keeps_the_shape_of_its_stored_size)
{
    const char *figure = "gridglow room\nrandom auto\nseed 5\nsize 90x200\n";
    const char *tall = output_of("room --random auto --seed 5 --size 90x200 --format glow", NULL);
    assert_string_equal(output_of("draw", figure), output_of("draw", tall));
    assert_string_equal(strstr(output_of("draw --size 300x100 --format glow", figure), "\n--"),
                        strstr(tall, "\n--"));
    assert_string_equal(run("draw", figure).notes, "");
}

TEST(seeds_may_be_a_list)
{
    const uint64_t wanted_seeds[] = {3, 7, 20, 21, 22};
    uint64_t seed = 0;
    for (size_t i = 0; i < GG_COUNT(wanted_seeds); i++) {
        assert_true(gg_seed_at("3,7,20-22", i, &seed));
        assert_int_equal(seed, wanted_seeds[i]);
    }
    assert_false(gg_seed_at("3,7,20-22", 5, &seed));
    assert_string_equal(
        output_of("room --random 9x5 --seed 7,3", NULL),
        output_of("room --random 9x5 --seed 7 --title 7 --next --seed 3 --title 3", NULL));
    const char *bad[] = {"3,", ",3", "3,,4", "4-3,5", "1,-2"};
    for (size_t i = 0; i < GG_COUNT(bad); i++)
        assert_refused(format("crystal --seed %s", bad[i]), NULL, GG_BAD_USAGE, "a list such as");
}

SUITE(CASE(every_spelling_draws_the_same), CASE(a_value_is_kept_to_the_end_of_its_line),
      CASE(the_format_is_never_the_files_to_choose), CASE(errors_give_the_line_of_the_figure),
      CASE(panels_inherit_and_the_command_line_holds_for_all),
      CASE(a_name_is_a_part_before_a_built_in),
      CASE(a_random_room_keeps_the_shape_of_its_stored_size), CASE(seeds_may_be_a_list))
