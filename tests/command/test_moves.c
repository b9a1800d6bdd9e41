/* The input of step and walk. */
#include "support/testing.h"

TEST(whitespace_means_nothing_to_step)
{
    const char *inputs[] = {"9 #...@##.#", "9\n# . .\n. @ #\n# . #\n", "\n 9#..\n\n.@#\t#.#"};
    for (size_t i = 0; i < GG_COUNT(inputs); i++)
        assert_string_equal(output_of("step", inputs[i]), "#.@\n..#\n#.#\n");
    assert_string_equal(output_of("step --direction 4", inputs[0]), "#..\n@.#\n#.#\n");
    assert_string_equal(output_of("step --direction W", "#...@##.#"), "#..\n@.#\n#.#\n");
}

TEST(step_says_what_is_wrong_and_where)
{
    assert_refused("step", "0 ....@....", GG_BAD_INPUT, "in:1:1: '0' is not a direction");
    assert_refused("step", "....@....", GG_BAD_INPUT, "--direction");
    assert_refused("step", "9", GG_BAD_INPUT, "after 0 cells");
    assert_refused("step", "9\n...\n.@.\n..", GG_BAD_INPUT, "in:4:2: the grid ends after 8 cells");
    assert_refused("step", "9\n....\n.@..\n....", GG_BAD_INPUT, "gridglow walk");
    assert_refused("step", "9\n@..\n...\n...", GG_BAD_INPUT, "in:2:1: the player");
    assert_refused("step", "9\n...\n.@x\n...", GG_BAD_INPUT, "in:3:3: 'x' is not a cell");
    assert_refused("step --direction 0", "....@....", GG_BAD_USAGE, "not a direction");
}

#define MAP "#####\n#@..#\n#.#.#\n#####\n"

TEST(a_walk_slides_once_per_move)
{
    assert_string_equal(output_of("walk", "6, 6 5 6\n" MAP), "#####\n#...#\n#.#@#\n#####\n");
    assert_string_equal(output_of("walk --moves lll --keys vi --view trail", MAP),
                        "#####\n#***#\n#.#@#\n#####\n");
    assert_string_equal(output_of("walk --moves 8 --keys phone", MAP),
                        "#####\n#...#\n#@#.#\n#####\n");
    assert_string_equal(output_of("walk --moves ''", MAP), MAP);
}

TEST(the_edge_and_the_spaces_around_a_line_are_wall)
{
    assert_string_equal(output_of("walk --moves 444", "@."), ".@\n");
    assert_string_equal(output_of("walk --moves 4", "######\n  @  #\n######\n"),
                        "######\n   @ #\n######\n");
}

TEST(floor_is_dots_and_also_spaces_where_they_outnumber_them)
{
    assert_string_equal(output_of("walk --moves 666", "#@ .  #"), "#  .@ #\n");
    assert_string_equal(output_of("walk --moves 66", "#@. ..#"), "#@. ..#\n");
    assert_string_equal(output_of("walk --moves 66 --floor ,", "#@,,.#"), "#,,@.#\n");
    assert_contains(run("walk --moves 6", "#@,#").notes,
                    "no free neighbour; the floor is '.', and --floor");
}

TEST(from_makes_its_cell_floor_and_any_other_player_wall)
{
    assert_string_equal(output_of("walk --moves 66 --from 0,0", "#.@."), "@.@.\n");
    assert_refused("walk --moves 6", "#..#", GG_BAD_INPUT, "--from");
    assert_refused("walk --moves 6", "#@.@", GG_BAD_INPUT, "in:1:4: more than one player");
    assert_refused("walk --moves 6 --from 9,0", MAP, GG_BAD_INPUT, "off the map");
}

TEST(the_lines_above_the_map)
{
    outcome titled = run("walk", "; Level 1\n6\n" MAP);
    assert_string_equal(titled.output.data, "#####\n#.@.#\n#.#.#\n#####\n");
    assert_contains(titled.notes, "skipped the title \"; Level 1\"");
    assert_contains(run("walk", "66666\n" MAP).notes, "if it is part of the map");
    assert_string_equal(output_of("walk --moves 2", "66\n" MAP), "#####\n#...#\n#@#.#\n#####\n");
    assert_string_equal(output_of("walk --moves j --keys vi", "66\n" MAP),
                        "#####\n#...#\n#@#.#\n#####\n");
    assert_contains(run("walk --moves 2", "66666\n" MAP).notes, "read as a row");
    assert_refused("walk --moves \xFF\xFE", MAP, GG_BAD_USAGE, "UTF-8");
    assert_refused("walk", MAP, GG_BAD_INPUT, "give --moves");
    assert_refused("walk", "666\n", GG_BAD_INPUT, "before any map");
    assert_refused("walk --moves 6x", MAP, GG_BAD_USAGE, "--moves:1:2: 'x' is not a move");
}

SUITE(CASE(whitespace_means_nothing_to_step), CASE(step_says_what_is_wrong_and_where),
      CASE(a_walk_slides_once_per_move), CASE(the_edge_and_the_spaces_around_a_line_are_wall),
      CASE(floor_is_dots_and_also_spaces_where_they_outnumber_them),
      CASE(from_makes_its_cell_floor_and_any_other_player_wall), CASE(the_lines_above_the_map))
