/* Mirrors placed at random mostly miss the rays, or absorb them. So instead each ray is followed
 * through the room, and mirrors are placed in its path. A mirror goes only on a cell that no ray
 * has crossed, so the earlier rays do not change. Several such rooms are built, and the most evenly
 * lit is kept.
 *
 * A seed must make the same room in every release: any change here breaks that promise. */
#include "solve/room/random_room.h"

#include "base/random.h"

#include <math.h>
#include <string.h>

enum { ZONES = 6, MOST_ATTEMPTS = 24, CELLS_FOR_ALL_ATTEMPTS = 400000 };

typedef struct builder {
    gg_room *room;
    gg_random random;
    gg_rect floor;
    int mirrors_left;
    int leg; /* the usual number of steps from one mirror to the next */
} builder;

static bool is_unused(const builder *build, gg_point at)
{
    return gg_cell_at(build->room, at) == GG_CELL_FLOOR && !gg_room_headings(build->room, at);
}

static gg_point random_point(builder *build, gg_rect area)
{
    int x = area.x + gg_random_below(&build->random, area.width);
    return (gg_point){x, area.y + gg_random_below(&build->random, area.height)};
}

/* Sets `count` cells, chosen uniformly from the floor that no ray crosses. Each gets one of the
 * `kinds` kinds that start at `first_kind`. Returns how many cells did not fit. */
static int scatter(builder *build, int count, gg_cell first_kind, int kinds)
{
    int unused = 0;
    GG_EACH_POINT (at, build->floor)
        unused += is_unused(build, at);
    GG_EACH_POINT (at, build->floor) {
        if (count <= 0 || unused == 0)
            break;
        if (is_unused(build, at) && gg_random_below(&build->random, unused--) < count) {
            gg_room_set_cell(build->room, at, first_kind + gg_random_below(&build->random, kinds));
            count--;
        }
    }
    return count;
}

/* Divides the floor into a slice for each candle, and places the candle away from the slice's
 * edges. If the slices would be too small, scatters the candles instead. */
static void place_candles(builder *build, int count)
{
    gg_rect floor = build->floor;
    int columns = (int)gg_clamp(ceil(sqrt((double)count * floor.width / floor.height)), 1, count);
    int rows = (count + columns - 1) / columns;
    if (floor.width / columns < 3 || floor.height / rows < 3) {
        scatter(build, count, GG_CELL_CANDLE, 1);
        return;
    }
    for (int row = 0; row < rows; row++) {
        int in_row = gg_max(count / rows + (row < count % rows), 1);
        int width = floor.width / in_row;
        int height = floor.height / rows;
        for (int column = 0; column < in_row; column++) {
            gg_rect slice = {floor.x + column * width + width / 4,
                             floor.y + row * height + height / 6, width - width / 4 * 2,
                             height - height / 6 * 2};
            gg_room_set_cell(build->room, random_point(build, slice), GG_CELL_CANDLE);
        }
    }
}

static bool has_only_floor_around(const builder *build, gg_point at)
{
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
        if (gg_cell_at(build->room, gg_step(at, heading)) != GG_CELL_FLOOR)
            return false;
    return true;
}

/* Two kinds of mirror can turn this ray. Picks one at random, favouring the kind that gives the ray
 * the longer clear run. */
static gg_cell choose_mirror(builder *build, gg_point at, gg_heading heading)
{
    gg_cell first = gg_is_diagonal(heading) ? GG_CELL_VERTICAL : GG_CELL_SLASH;
    gg_cell second = first + 1;
    int first_run =
        gg_max(gg_clear_run(build->room, at, gg_deflect(first, heading), 3 * build->leg), 1);
    int second_run = gg_clear_run(build->room, at, gg_deflect(second, heading), 3 * build->leg);
    return gg_random_below(&build->random, first_run + second_run) < first_run ? first : second;
}

/* How many steps the ray should go before its next mirror. A horizontal or vertical ray must turn
 * before it reaches the wall, which would absorb it. */
static int next_leg(builder *build, gg_point at, gg_heading heading)
{
    int wanted = build->leg / 2 + 2 + gg_random_below(&build->random, build->leg + 1);
    if (gg_is_diagonal(heading))
        return 2 * wanted;
    int run = gg_clear_run(build->room, at, heading, 3 * build->leg);
    return gg_min(wanted, run - 2 - gg_random_below(&build->random, run / 3 + 1));
}

static void lead_ray(builder *build, gg_point at, gg_heading heading, int mirrors)
{
    gg_room *room = build->room;
    int steps_to_mirror = next_leg(build, at, heading);
    while (heading != GG_STILL) {
        at = gg_step(at, heading);
        if (--steps_to_mirror <= 0 && mirrors > 0 && is_unused(build, at) &&
            has_only_floor_around(build, at)) {
            gg_room_set_cell(room, at, choose_mirror(build, at, heading));
            build->mirrors_left--;
            mirrors--;
        }
        gg_cell cell = gg_cell_at(room, at);
        if (cell == GG_CELL_FLOOR)
            room->headings[gg_rect_index(room->bounds, at)] |= GG_BIT(heading);
        heading = gg_deflect(cell, heading);
        if (cell != GG_CELL_FLOOR && heading != GG_STILL && gg_rect_contains(build->floor, at))
            steps_to_mirror = next_leg(build, at, heading);
    }
}

/* Shares the mirrors among the rays. A horizontal or vertical ray gets three times the share of a
 * diagonal ray, because the walls reflect only diagonal rays. */
static void lead_rays(builder *build, int candles)
{
    int64_t shares_left = (int64_t)candles * 4 * (3 + 1);
    GG_EACH_POINT (at, build->floor) {
        if (gg_cell_at(build->room, at) != GG_CELL_CANDLE)
            continue;
        for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
            int64_t share = gg_is_diagonal(heading) ? 1 : 3;
            int64_t mirrors = (build->mirrors_left * share + shares_left / 2) / shares_left;
            lead_ray(build, at, heading, (int)mirrors);
            shares_left -= share;
        }
    }
}

static void build_room(gg_room *room, gg_scatter_options recipe)
{
    builder build = {room, {recipe.seed}, .floor = gg_rect_expand(room->bounds, -1)};
    double area = (double)gg_rect_area(build.floor);
    build.mirrors_left = (int)(area * recipe.mirror_density + 0.5);
    build.leg = (int)(sqrt(area / recipe.candles) / 3.5) + 1;
    gg_build_walls(room, true);
    place_candles(&build, recipe.candles);
    lead_rays(&build, recipe.candles);
    /* Scatter the remaining mirrors on unlit floor. Only if the unlit floor fills up do they go in
     * the paths of rays. */
    int left_over = scatter(&build, build.mirrors_left, GG_CELL_SLASH, 4);
    memset(room->headings, 0, (size_t)gg_rect_area(room->bounds));
    scatter(&build, left_over, GG_CELL_SLASH, 4);
}

typedef struct light_tally {
    gg_rect bounds;
    double light[ZONES][ZONES];
    int short_rays;
} light_tally;

static gg_status tally_stretch(void *context, const gg_stretch *stretch)
{
    light_tally *score = context;
    double side = gg_max(score->bounds.width, score->bounds.height);
    gg_point at = stretch->from;
    for (int step = 0; step < stretch->steps; step++, at = gg_step(at, stretch->heading)) {
        double faded = (stretch->distance + step) / side;
        score->light[at.y * ZONES / score->bounds.height][at.x * ZONES / score->bounds.width] +=
            1 / (1 + faded * faded);
    }
    if (stretch->end != GG_RAY_TURNED && stretch->distance + stretch->steps < side / 4)
        score->short_rays++;
    return GG_OK;
}

/* Scores how evenly a room is lit; higher is better. Summing the fourth root of each zone's light
 * favours some light in every zone over much light in a few. Rays that end early lower the
 * score. */
static double score_lighting(const gg_room *room, int candles)
{
    light_tally score = {.bounds = room->bounds};
    (void)gg_room_each_stretch(room, tally_stretch, &score);
    double sum = 0;
    for (int y = 0; y < ZONES; y++)
        for (int x = 0; x < ZONES; x++)
            sum += sqrt(sqrt(score.light[y][x]));
    return sum * (1 - score.short_rays / (32.0 * candles));
}

void gg_scatter_room(gg_room *room, gg_scatter_options recipe)
{
    double area = (double)gg_rect_area(gg_rect_expand(room->bounds, -1));
    if (recipe.candles == 0)
        recipe.candles = (int)gg_clamp(sqrt(area) / 23 + 0.5, 1, area);
    if (recipe.mirror_density < 0)
        recipe.mirror_density = gg_clamp(16.0 * recipe.candles / area, 0, 0.04);

    gg_random seeds = {recipe.seed};
    uint64_t best_seed = recipe.seed;
    double best = -1;
    int attempts = (int)gg_clamp(CELLS_FOR_ALL_ATTEMPTS / area, 0, MOST_ATTEMPTS);
    for (int attempt = 0; attempt < attempts; attempt++) {
        recipe.seed = gg_random_bits(&seeds);
        build_room(room, recipe);
        double score = score_lighting(room, recipe.candles);
        if (score > best) {
            best = score;
            best_seed = recipe.seed;
        }
    }
    recipe.seed = best_seed;
    build_room(room, recipe);
}
