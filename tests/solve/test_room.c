#include "support/testing.h"

#include <math.h>

enum { WIDTH = 13, HEIGHT = 9, ROOMS = 300 };

static const gg_rect bounds = {0, 0, WIDTH, HEIGHT};

/* With no wall around it, so that rays escape too. */
static gg_room *random_room(uint64_t seed)
{
    gg_random random = {seed};
    gg_cell cells[WIDTH * HEIGHT];
    for (size_t i = 0; i < GG_COUNT(cells); i++)
        cells[i] = gg_random_below(&random, 4) ? GG_CELL_FLOOR : 1 + gg_random_below(&random, 7);
    gg_room *room = NULL;
    assert_int_equal(gg_room_new(WIDTH, HEIGHT, cells, &room), GG_OK);
    assert_int_equal(gg_room_heat(room, 7, 0.8), GG_OK);
    return room;
}

typedef struct tally {
    int entries[HEIGHT][WIDTH][3][3]; /* by the direction of entry */
    int passes[HEIGHT][WIDTH];
    double energy[HEIGHT][WIDTH];
} tally;

/* The oracle reflects vectors, where the solver looks headings up. */
static void trace_naively(const gg_room *room, gg_point at, gg_point way, tally *counts)
{
    double distance = 0;
    for (int reflections = 0;;) {
        at = (gg_point){at.x + way.x, at.y + way.y};
        distance += hypot(way.x, way.y);
        gg_cell cell = gg_room_cell(room, at);
        if (cell == GG_CELL_OUTSIDE)
            return;
        assert_int_equal(++counts->entries[at.y][at.x][way.y + 1][way.x + 1], 1);
        bool is_diagonal = way.x && way.y;
        if (cell == GG_CELL_FLOOR) {
            counts->passes[at.y][at.x]++;
            counts->energy[at.y][at.x] += pow(0.5, distance / 7) * pow(0.8, reflections);
            continue;
        }
        reflections++;
        if (!is_diagonal && (cell == GG_CELL_SLASH || cell == GG_CELL_BACKSLASH))
            way = cell == GG_CELL_SLASH ? (gg_point){-way.y, -way.x} : (gg_point){way.y, way.x};
        else if (is_diagonal && (cell == GG_CELL_VERTICAL || cell == GG_CELL_HORIZONTAL))
            way = cell == GG_CELL_VERTICAL ? (gg_point){-way.x, way.y} : (gg_point){way.x, -way.y};
        else
            return;
    }
}

TEST(heat_matches_the_oracle_and_no_cell_is_entered_twice_in_one_heading)
{
    int lit = 0;
    for (uint64_t seed = 0; seed < ROOMS; seed++) {
        gg_room *room = random_room(seed);
        tally counts = {0};
        GG_EACH_POINT (at, bounds)
            for (int way = 0; way < 9 && gg_room_cell(room, at) == GG_CELL_CANDLE; way++)
                if (way != 4)
                    trace_naively(room, at, (gg_point){way % 3 - 1, way / 3 - 1}, &counts);
        GG_EACH_POINT (at, bounds) {
            assert_int_equal(gg_room_passes(room, at), counts.passes[at.y][at.x]);
            assert_true(fabs(gg_room_energy(room, at) - counts.energy[at.y][at.x]) < 1e-12);
            lit += counts.passes[at.y][at.x] > 0;
        }
        gg_room_free(room);
    }
    assert_true(lit > 20 * ROOMS);
}

TEST(turning_or_mirroring_a_room_turns_or_mirrors_its_light)
{
    static const gg_cell flipped[][8] = {{0, 1, 3, 2, 4, 5, 6, 7}, {0, 1, 3, 2, 5, 4, 6, 7}};
    for (uint64_t seed = 0; seed < ROOMS; seed++) {
        int turns = (int)(seed % 2);
        gg_room *room = random_room(seed);
        gg_room *other = NULL;
        assert_int_equal(gg_room_new(turns ? HEIGHT : WIDTH, turns ? WIDTH : HEIGHT, NULL, &other),
                         GG_OK);
        for (int is_lit = 0; is_lit < 2; is_lit++) {
            GG_EACH_POINT (at, bounds) {
                gg_point there = turns ? (gg_point){HEIGHT - 1 - at.y, at.x}
                                       : (gg_point){WIDTH - 1 - at.x, at.y};
                gg_room_set_cell(other, there, flipped[turns][gg_room_cell(room, at)]);
                assert_int_equal(gg_room_passes(other, there),
                                 is_lit ? gg_room_passes(room, at) : 0);
            }
            gg_room_light(other);
        }
        gg_room_free(room);
        gg_room_free(other);
    }
}

TEST(a_ray_can_be_followed_turn_by_turn)
{
    const gg_cell cells[] = {GG_CELL_CANDLE, GG_CELL_FLOOR, GG_CELL_BACKSLASH,
                             GG_CELL_SOLID,  GG_CELL_FLOOR, GG_CELL_FLOOR};
    gg_room *room = NULL;
    assert_int_equal(gg_room_new(3, 2, cells, &room), GG_OK);
    gg_point at = {0, 0};
    gg_heading heading = GG_E;
    assert_int_equal(gg_room_follow(room, &at, &heading), GG_RAY_TURNED);
    assert_true(at.x == 2 && at.y == 0 && heading == GG_S);
    assert_int_equal(gg_room_follow(room, &at, &heading), GG_RAY_ESCAPED);
    assert_true(at.x == 2 && at.y == 1);
    heading = GG_W;
    assert_int_equal(gg_room_follow(room, &at, &heading), GG_RAY_ABSORBED);
    assert_true(at.x == 0 && at.y == 1);
    gg_room_free(room);
}

TEST(wrong_arguments_are_refused)
{
    gg_room *room = NULL;
    assert_int_equal(gg_room_new(0, 3, NULL, &room), GG_BAD_USAGE);
    assert_int_equal(gg_room_new(1, 1, &(gg_cell){99}, &room), GG_BAD_USAGE);
    assert_int_equal(gg_room_new(1 << 14, (1 << 13) + 1, NULL, &room), GG_TOO_LARGE);
    assert_null(room);
    room = random_room(1);
    assert_int_equal(gg_room_set_cell(room, (gg_point){WIDTH, 0}, GG_CELL_FLOOR), GG_BAD_USAGE);
    assert_int_equal(gg_room_heat(room, NAN, 0.5), GG_BAD_USAGE);
    assert_int_equal(gg_room_passes(room, (gg_point){-1, 0}), 0);
    assert_true(gg_room_width(room) == WIDTH && gg_room_height(room) == HEIGHT);
    assert_int_equal(gg_neighbour((gg_point){INT32_MAX, 0}, GG_E).x, INT32_MAX);
    assert_int_equal(gg_neighbour((gg_point){4, 0}, GG_NE).x, 5);
    gg_room_free(room);
}

static int count_of(const char *whole, const char *characters)
{
    int count = 0;
    for (; *whole; whole++)
        count += strchr(characters, *whole) != NULL;
    return count;
}

TEST(random_rooms_are_closed_lively_and_stable_when_lit_again)
{
    for (int seed = 0; seed < 20; seed++) {
        outcome room = run(format("room --random 48x27 --seed %d", seed), NULL);
        outcome again = run("room", room.output.data);
        assert_string_equal(again.output.data, room.output.data);
        assert_string_equal(again.notes, "");
        assert_true(count_of(room.output.data, " ") > 46 * 25 / 4);
    }
    for (int side = 3; side < 9; side++)
        assert_int_equal(
            count_of(
                output_of(format("room --random %dx3 --candle-count %d", side, side - 2), NULL),
                "C"),
            side - 2);
    const char *dense =
        output_of("room --random 22x12 --candle-count 5 --mirror-density 0.25 --seed 1", NULL);
    assert_int_equal(count_of(dense, "C"), 5);
    assert_int_equal(count_of(dense, "/\\|-"), 50 + 2 * 20 + 2 * 10);
}

TEST(a_seed_means_the_same_room_in_every_release)
{
    assert_string_equal(output_of("room --random 40x16 --seed 7", NULL),
                        read_file("tests/golden/room-seed-7.txt").data);
}

SUITE(CASE(heat_matches_the_oracle_and_no_cell_is_entered_twice_in_one_heading),
      CASE(turning_or_mirroring_a_room_turns_or_mirrors_its_light),
      CASE(a_ray_can_be_followed_turn_by_turn), CASE(wrong_arguments_are_refused),
      CASE(random_rooms_are_closed_lively_and_stable_when_lit_again),
      CASE(a_seed_means_the_same_room_in_every_release))
