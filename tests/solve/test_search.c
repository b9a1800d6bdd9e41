/* The searches for candles, against brute force with the real tracer. */
#include "support/testing.h"

#include "solve/room/cover/cover.h"
#include "solve/room/puzzle.h"

enum { MOST_FLOOR = 128 };

typedef struct trial {
    gg_room *room;
    gg_point floor[MOST_FLOOR];
    int count;
} trial;

static int dark_in(gg_room *room)
{
    int dark = 0;
    gg_room_light(room);
    GG_EACH_POINT (at, room->bounds)
        dark += gg_room_cell(room, at) == GG_CELL_FLOOR && gg_room_passes(room, at) == 0;
    return dark;
}

static trial trial_of(gg_room *room)
{
    trial own = {room, .count = 0};
    GG_EACH_POINT (at, room->bounds)
        if (gg_room_cell(room, at) == GG_CELL_FLOOR)
            own.floor[own.count++] = at;
    return own;
}

/* Tries every placing of `left` more candles. Lowers *least, and returns how many leave no cell
 * dark. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static int try_all(const trial *own, int first, int left, int *least)
{
    int dark = left == 0 || first == 0 ? dark_in(own->room) : INT32_MAX;
    int answers = left == 0 && dark == 0;
    *least = gg_min(*least, dark);
    for (int i = first; i < own->count && left > 0; i++) {
        gg_room_set_cell(own->room, own->floor[i], GG_CELL_CANDLE);
        answers += try_all(own, i + 1, left - 1, least);
        gg_room_set_cell(own->room, own->floor[i], GG_CELL_FLOOR);
    }
    return answers;
}

/* Any cell may be anything, so rooms are ragged, leak, and have sealed pockets. */
static gg_room *room_of_seed(uint64_t seed)
{
    gg_random random = {seed};
    gg_room *room = NULL;
    int width = 3 + gg_random_below(&random, 3);
    int height = 2 + gg_random_below(&random, 4);
    assert_int_equal(gg_room_new(width, height, NULL, &room), GG_OK);
    int share = 15 + gg_random_below(&random, 45);
    GG_EACH_POINT (at, room->bounds)
        if (gg_random_below(&random, 100) < share)
            gg_room_set_cell(room, at, (gg_cell)(1 + gg_random_below(&random, seed % 3 ? 6 : 7)));
    return room;
}

TEST(answers_are_those_of_brute_force)
{
    for (uint64_t seed = 0; seed < 400; seed++) {
        trial own = trial_of(room_of_seed(seed));
        int least = INT32_MAX;
        for (int most = 0; least > 0; most++) {
            try_all(&own, 0, most, &least);
            for (int asks_all = 0; asks_all <= (least == 0); asks_all++) {
                gg_room *room = room_of_seed(seed);
                gg_room_answer answer;
                assert_int_equal(gg_room_solve(room, asks_all ? GG_ENOUGH_CANDLES : most, &answer),
                                 GG_OK);
                assert_true(answer.is_proven && answer.dark == least && dark_in(room) == least);
                assert_int_equal(answer.bound, asks_all ? most : least);
                assert_true(answer.added == own.count - trial_of(room).count &&
                            answer.added <= most);
                gg_room_free(room);
            }
        }
        gg_room_free(own.room);
    }
}

/* Runs only the proof, from the worst answer, and returns what it proves best. */
static int prove_alone(gg_tracks *tracks, int most, int optimum, gg_pool *pool)
{
    bool lights_all = most == INT32_MAX;
    int32_t *gains = NULL;
    gg_proof *proof = NULL;
    assert_int_equal(gg_count_gains(tracks, pool, &gains), GG_OK);
    int32_t candles[MOST_FLOOR];
    gg_cover cover = {tracks,
                      gains,
                      NULL,
                      most,
                      lights_all,
                      candles,
                      .dark = lights_all ? 0 : tracks->dark_count};
    for (int cell = 0; cell < tracks->cell_count && lights_all; cell++)
        if (tracks->is_dark[cell])
            candles[cover.count++] = cell;
    assert_int_equal(gg_begin_proof(&cover, pool, &proof), GG_OK);
    gg_raise_bound(proof);
    assert_true(cover.bound <= optimum);
    assert_int_equal(gg_try_proof(proof, 100000000), GG_OK);
    assert_true(gg_is_proven(&cover));
    return lights_all ? cover.count : cover.dark;
}

/* The local search finds the best of these rooms at once, which would hide a faulty prune. */
TEST(the_proof_reaches_the_best_answer_unaided)
{
    for (uint64_t seed = 1000; seed < 1300; seed++) {
        trial own = trial_of(room_of_seed(seed));
        gg_pool pool = {0};
        gg_tracks tracks;
        assert_int_equal(gg_find_tracks(own.room, &pool, &tracks), GG_OK);
        for (int most = 1, least = tracks.dark_count; least > 0; most++) {
            try_all(&own, 0, most, &least);
            assert_int_equal(prove_alone(&tracks, most, least, &pool), least);
            if (least == 0)
                assert_int_equal(prove_alone(&tracks, INT32_MAX, most, &pool), most);
        }
        gg_pool_free(&pool);
        gg_room_free(own.room);
    }
}

TEST(an_empty_square_is_the_queens_domination_problem)
{
    static const int queens[] = {1, 1, 1, 2, 3, 3, 4, 5, 5, 5, 5, 6};
    for (int side = 1; side <= 12; side++) {
        gg_room *room = NULL;
        gg_room_answer answer;
        assert_int_equal(gg_room_new(side, side, NULL, &room), GG_OK);
        assert_int_equal(gg_room_solve(room, -2, &answer), GG_BAD_USAGE);
        assert_int_equal(gg_room_solve(room, GG_ENOUGH_CANDLES, &answer), GG_OK);
        assert_true(answer.is_proven && answer.added == queens[side - 1] && dark_in(room) == 0);
        gg_room_free(room);
    }
}

TEST(a_gain_is_what_one_more_candle_lights)
{
    for (int seed = 0; seed < 20; seed++) {
        const char *line = format(
            "room --random 11x8 --candle-count 1 --mirror-density 0.15 --seed %d --format json",
            seed);
        const char *json = output_of(format("%s --measure gain", line), NULL);
        long dark = strtol(strstr(json, "\"dark\": ") + 8, NULL, 10);
        const char *at = strstr(json, "\"gain\": ");
        for (int cell = 0; cell < 11 * 8; cell++) {
            at = strpbrk(strpbrk(at, "[,"), "n0123456789");
            if (*at == 'n')
                continue;
            const char *after =
                output_of(format("%s --candle %d,%d", line, cell % 11, cell / 11), NULL);
            assert_int_equal(strtol(at, NULL, 10),
                             dark - strtol(strstr(after, "\"dark\": ") + 8, NULL, 10));
        }
    }
}

TEST(a_puzzle_has_one_answer_and_none_with_fewer_candles)
{
    for (int seed = 0; seed < 36; seed++) {
        int level = seed < 24 ? 0 : seed < 27 ? 1 : 2;
        gg_room *room = NULL;
        assert_int_equal(gg_room_new(gg_puzzle_size(level).x, gg_puzzle_size(level).y, NULL, &room),
                         GG_OK);
        gg_puzzle puzzle = gg_make_puzzle(room, level, (uint64_t)seed);
        trial own = trial_of(room);
        int least = INT32_MAX;
        if (level < 2) /* a hard one has millions of placings */
            assert_int_equal(try_all(&own, 0, puzzle.count, &least), 1);
        gg_room_answer answer;
        assert_int_equal(gg_room_solve(room, GG_ENOUGH_CANDLES, &answer), GG_OK);
        assert_true(answer.is_proven && answer.added == 3 + level && puzzle.count == 3 + level);
        for (int i = 0; i < puzzle.count; i++)
            assert_int_equal(gg_room_cell(room, puzzle.answer[i]), GG_CELL_CANDLE);
        gg_room_free(room);
    }
}

SUITE(CASE(answers_are_those_of_brute_force), CASE(the_proof_reaches_the_best_answer_unaided),
      CASE(an_empty_square_is_the_queens_domination_problem),
      CASE(a_gain_is_what_one_more_candle_lights),
      CASE(a_puzzle_has_one_answer_and_none_with_fewer_candles))
