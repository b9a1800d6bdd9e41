/* A snowflake's level, start and stamp. */
#include "support/testing.h"

static const char *start_of(const char *file)
{
    return output_of(format("snowflake 0 --start '<%s'", file), NULL);
}

TEST(the_level_is_one_integer)
{
    assert_string_equal(output_of("snowflake", " +01 \n"), output_of("snowflake 1", NULL));
    assert_memory_equal(run("snowflake", "-1").output.data, "\x89PNG", 4);
    assert_string_equal(output_of("snowflake --format ascii", "-1"),
                        output_of("snowflake 1", NULL));
    const char *wrong[][2] = {{"3.5", "1:2"}, {"1e3", "1:2"}, {"3 4", "1:2"},
                              {"abc", "1:1"}, {"-", "1:1"},   {"3\n4", "2:1"}};
    for (size_t i = 0; i < GG_COUNT(wrong); i++)
        assert_refused("snowflake", wrong[i][0], GG_BAD_INPUT,
                       format("in:%s: the level must be", wrong[i][1]));
}

TEST(a_drawing_is_cut_to_its_cells_and_keeps_blank_lines)
{
    assert_string_equal(start_of("....\n..#.\n\n.o é\n"), " x\n\nx x\n");
    assert_string_equal(start_of("!!\n.!\n"), "xx\n x\n");
    assert_string_equal(start_of("!!!\n!x!\nx"), "xxx\nxxx\nx\n");
    assert_string_equal(start_of("type octile\nheight 1\nwidth 3\nmap\n@.@"), "x x\n");
    assert_refused("snowflake 1 --start '<. .'", NULL, GG_BAD_INPUT, "no cell");
}

TEST(life_files)
{
    assert_string_equal(start_of("!\n!Name: Two\n.o\n"), "x\n");
    assert_string_equal(start_of("!*!\n*"), "xxx\nx\n");
    assert_string_equal(start_of("!Name: Two\n!\n.O\n\nO\n"), " x\n\nx\n");
    assert_string_equal(start_of("#C A glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n3o"),
                        " x\n  x\nxxx\n");
    assert_string_equal(start_of("x=1,y=1\no3$\n1\n2o"), "x\n\n\nxxxxxxxxxxxx\n");
    assert_string_equal(start_of("x = 4, y = 1\nA.2pB!"), "x xx\n");
    assert_refused("snowflake 0 --start '<x = 1, y = 1\no?!'", NULL, GG_BAD_INPUT,
                   "start:2:2: '?'");
    assert_refused("snowflake 0 --start '<x = 1, y = 1\n99999999999999999999o!'", NULL,
                   GG_TOO_LARGE, "would fit");
}

TEST(a_stamp_keeps_its_indent_and_its_empty_bottom_row)
{
    assert_string_equal(output_of("snowflake 3 --stamp '<x\nxx'", NULL),
                        output_of("snowflake 3", NULL));
    assert_string_equal(output_of("snowflake 1 --stamp '< x'", NULL), " x\n    x\n  x\nx\n   x\n");
    assert_string_equal(output_of("snowflake 1 --stamp '<x\n.'", NULL),
                        "   x\nx\n  x\n    x\n x\n");
    assert_string_equal(output_of("snowflake 2 --stamp '<.xx\n..x\nx..'", NULL),
                        output_of("snowflake 2 --stamp weave", NULL));
    assert_string_equal(output_of("snowflake 2 --stamp '<x' --stamp beta", NULL),
                        output_of("snowflake 2", NULL));
}

TEST(growth_as_text_is_the_last_digit_of_each_birth)
{
    assert_string_equal(output_of("snowflake 1 --view growth", NULL),
                        " 1 1\n11 11\n  0\n11 11\n 1 1\n");
    assert_string_equal(output_of("snowflake 11 --view growth --crop 0,21,5,1", NULL), "11 09\n");
}

TEST(a_block_with_no_place_is_at_the_origin)
{
    assert_string_equal(
        output_of("snowflake --level 1 --start '<#Life 1.05\n#P\n**\n#P 3 0\n*'", NULL),
        output_of("snowflake --level 1 --start '<#Life 1.05\n#P 0 0\n**\n#P 3 0\n*'", NULL));
}

SUITE(CASE(a_block_with_no_place_is_at_the_origin), CASE(the_level_is_one_integer),
      CASE(a_drawing_is_cut_to_its_cells_and_keeps_blank_lines), CASE(life_files),
      CASE(a_stamp_keeps_its_indent_and_its_empty_bottom_row),
      CASE(growth_as_text_is_the_last_digit_of_each_birth))
