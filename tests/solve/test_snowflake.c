#include "support/testing.h"

TEST(the_closed_form_equals_growth_through_level_60)
{
    for (int level = 0; level <= 60; level++) {
        gg_snowflake *computed = NULL;
        gg_snowflake *grown = NULL;
        assert_int_equal(gg_snowflake_new(level, &computed), GG_OK);
        assert_int_equal(gg_snowflake_grow(level, NULL, NULL, &grown), GG_OK);
        assert_int_equal(gg_snowflake_width(grown), 4 * level + 1);
        assert_int_equal(gg_snowflake_height(computed), gg_snowflake_height(grown));
        assert_int_equal(gg_snowflake_count(computed), gg_snowflake_count(grown));
        GG_EACH_POINT (at, ((gg_rect){-1, -1, 4 * level + 3, 4 * level + 3}))
            assert_int_equal(gg_snowflake_birth(computed, at), gg_snowflake_birth(grown, at));
        gg_snowflake_free(computed);
        gg_snowflake_free(grown);
    }
}

TEST(a_row_made_by_copying_equals_one_made_cell_by_cell)
{
    gg_random random = {1};
    for (int trial = 0; trial < 6000; trial++) {
        int level = trial % 3 ? gg_random_below(&random, 90) : 100000000;
        gg_snowflake *flake = NULL;
        assert_int_equal(gg_snowflake_new(level, &flake), GG_OK);
        int y = gg_random_below(&random, 4 * level + 5) - 2;
        /* Near the lines where the regions meet, which chance alone would miss in a huge flake. */
        int rise = abs(y - 2 * level);
        const int borders[] = {0, rise / 2, rise, 2 * rise, 2 * level, 3 * level - rise};
        int x = 2 * level + borders[trial / 3 % 6] * (trial / 18 % 2 ? 1 : -1) -
                gg_random_below(&random, 300);
        unsigned char row[400];
        gg_snowflake_row(flake, (gg_point){x, y}, sizeof row, 7, 9, row);
        for (int i = 0; i < (int)sizeof row; i++)
            assert_int_equal(row[i], gg_snowflake_birth(flake, (gg_point){x + i, y}) >= 0 ? 9 : 7);
        gg_snowflake_free(flake);
    }
}

enum { SIDE = 41, MIDDLE = 20 };

typedef struct sheet {
    int births[SIDE][SIDE]; /* + 1 */
    int stamps[SIDE][SIDE];
} sheet;

/* The oracle turns the whole sheet, and so only ever stamps top-right corners. */
static void grow_naively(sheet *flake, const gg_pattern *stamp, int level)
{
    const gg_rect inner = {4, 4, SIDE - 8, SIDE - 8};
    const gg_rect whole = {0, 0, SIDE, SIDE};
    memset(flake->stamps, 0, sizeof flake->stamps);
    for (int turn = 0; turn < 4; turn++) {
        GG_EACH_POINT (at, inner) {
            int(*born)[SIDE] = flake->births;
            if (born[at.y][at.x] != level || born[at.y - 1][at.x] || born[at.y][at.x + 1] ||
                born[at.y - 1][at.x + 1])
                continue;
            for (int i = 0; i < 9; i++)
                flake->stamps[at.y - 3 + i / 3][at.x + 1 + i % 3] += stamp->cells[i];
        }
        sheet before = *flake;
        GG_EACH_POINT (at, whole) {
            flake->births[at.y][at.x] = before.births[at.x][SIDE - 1 - at.y];
            flake->stamps[at.y][at.x] = before.stamps[at.x][SIDE - 1 - at.y];
        }
    }
    GG_EACH_POINT (at, whole)
        if (flake->stamps[at.y][at.x] && !flake->births[at.y][at.x])
            flake->births[at.y][at.x] = level + 1;
}

TEST(every_small_stamp_grows_as_the_oracle_says)
{
    for (int bits = 1; bits < 512; bits++) {
        unsigned char cells[9];
        for (int i = 0; i < 9; i++)
            cells[i] = bits >> i & 1;
        gg_pattern stamp = {3, 3, cells};
        sheet wanted = {.births[MIDDLE][MIDDLE] = 1};
        for (int level = 1; level <= 4; level++)
            grow_naively(&wanted, &stamp, level);
        gg_snowflake *flake = NULL;
        assert_int_equal(gg_snowflake_grow(4, NULL, &stamp, &flake), GG_OK);
        int shift = MIDDLE - gg_snowflake_width(flake) / 2;
        GG_EACH_POINT (at, ((gg_rect){0, 0, SIDE, SIDE})) {
            gg_point there = {at.x - shift, at.y - shift};
            assert_int_equal(gg_snowflake_birth(flake, there), wanted.births[at.y][at.x] - 1);
            assert_int_equal(gg_snowflake_overlaps(flake, there), wanted.stamps[at.y][at.x] > 1);
        }
        gg_snowflake_free(flake);
    }
}

TEST(wrong_arguments_are_refused)
{
    gg_snowflake *flake = NULL;
    const unsigned char none[65] = {0};
    assert_int_equal(gg_snowflake_new(-1, &flake), GG_BAD_USAGE);
    assert_int_equal(gg_snowflake_new(100000001, &flake), GG_TOO_LARGE);
    assert_int_equal(gg_snowflake_grow(1, &(gg_pattern){2, 2, none}, NULL, &flake), GG_BAD_USAGE);
    assert_int_equal(gg_snowflake_grow(1, NULL, &(gg_pattern){65, 1, none}, &flake), GG_TOO_LARGE);
    assert_null(flake);
}

TEST(a_seed_means_the_same_stamp_in_every_release)
{
    assert_string_equal(output_of("snowflake 2 --stamp random --seed 7", NULL),
                        read_file("tests/golden/stamp-seed-7.txt").data);
}

SUITE(CASE(the_closed_form_equals_growth_through_level_60),
      CASE(a_row_made_by_copying_equals_one_made_cell_by_cell),
      CASE(every_small_stamp_grows_as_the_oracle_says), CASE(wrong_arguments_are_refused),
      CASE(a_seed_means_the_same_stamp_in_every_release))
