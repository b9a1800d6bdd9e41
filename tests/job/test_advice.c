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

SUITE(CASE(a_wall_of_many_symbols), CASE(a_size_above_a_room_and_tabs_within_one),
      CASE(a_margin_that_is_too_large_is_named), CASE(a_recorded_command_names_its_format),
      CASE(the_ends_of_a_narrow_scale_differ))
