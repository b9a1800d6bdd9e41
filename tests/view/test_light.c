/* The light view against physics. */
#include "support/testing.h"

#include "command/room/room.h"
#include "job/job.h"
#include "view/light/irradiance.h"

#include <math.h>

enum { SCALE = 9, RAYS = 40000 };

static const double pi = 3.141592653589793;

typedef struct lit {
    gg_obstacles obstacles;
    gg_lamp lamps[8];
    int count;
    gg_rect pixels;
    float *light;
} lit;

static lit light_of(const char *line, const char *input, gg_optics optics, gg_vector drift)
{
    gg_job *job = make_job(line, text(input));
    gg_pool pool = {0};
    gg_wedges wedges;
    lit room = {0};
    assert_int_equal(gg_job_prepare(job), GG_OK);
    assert_int_equal(gg_find_obstacles(job->parts->result, &pool, &room.obstacles), GG_OK);
    gg_rect cells = room.obstacles.bounds;
    GG_EACH_POINT (at, cells)
        if (gg_tile_at(job->parts->result, at).kind == GG_TILE_CANDLE && room.count < 8)
            room.lamps[room.count++] = (gg_lamp){at, drift, .strength = 1};
    assert_int_equal(
        gg_trace_wedges(&room.obstacles, room.lamps, room.count, optics, &pool, &wedges, NULL),
        GG_OK);
    room.pixels = (gg_rect){0, 0, cells.width * SCALE, cells.height * SCALE};
    room.light = allocate((size_t)gg_rect_area(room.pixels) + GG_IRRADIANCE_SLACK, sizeof(float));
    gg_add_irradiance(&wedges, (gg_pixel_map){{0, 0}, SCALE}, room.pixels, room.light);
    size_t size = (size_t)gg_rect_area(cells) * sizeof(uint16_t);
    room.obstacles.cells = memcpy(allocate(size, 1), room.obstacles.cells, size);
    gg_pool_free(&pool);
    gg_job_free(job);
    return room;
}

static lit direct_light_of(const char *room, double reflectance, double spread)
{
    return light_of("room", room, (gg_optics){reflectance, 0, spread, .dispersion = 0},
                    (gg_vector){0, 0});
}

static double at_centre(const lit *room, int x, int y)
{
    return room->light[gg_rect_index(room->pixels,
                                     (gg_point){x * SCALE + SCALE / 2, y * SCALE + SCALE / 2})];
}

#define assert_near(value, expected) assert_true(fabs((value) - (expected)) <= 0.003 * (expected))

#define EMPTY "+-------+\n|       |\n|       |\n| C     |\n|       |\n+-------+\n"

TEST(in_an_empty_room_light_falls_as_one_over_distance)
{
    lit room = direct_light_of(EMPTY, 0, 45);
    GG_EACH_POINT (at, ((gg_rect){1, 1, 7, 4}))
        if (at.x != 2 || at.y != 3)
            assert_near(at_centre(&room, at.x, at.y), 1 / hypot(at.x - 2, at.y - 3));
}

TEST(a_narrow_spread_leaves_eight_beams)
{
    lit room = direct_light_of(EMPTY, 0, 10);
    assert_near(at_centre(&room, 7, 3), 0.2);
    assert_near(at_centre(&room, 4, 1), 1 / sqrt(8));
    assert_true(at_centre(&room, 7, 2) == 0 && at_centre(&room, 4, 2) == 0);
}

TEST(a_mirror_adds_the_image_of_the_candle_and_a_block_casts_a_shadow)
{
    lit room = direct_light_of("+---------+\n"
                               "|         |\n"
                               "|  -----  |\n"
                               "|         |\n"
                               "|   C #   |\n"
                               "|         |\n"
                               "+---------+\n",
                               0.5, 45);
    assert_near(at_centre(&room, 3, 5), 1 / hypot(1, 1) + 0.5 / hypot(1, 5));
    assert_near(at_centre(&room, 1, 3), 1 / hypot(3, 1)); /* past the end of the mirror */
    assert_near(at_centre(&room, 9, 4), 0.5 / hypot(5, 4));
    assert_true(at_centre(&room, 5, 1) == 0 && at_centre(&room, 6, 4) == 0);
}

TEST(no_light_leaks_through_a_joint)
{
    /* Each has a sealed cell at 3,3, and the candle outside it. */
    const char *cells[] = {"+-+\n|.|\n+-+", "/-\\\n|.|\n\\-/", "---\n|.|\n---", "|-|\n|.|\n|-|",
                           ".#.\n#.#\n.#.", "┌─┐\n│.│\n└─┘",   "#-+\n|.#\n\\-#"};
    for (size_t i = 0; i < GG_COUNT(cells); i++) {
        const char *second = strchr(cells[i], '\n') + 1;
        const char *third = strchr(second, '\n') + 1;
        const char *drawn = format(
            "+-------+\n|.......|\n|.%.*s...|\n|.%.*s...|\n|.%s.C.|\n|.......|\n+-------+\n",
            (int)(second - cells[i] - 1), cells[i], (int)(third - second - 1), second, third);
        lit room = light_of("room", drawn, (gg_optics){0.9, 0.9, 45, .dispersion = 0},
                            (gg_vector){0.13, -0.21});
        assert_true(at_centre(&room, 3, 3) == 0 && at_centre(&room, 1, 1) > 0.05);
    }
}

/* A gap would let light out to the grid's edge. */
TEST(an_outer_wall_is_whole_however_it_is_drawn)
{
    const char *rooms[] = {"  ---\n /   \\\n|  C  |\n \\   /\n  ---\n",
                           " -----\n--...--\n|..C..|\n--...--\n -----\n"};
    for (size_t i = 0; i < GG_COUNT(rooms); i++) {
        lit room = light_of("room", rooms[i], (gg_optics){0.5, 0.5, 45, .dispersion = 0},
                            (gg_vector){0, 0});
        gg_rect within = gg_rect_expand(room.pixels, -3);
        GG_EACH_POINT (at, room.pixels)
            assert_true(gg_rect_contains(within, at) ||
                        room.light[gg_rect_index(room.pixels, at)] == 0);
        assert_true(at_centre(&room, 2, 2) > 1.3);
    }
}

/* ---- Against rays that are cast one by one at every segment of the room ---- */

typedef struct segment {
    gg_vector from, run;
    double reflectance;
} segment;

static int list_segments(const lit *room, gg_optics optics, segment *all)
{
    int count = 0;
    GG_EACH_POINT (cell, room->obstacles.bounds) {
        unsigned obstacle = gg_obstacle_at(&room->obstacles, cell);
        gg_vector centre = {cell.x + 0.5, cell.y + 0.5};
        for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
            gg_vector arm = {gg_offset(heading).x / 2.0, gg_offset(heading).y / 2.0};
            if (obstacle & GG_BIT(heading))
                all[count++] = (segment){centre, arm,
                                         obstacle & GG_OBSTACLE_OUTER ? optics.wall_reflectance
                                                                      : optics.mirror_reflectance};
            if ((obstacle & GG_OBSTACLE_BLOCK) && gg_is_diagonal(heading))
                all[count++] =
                    (segment){gg_along(centre, arm, 1), {-arm.y - arm.x, arm.x - arm.y}, 0};
        }
    }
    return count;
}

static const segment *first_met(const segment *all, int count, gg_vector at, gg_vector way,
                                double *distance)
{
    const segment *met = NULL;
    *distance = INFINITY;
    for (const segment *next = all; next < all + count; next++) {
        gg_vector gap = {next->from.x - at.x, next->from.y - at.y};
        double cross = way.x * next->run.y - way.y * next->run.x;
        double along = (gap.x * way.y - gap.y * way.x) / cross;
        double far = (gap.x * next->run.y - gap.y * next->run.x) / cross;
        if (along >= 0 && along <= 1 && far > 1e-9 && far < *distance) {
            met = next;
            *distance = far;
        }
    }
    return met;
}

/* A cell's mean light is the length of ray within it, times each ray's share of the circle. */
static double *cast_rays(const lit *room, gg_optics optics)
{
    static segment all[2000];
    int count = list_segments(room, optics, all);
    gg_rect cells = room->obstacles.bounds;
    double *sums = allocate((size_t)gg_rect_area(cells), sizeof *sums);
    gg_random random = {1};
    for (int ray = 0; ray < RAYS; ray++) {
        gg_lamp lamp = room->lamps[ray % room->count];
        gg_vector at = {lamp.cell.x + 0.5 + lamp.drift.x, lamp.cell.y + 0.5 + lamp.drift.y};
        gg_vector way = {cos(2 * pi * (ray + 0.3) / RAYS), sin(2 * pi * (ray + 0.3) / RAYS)};
        for (double strength = 1, distance = 0; strength > 0.002;) {
            const segment *met = first_met(all, count, at, way, &distance);
            assert_non_null(met);
            double offset = gg_random_real(&random, 0, 1);
            for (int step = 0; (step + offset) / 8 < distance; step++) {
                gg_vector on = gg_along(at, way, (step + offset) / 8);
                sums[gg_rect_index(cells, (gg_point){(int)on.x, (int)on.y})] +=
                    strength / 8 * 2 * pi * room->count / RAYS;
            }
            at = gg_along(at, way, distance);
            double along = (way.x * met->run.x + way.y * met->run.y) /
                           (met->run.x * met->run.x + met->run.y * met->run.y);
            way = gg_along((gg_vector){-way.x, -way.y}, met->run, 2 * along);
            strength *= met->reflectance;
        }
    }
    return sums;
}

static double mean_in_cell(const lit *room, gg_point cell)
{
    double sum = 0;
    GG_EACH_POINT (at, ((gg_rect){cell.x * SCALE, cell.y * SCALE, SCALE, SCALE}))
        sum += room->light[gg_rect_index(room->pixels, at)];
    return sum / SCALE / SCALE;
}

TEST(random_rooms_agree_with_a_ray_caster)
{
    const char *rooms[] = {"13x9 --mirror-density 0.2",
                           "12x10 --mirror-density 0.1 --candle-count 2", "17x13 --layout lantern",
                           "16x11 --layout dungeon", "15x15 --layout kaleidoscope"};
    for (size_t i = 0; i < GG_COUNT(rooms); i++) {
        gg_optics optics = {0.8, 0.3, 45, .dispersion = 0};
        lit room = light_of(format("room --seed %zu --random %s", i, rooms[i]), NULL, optics,
                            (gg_vector){0.1 * (double)i, -0.07 * (double)i});
        const double *cast = cast_rays(&room, optics);
        GG_EACH_POINT (cell, room.obstacles.bounds) {
            double expected = *cast++;
            if (!gg_obstacle_at(&room.obstacles, cell) &&
                expected < 2.5) /* not the flame's own cell */
                assert_true(fabs(mean_in_cell(&room, cell) - expected) < 0.04 * expected + 0.012);
        }
    }
}

/* ---- As a picture ---- */

#define MIRRORED "+---------+\n|  -   -  |\n| |  C  | |\n|  -   -  |\n+---------+\n"

TEST(a_symmetric_room_makes_a_symmetric_picture)
{
    picture image = picture_of("room --view light --cell-size 16", MIRRORED);
    GG_EACH_POINT (at, ((gg_rect){0, 0, image.width, image.height})) {
        double own = mean_grey(image, (gg_rect){at.x, at.y, 1, 1});
        assert_true(fabs(own - mean_grey(image, (gg_rect){image.width - 1 - at.x, at.y, 1, 1})) <
                    5);
        assert_true(fabs(own - mean_grey(image, (gg_rect){at.x, image.height - 1 - at.y, 1, 1})) <
                    5);
    }
}

TEST(exposure_themes_and_palettes_apply)
{
    const gg_rect floor = {70, 20, 36, 8};
    const char *line = "room --view light --cell-size 16";
    picture usual = picture_of(line, MIRRORED);
    assert_true(mean_grey(usual, (gg_rect){87, 39, 2, 2}) > 245);
    assert_true(mean_grey(picture_of(format("%s --exposure 1", line), MIRRORED), floor) >
                mean_grey(usual, floor) + 15);
    assert_int_equal(*pixel(picture_of(format("%s --theme mono", line), MIRRORED), 0, 0),
                     0xFFFFFFFF);
    assert_int_equal(*pixel(picture_of(format("%s --bg none", line), MIRRORED), 0, 0), 0);
    picture two = picture_of(format("%s --palette red,blue", line), "#######\n#C.#.C#\n#######");
    assert_true(*pixel(two, 36, 24) >> 24 > 2 * (*pixel(two, 36, 24) >> 8 & 0xFF));
    assert_true(2 * (*pixel(two, 76, 24) >> 24) < (*pixel(two, 76, 24) >> 8 & 0xFF));
}

TEST(as_text_it_is_shades)
{
    const char *row =
        strchr(output_of("room --view light", "############\n#C.......#.#\n############"), '\n') +
        1;
    const char *shades = " .,:;o%&8";
    assert_true(row[1] == 'C' && row[10] == ' ' &&
                strchr(shades, row[2]) > strchr(shades, row[8]) + 2);
    for (int x = 2; x < 8; x++)
        assert_true(strchr(shades, row[x]) >= strchr(shades, row[x + 1]));
}

TEST(candles_drift_in_a_loop)
{
    const char *line = "room --view light --cell-size 8";
    animation *film =
        decode_strictly(run(format("%s --animate --duration 1", line), MIRRORED).output);
    assert_int_equal(film->count, 25);
    assert_in_range(largest_difference(film->frames[0], picture_of(line, MIRRORED)), 0, 1);
    const gg_rect beside = {48, 18, 4, 4};
    double start = mean_grey(film->frames[0], beside);
    assert_true(fabs(mean_grey(film->frames[6], beside) - start) >
                2 * fabs(mean_grey(film->frames[24], beside) - start));
}

TEST(a_note_says_when_light_is_left_out)
{
    const char *line = "room --view light --size 20x20 --png";
    assert_string_equal(run(line, MIRRORED).notes, "");
    assert_contains(run(format("%s --reflectance 1 --wall-reflectance 1", line), MIRRORED).notes,
                    "the faintest is left out");
}

TEST(a_room_with_no_candle_is_dark)
{
    const char *puzzle = "room --puzzle easy --seed 1 --cell-size 8 --view";
    const char *extras[] = {"", "--palette red,blue", "--glass 'circle 3,3,1'", "--animate"};
    for (size_t i = 0; i < GG_COUNT(extras); i++) {
        picture image = picture_of(format("%s light %s", puzzle, extras[i]), NULL);
        assert_true(mean_grey(image, (gg_rect){0, 0, image.width, image.height}) < 40);
    }
    const char *views[] = {"rays", "heat", "glow", "board", "cells"};
    for (size_t i = 0; i < GG_COUNT(views); i++)
        assert_true(picture_of(format("%s %s", puzzle, views[i]), NULL).width > 8);
}

TEST(no_chamber_with_a_candle_is_dark)
{
    enum { ACROSS = 40, DOWN = 30, PITCH = 4, WIDTH = ACROSS * PITCH + 2, CELL = 4 };
    char *room = allocate((size_t)WIDTH * (DOWN * PITCH + 1) + 1, 1);
    GG_EACH_POINT (at, ((gg_rect){0, 0, WIDTH, DOWN * PITCH + 1}))
        room[at.y * WIDTH + at.x] =
            (char)(at.x == WIDTH - 1 ? '\n'
                                     : "#####   # C #   "[at.y % PITCH * PITCH + at.x % PITCH]);
    const char *extras[] = {"", "--mirror '1,1 1,1.2'"};
    for (size_t i = 0; i < GG_COUNT(extras); i++) {
        picture image =
            picture_of(format("room --view light --margin 0 --cell-size 4 %s", extras[i]), room);
        GG_EACH_POINT (at, ((gg_rect){0, 0, ACROSS, DOWN}))
            assert_true(mean_grey(image, (gg_rect){(at.x * PITCH + 3) * CELL,
                                                   (at.y * PITCH + 2) * CELL, CELL, CELL}) > 25);
    }
    assert_refused("room --view light --random 600x600 --candle-count 100001 --seed 1 --png", NULL,
                   GG_TOO_LARGE, "100000 would fit");
}

SUITE(CASE(a_room_with_no_candle_is_dark), CASE(no_chamber_with_a_candle_is_dark),
      CASE(in_an_empty_room_light_falls_as_one_over_distance),
      CASE(a_narrow_spread_leaves_eight_beams),
      CASE(a_mirror_adds_the_image_of_the_candle_and_a_block_casts_a_shadow),
      CASE(no_light_leaks_through_a_joint), CASE(an_outer_wall_is_whole_however_it_is_drawn),
      CASE(random_rooms_agree_with_a_ray_caster), CASE(a_symmetric_room_makes_a_symmetric_picture),
      CASE(exposure_themes_and_palettes_apply), CASE(as_text_it_is_shades),
      CASE(candles_drift_in_a_loop), CASE(a_note_says_when_light_is_left_out))
