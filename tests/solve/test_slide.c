#include "support/testing.h"

#include <math.h>

/* The oracle knows nothing of headings: it ranks the free cells by their angle from the way asked.
 * Cells count from 0 in reading order, and it returns the mask of those where the player may end.
 */
static unsigned oracle(const char *cells, int key)
{
    int dx = (key - 1) % 3 - 1;
    int dy = 1 - (key - 1) / 3;
    unsigned best = 1U << 4;
    double best_cosine = -2;
    for (int cell = 0; cell < 9 && key != 5; cell++) {
        int x = cell % 3 - 1;
        int y = cell / 3 - 1;
        if (cells[cell] != '.')
            continue;
        double cosine = (x * dx + y * dy) / sqrt((x * x + y * y) * (dx * dx + dy * dy));
        if (cosine > best_cosine + 1e-9)
            best = 0;
        if (cosine > best_cosine - 1e-9) {
            best |= 1U << cell;
            best_cosine = cosine;
        }
    }
    return best;
}

static const char *boards_of(const char *cells, unsigned ends)
{
    const char *all = "";
    for (int end = 0; end < 9; end++) {
        char board[10];
        memcpy(board, cells, sizeof board);
        board[4] = '.';
        board[end] = '@';
        if (ends & 1U << end)
            all = format("%s%s%.3s\n%.3s\n%.3s\n", all, *all ? "\n" : "", board, board + 3,
                         board + 6);
    }
    return all;
}

TEST(all_2304_steps_match_the_oracle_on_each_keypad)
{
    int ties = 0;
    for (int walls = 0; walls < 256; walls++) {
        char cells[] = "....@....";
        for (int bit = 0; bit < 8; bit++)
            cells[bit + bit / 4] = walls >> bit & 1 ? '#' : '.';
        for (int key = 1; key <= 9; key++) {
            unsigned ends = oracle(cells, key);
            const char *wanted = boards_of(cells, ends);
            ties += (ends & (ends - 1)) != 0;
            assert_string_equal(output_of("step --all", format("%d %s", key, cells)), wanted);
            assert_string_equal(
                output_of("step --all --keys phone", format("%c %s", " 789456123"[key], cells)),
                wanted);
            assert_string_equal(
                output_of("step --all --keys vi", format("%c %s", " bjnh.lyku"[key], cells)),
                wanted);
        }
    }
    assert_int_equal(ties, 336);
}

TEST(the_rule_is_by_angle_and_not_by_distance)
{
    assert_string_equal(output_of("step", "8\n###\n#@#\n#..\n"), "###\n#.#\n#.@\n");
}

TEST(a_tie_gives_its_anticlockwise_side_first)
{
    gg_heading outcomes[2];
    assert_int_equal(gg_slide(1U << GG_E | 1U << GG_W, GG_N, outcomes), 2);
    assert_true(outcomes[0] == GG_W && outcomes[1] == GG_E);
    assert_int_equal(gg_slide(0xFF, GG_STILL, outcomes), 0);
}

TEST(the_coin_is_fair_over_seeds_and_without_one)
{
    int seeded = 0;
    int unseeded = 0;
    for (int seed = 0; seed < 2000; seed++) {
        seeded += output_of(format("step --seed %d", seed), "7 ##. #@# ..#")[2] == '@';
        unseeded += output_of("step", "7 ##. #@# ..#")[2] == '@';
    }
    assert_in_range(seeded, 930, 1070);
    assert_in_range(unseeded, 800, 1200); /* nine standard deviations */
}

SUITE(CASE(all_2304_steps_match_the_oracle_on_each_keypad),
      CASE(the_rule_is_by_angle_and_not_by_distance),
      CASE(a_tie_gives_its_anticlockwise_side_first),
      CASE(the_coin_is_fair_over_seeds_and_without_one))
