/* What a message suggests must work the first time. */
#include "support/testing.h"

static const char *suggested(const char *message, const char *option, const char *end)
{
    const char *start = strstr(message, option);
    assert_non_null(start);
    const char *past = strstr(start, end);
    assert_non_null(past);
    return format("%.*s", (int)(past - start), start);
}

TEST(a_wall_of_many_symbols)
{
    const char *room = "################\n#abcdefghijklmn#\n#opqrstuvwxyzAB#\n#......C.......#\n#"
                       "DEFGHIJKLMNOPQ#\n#RSTUVWXYZ01234#\n################";
    assert_int_equal(
        run(format("room %s", suggested(run("room", room).error, "--wall", " or --floor")), room)
            .status,
        GG_OK);
}

TEST(a_size_above_a_room_and_tabs_within_one)
{
    const char *room = "2 3\n.\\.\nC..";
    assert_int_equal(
        run(format("room %s", suggested(run("room", room).error, "--lines", "\n")), room).status,
        GG_OK);
    room = "+-------+\n|\tC\t|\n+-------+";
    assert_contains(run("room", room).notes, "--tabs 4");
    assert_string_equal(run("room --tabs 4", room).notes, "");
}

TEST(a_margin_that_is_too_large_is_named)
{
    assert_refused("render --margin 999999 --png", "a", GG_TOO_LARGE, "--margin alone");
}

TEST(a_recorded_command_names_its_format)
{
    assert_contains(output_of("snowflake 1 --axes --format svg", NULL),
                    "gridglow snowflake 1 --axes --format svg<");
}

TEST(the_ends_of_a_narrow_scale_differ)
{
    const char *blocks =
        output_of("render --view heat --range 1000,1001.5 --format blocks", "1.5,2");
    assert_contains(blocks, "value 1000 ");
    assert_contains(blocks, "1001.5");
}

TEST(an_option_that_has_no_effect_gets_a_note)
{
    const char *jobs[][3] = {
        {"snowflake 3 --paint X=red", NULL, "no cell prints as: 'X'"},
        {"render --seed 3", "a", "--seed has no effect"},
        {"room --view glow --legend", "#C.#", "nothing for --legend"},
        {"room --view cells --fg red", "|C.|", "--fg colours only"},
        {"render --view text --wall a", "a", "letters every character"},
        {"render --key a=A --no-legend", "a", "no effect with --no-legend"},
        {"snowflake 9 --shape lace --cell-size 1", NULL, "so they are squares"},
        {"render --view cells --legend", "abcdefghijklmnopqrstuvwxy", "the first 16 of 25"},
    };
    for (size_t i = 0; i < GG_COUNT(jobs); i++) {
        outcome done = run(format("%s --png", jobs[i][0]), jobs[i][1]);
        assert_int_equal(done.status, GG_OK);
        assert_contains(done.notes, jobs[i][2]);
    }
    assert_string_equal(run("snowflake 3 --paint x=red --shape lace --png", NULL).notes, "");
}

TEST(keys_are_too_many_or_too_long)
{
    gg_job *job = gg_job_new("render");
    for (int i = 0; i <= 100; i++)
        gg_job_set(job, "key", format("k%d=K", i));
    assert_contains(finish(job).error, "too many");
    assert_refused(format("render --key a=%01001d", 0), "a", GG_BAD_USAGE, "too long");
}

TEST(the_walks_of_other_games)
{
    const char *map = "#####\n#@..#\n#...#\n#####\n";
    const char *walked = output_of("walk --moves 662", map);
    assert_string_equal(output_of("walk", format("%s\n>>\nv\n", map)), walked);
    assert_string_equal(output_of("walk --moves →→↓", map), walked);
    outcome titled = run("walk --moves 662", format("%sTitle: One\nAuthor: A\n", map));
    assert_string_equal(titled.output.data, walked);
    assert_contains(titled.notes, "skipped \"Title: One\"");
    assert_string_equal(output_of("walk --moves 6", "^^\n@..\n\n>>"), "^^\n.@.\n\n>>\n");
    assert_refused("walk --moves RRdl", map, GG_BAD_USAGE, "pushes no boxes");
    assert_refused("walk --moves 8", "...\n..^", GG_BAD_INPUT, "--from 2,1");
    assert_contains(run("walk --moves 6", "# # # #\n# @ . #").notes, "--separator space");
}

SUITE(CASE(an_option_that_has_no_effect_gets_a_note), CASE(keys_are_too_many_or_too_long),
      CASE(the_walks_of_other_games), CASE(a_wall_of_many_symbols),
      CASE(a_size_above_a_room_and_tabs_within_one), CASE(a_margin_that_is_too_large_is_named),
      CASE(a_recorded_command_names_its_format), CASE(the_ends_of_a_narrow_scale_differ))
