/* --solve, --puzzle and walk --to, as commands. */
#include "support/testing.h"

#define CORRIDOR "#######\n#     #\n##### #\n#     #\n#######\n"
#define MAP "#######\n#@..#.#\n##.####\n#...###\n#######\n"

static int count_of(const char *text, char wanted)
{
    int count = 0;
    for (; *text; text++)
        count += *text == wanted;
    return count;
}

TEST(candles_are_added_or_moved_and_the_answer_is_told)
{
    outcome all = run("room --solve all", CORRIDOR);
    assert_true(count_of(all.output.data, 'C') == 2 && !strchr(all.output.data, '@'));
    assert_contains(all.notes, "added 2 candles; that is proven");
    const char *json = output_of("room --solve 1 --format json", CORRIDOR);
    assert_contains(json, "\"dark\": 4,\n  \"added\": [\n    [5,");
    assert_contains(json, "\"proven\": true,\n  \"bound\": 4,");
    assert_int_equal(count_of(output_of("room --solve 9", CORRIDOR), 'C'), 2);
    assert_int_equal(count_of(output_of("room --solve move --candle 1,1", CORRIDOR), '@'), 4);
    const char *moved =
        output_of("room --solve move --candle 1,1 --candle 2,1 --candle 3,1", CORRIDOR);
    assert_true(count_of(moved, 'C') == 3 && !strchr(moved, '@'));
    assert_contains(output_of("room --solve all --format svg", CORRIDOR), ">added<");
    assert_null(strstr(output_of("room --candle 1,1 --format json", CORRIDOR), "added"));
}

TEST(what_cannot_be_searched_is_refused)
{
    assert_refused("room --solve all", "+-- -+\n|    |\n|    |\n+----+\n", GG_BAD_INPUT,
                   "open at 3,0");
    assert_refused("room --solve 1", "+-- -+\n|C   |\n+----+\n", GG_BAD_INPUT, "open at 3,0");
    assert_refused("room --measure gain", "####\n#\n####\n", GG_BAD_INPUT, "open at");
    assert_refused("room --solve move", CORRIDOR, GG_BAD_INPUT, "no candle");
    assert_refused("room --solve some", CORRIDOR, GG_BAD_USAGE, "all, move, or a number");
    assert_refused("room --random 2049x2048 --solve 1", NULL, GG_TOO_LARGE, "4194304 would fit");
    assert_refused("room --puzzle easy", CORRIDOR, GG_BAD_USAGE, "no file is read");
}

TEST(an_unproven_answer_says_so_and_still_lights_the_room)
{
    outcome large = run("room --random 70x70 --layout dungeon --seed 1 --solve all", NULL);
    assert_contains(large.notes, "not proven");
    assert_null(strchr(large.output.data, '@'));
}

TEST(a_puzzle_is_printed_bare_and_can_be_solved_from_its_text)
{
    const char *bare = output_of("room --puzzle medium --seed 5", NULL);
    assert_null(strpbrk(bare, "C@"));
    assert_string_equal(output_of("room --solve all", bare),
                        output_of("room --puzzle medium --seed 5 --solve all", NULL));
    assert_contains(output_of("room --puzzle medium --seed 5 --format json", NULL),
                    "\"candles\": 4");
    assert_contains(output_of("room --puzzle easy --seed 1-2 --format svg", NULL),
                    ">2 (3 candles)<");
}

TEST(searches_and_puzzles_are_saved_whole)
{
    const char *lines[] = {"room --puzzle easy --seed 2", "room --puzzle hard --seed 2 --solve all",
                           "room --random 14x9 --seed 2 --solve move --view glow",
                           "room --random 14x9 --seed 2 --measure gain"};
    for (size_t i = 0; i < GG_COUNT(lines); i++)
        assert_same_picture(
            picture_of(lines[i], NULL),
            picture_of("draw", output_of(format("%s --format glow", lines[i]), NULL)));
}

TEST(a_walk_takes_the_fewest_moves_with_no_tie)
{
    const char *json = output_of("walk --to 1,3 --format json", MAP);
    assert_contains(json, "\"moves\": \"31\"");
    assert_null(strstr(json, "true"));
    assert_string_equal(output_of("walk --to 1,3", "666\n" MAP), output_of("walk --moves 31", MAP));
    assert_contains(output_of("walk --to 1,3 --keys vi --format json", MAP), "\"moves\": \"nb\"");
    assert_contains(output_of("walk --to 1,1 --format json", MAP), "\"moves\": \"\"");
    assert_refused("walk --to 5,1", MAP, GG_BAD_INPUT, "5,1 cannot be reached from 1,1");
    assert_refused("walk --to 0,0", MAP, GG_BAD_INPUT, "not floor");
    assert_refused("walk --to 9,9", MAP, GG_BAD_INPUT, "--to 9,9");
    assert_refused("walk --to 1,3 --moves 6", MAP, GG_BAD_USAGE, "cannot go with");
}

TEST(heat_shows_distances_from_the_player)
{
    assert_string_equal(output_of("walk --view heat", MAP),
                        "#######\n#@12#?#\n##1####\n#222###\n#######\n");
    assert_contains(output_of("walk --view heat", "66\n" MAP), "#21@#?#");
    assert_contains(output_of("walk --view heat --format svg", MAP), ">out of reach<");
}

TEST(a_chamber_that_is_open_is_not_dropped_in_silence)
{
    const char *room = "#########\n#    #  #\n#    #   \n#    #  #\n#########\n";
    assert_contains(run("room --solve all", room).notes, "the spaces at 6,1 are open");
    assert_contains(run("room --solve all --candle 1,1", room).notes, "the spaces at 6,1 are open");
    assert_null(strstr(run("room --candle 1,1", room).notes, "open"));
}

TEST(candles_that_are_well_placed_do_not_move)
{
    const char *best = output_of("room --random 40x24 --seed 3 --solve all", NULL);
    assert_string_equal(output_of("room --solve move", best), best);
    assert_null(strstr(run("room --solve 9", CORRIDOR).notes, "proven"));
}

TEST(a_comb_is_lit_in_bounded_work)
{
    enum { WIDTH = 100001 };
    char *comb = allocate(5 * (WIDTH + 1) + 1, 1);
    GG_EACH_POINT (at, ((gg_rect){0, 0, WIDTH + 1, 5})) {
        bool is_floor = at.x > 0 && at.x < WIDTH - 1 && (at.y == 1 || (at.y % 4 && at.x % 2));
        comb[at.y * (WIDTH + 1) + at.x] = (char)(at.x == WIDTH ? '\n' : is_floor ? '.' : '#');
    }
    assert_null(strchr(output_of("room --solve all", comb), '@'));
}

TEST(an_attempt_at_a_puzzle_is_judged)
{
    assert_contains(run("room --puzzle easy --seed 1 --candle 1,1", NULL).notes, "not solved");
    assert_refused("room --puzzle easy --solve move", NULL, GG_BAD_USAGE, "needs a candle");
}

SUITE(CASE(a_chamber_that_is_open_is_not_dropped_in_silence),
      CASE(candles_that_are_well_placed_do_not_move), CASE(a_comb_is_lit_in_bounded_work),
      CASE(an_attempt_at_a_puzzle_is_judged),
      CASE(candles_are_added_or_moved_and_the_answer_is_told),
      CASE(what_cannot_be_searched_is_refused),
      CASE(an_unproven_answer_says_so_and_still_lights_the_room),
      CASE(a_puzzle_is_printed_bare_and_can_be_solved_from_its_text),
      CASE(searches_and_puzzles_are_saved_whole), CASE(a_walk_takes_the_fewest_moves_with_no_tie),
      CASE(heat_shows_distances_from_the_player))
