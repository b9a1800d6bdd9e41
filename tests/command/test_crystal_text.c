#include "support/testing.h"

TEST(text_is_as_wide_as_asked_and_in_proportion)
{
    const int widths[] = {79, 40, 121};
    for (size_t i = 0; i < GG_COUNT(widths); i++) {
        const char *line = output_of(
            format("crystal 40 --habit fern %s", i ? format("--columns %d", widths[i]) : ""), NULL);
        int rows = 0;
        int widest = 0;
        for (; *line; line = strchr(line, '\n') + 1, rows++)
            widest = gg_max(widest, (int)strcspn(line, "\n"));
        assert_in_range(widest, widths[i] - 1, widths[i]);
        /* A hexagon on its point is 2/sqrt(3) as tall as wide, and a character twice. */
        assert_in_range(rows, widths[i] * 577 / 1000 - 1, widths[i] * 577 / 1000 + 2);
    }
}

TEST(json_has_the_mass_in_axial_coordinates)
{
    const char *json = output_of("crystal 3 --habit fern --format json", NULL);
    assert_contains(json, "\"radius\": 3,\n  \"steps\": 29,\n  \"cells\": 25,\n  \"seed\": null,\n"
                          "  \"habit\": \"fern\",\n  \"vapour\": 0.635,\n  \"mass\": [\n"
                          "    [null,null,null,1.68823,null,null,1.68823],\n");
    assert_contains(json, "[1.68823,1.69984,1.73735,1,1.73735,1.69984,1.68823]");
}

static const char *value_of(const char *json, const char *key)
{
    const char *value = strstr(json, key);
    assert_non_null(value);
    value += strlen(key);
    return format("%.*s", (int)strcspn(value, "\"\n"), value);
}

TEST(the_habit_and_vapour_in_json_grow_the_same_crystal_again)
{
    const char *json = output_of("crystal 30 --seed 9007199254740991 --format json", NULL);
    assert_contains(json, "\"seed\": 9007199254740991,");
    assert_string_equal(
        output_of("crystal 30 --seed 9007199254740991", NULL),
        output_of(format("crystal 30 --habit %s --vapour %g", value_of(json, "\"habit\": \""),
                         strtod(value_of(json, "\"vapour\": "), NULL)),
                  NULL));
}

TEST(notes_give_the_seed_and_warn_of_a_stall)
{
    assert_contains(run("crystal 10", NULL).notes, "--seed ");
    assert_string_equal(run("crystal 10 --habit fern", NULL).notes, "");
    outcome starved = run("crystal 10 --habit fern --vapour 0.01", NULL);
    assert_int_equal(starved.status, GG_OK);
    assert_contains(starved.notes, "stalled at radius 0 of 10");
}

TEST(bad_numbers_get_the_valid_range)
{
    assert_refused("crystal 0", NULL, GG_BAD_USAGE, "1 to 1000");
    assert_refused("crystal 1001", NULL, GG_BAD_USAGE, "1 to 1000");
    assert_refused("crystal --vapour 0", NULL, GG_BAD_USAGE, "0.01 to 3");
    assert_refused("crystal --habit 1/1/1/2/1/1", NULL, GG_BAD_USAGE, "gamma from 0 to 1");
    assert_refused("crystal --habit plate,fern@30", NULL, GG_BAD_USAGE, "between 0 and 1");
    assert_refused("crystal --shape dot --png", NULL, GG_BAD_USAGE, "is for snowflake");
    assert_refused("crystal --scatter 9 --seamless --margin 9 --png", NULL, GG_BAD_USAGE,
                   "cannot go");
    assert_refused("crystal --habit holly", NULL, GG_BAD_USAGE, "fern, dendrite");
    assert_refused("crystal --scatter 10001 --png", NULL, GG_BAD_USAGE, "1 to 10000");
    assert_refused("crystal 9 --view outline --size 90x90mm --hole 30mm --format svg", NULL,
                   GG_BAD_USAGE, "from 0 to 17.9mm");
}

SUITE(CASE(text_is_as_wide_as_asked_and_in_proportion),
      CASE(json_has_the_mass_in_axial_coordinates),
      CASE(the_habit_and_vapour_in_json_grow_the_same_crystal_again),
      CASE(notes_give_the_seed_and_warn_of_a_stall), CASE(bad_numbers_get_the_valid_range))
