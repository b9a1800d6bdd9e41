/* The puzzles' published examples. */
#include "support/testing.h"

static const char *sample(const char *name, const char *ending)
{
    return read_file(format("samples/%s.%s", name, ending)).data;
}

TEST(rooms)
{
    const char *names[] = {
        "alcove",  "alcove-slash", "alcove-low-slash", "alcove-low-backslash", "corner-candle",
        "mirrors", "square"};
    for (size_t i = 0; i < GG_COUNT(names); i++) {
        const char *name = format("room/%s", names[i]);
        assert_string_equal(output_of("room", sample(name, "txt")), sample(name, "out"));
        assert_string_equal(output_of("room", sample(name, "out")), sample(name, "out"));
    }
}

TEST(steps)
{
    const char *names[] = {"step/free", "step/slide", "step/still", "step/walled-in"};
    for (size_t i = 0; i < GG_COUNT(names); i++)
        assert_string_equal(output_of("step", sample(names[i], "txt")), sample(names[i], "out"));
    assert_string_equal(output_of("step --all", sample("step/tie", "txt")),
                        format("%s\n%s", sample("step/tie-b", "out"), sample("step/tie-a", "out")));
}

TEST(snowflakes)
{
    for (int level = 0; level <= 4; level++)
        assert_string_equal(output_of("snowflake", format("%d\n", level)),
                            sample(format("snowflake/level-%d", level), "out"));
    const char *pair = format("snowflake 1 --start '<%s'", sample("snowflake/pair", "txt"));
    assert_string_equal(output_of(pair, NULL), sample("snowflake/pair-level-1", "out"));
    assert_string_equal(output_of(format("%s --view overlap", pair), NULL),
                        sample("snowflake/pair-level-1-overlap", "out"));
}

SUITE(CASE(rooms), CASE(steps), CASE(snowflakes))
