/* A seed must make the same room in every release: any change here breaks that promise. */
#include "solve/room/layouts.h"

#include <math.h>
#include <stdlib.h>

static const gg_range short_mirrors = {1.4, 3};
static const gg_range medium_mirrors = {2, 4.5};
static const gg_range long_mirrors = {3, 7};

/* Picks a random cell. `along` is a fraction of the floor's longer side, and `across` is a fraction
 * of its shorter side. */
static gg_point pick_lengthwise(gg_room_builder *builder, gg_range along, gg_range across)
{
    bool is_wide = builder->floor.width >= builder->floor.height;
    return gg_pick_place(builder, is_wide ? along : across, is_wide ? across : along);
}

/* The direction from a candle to the nearer end of the room's longer side, with a little random
 * variation. The angle is in turns. */
static double angle_to_nearer_end(gg_room_builder *builder, gg_point candle)
{
    bool is_wide = builder->floor.width >= builder->floor.height;
    bool is_first_half = is_wide ? candle.x < builder->centre.x : candle.y < builder->centre.y;
    return (is_wide ? 0 : 0.25) + (is_first_half ? 0.5 : 0) + gg_pick(builder, -12, 12) / 100.0;
}

/* Places mirrors close around a candle. They cut its light into shafts, and leave the rest of the
 * room dark. */
static void surround_candle(gg_room_builder *builder, gg_point candle)
{
    double back = angle_to_nearer_end(builder, candle);
    switch (gg_pick(builder, 0, 3)) {
    case 0: /* a reflector */
        gg_fit_ring(builder, candle, (gg_range){3, 4}, (gg_arc){back, 0.55}, 7, long_mirrors);
        break;
    case 1: /* a cage */
        gg_fit_ring(builder, candle, (gg_range){3, 5}, (gg_arc){back, 1}, 10, short_mirrors);
        break;
    case 2: /* shutters, which send the light back and to the sides */
        gg_fit_ring(builder, candle, (gg_range){4, 7}, (gg_arc){back + 0.5, 0.45}, 5,
                    medium_mirrors);
        gg_fit_ring(builder, candle, (gg_range){3, 6}, (gg_arc){back, 0.3}, 2, long_mirrors);
        break;
    default: /* a spiral, like a shell */
        for (int i = 0; i < 9; i++)
            gg_fit_ring(builder, candle, (gg_range){2.5 + i, 3 + i}, (gg_arc){back + i * 0.14, 0},
                        1, (gg_range){2 + i * 0.3, 3 + i * 0.4});
    }
}

static void lantern(gg_room_builder *builder)
{
    gg_range end = gg_pick(builder, 0, 1) ? (gg_range){0.2, 0.38} : (gg_range){0.62, 0.8};
    gg_point candle = pick_lengthwise(builder, end, (gg_range){0.28, 0.72});
    gg_fit_cell(builder, candle, GG_CELL_CANDLE);
    gg_place_on_rays(builder, candle, 2, (gg_range){4, 13}, medium_mirrors);
    surround_candle(builder, candle);
    for (int rows = gg_pick(builder, 0, 2); rows > 0; rows--) {
        gg_point first = gg_pick_place(builder, (gg_range){0.15, 0.85}, (gg_range){0.15, 0.85});
        gg_fit_louvres(builder, first, gg_pick(builder, 4, 7));
    }
    gg_scatter_mirrors(builder, gg_pick(builder, 3, 9), long_mirrors);
}

static void duel(gg_room_builder *builder)
{
    bool is_symmetric = gg_pick(builder, 0, 2) == 0;
    gg_point candles[2];
    candles[0] = pick_lengthwise(builder, (gg_range){0.14, 0.3}, (gg_range){0.22, 0.78});
    candles[1] = pick_lengthwise(builder, (gg_range){0.7, 0.86}, (gg_range){0.22, 0.78});
    builder->symmetry = is_symmetric ? GG_HALF_TURN : GG_ASYMMETRIC;
    for (int i = 0; i <= !is_symmetric; i++)
        gg_fit_cell(builder, candles[i], GG_CELL_CANDLE);
    for (int i = 0; i <= !is_symmetric; i++)
        gg_place_on_rays(builder, candles[i], 1, (gg_range){4, 15}, medium_mirrors);
    for (int i = 0; i <= !is_symmetric; i++)
        surround_candle(builder, candles[i]);
    if (gg_pick(builder, 0, 1))
        gg_fit_louvres(builder, builder->centre, 6);
    gg_scatter_mirrors(builder, 4, medium_mirrors);
}

static void kaleidoscope(gg_room_builder *builder)
{
    static const gg_symmetry symmetries[] = {GG_QUARTER_TURNS, GG_TWO_AXES, GG_FOUR_AXES,
                                             GG_FOUR_AXES};
    builder->symmetry = symmetries[gg_pick(builder, 0, GG_COUNT(symmetries) - 1)];
    gg_point centre = builder->centre;
    gg_fit_cell(builder, centre, GG_CELL_CANDLE);
    /* The central candle's rays run along the axes of symmetry, where a mirror that turned them
     * would break the symmetry. So usually add other candles, whose rays can be turned. */
    if (builder->symmetry != GG_QUARTER_TURNS && gg_pick(builder, 0, 2) > 0) {
        gg_symmetry saved = builder->symmetry;
        gg_range across = gg_pick(builder, 0, 2) ? (gg_range){0.5, 0.5} : (gg_range){0.12, 0.3};
        gg_point candle = pick_lengthwise(builder, (gg_range){0.1, 0.3}, across);
        builder->symmetry = GG_TWO_AXES;
        gg_fit_cell(builder, candle, GG_CELL_CANDLE);
        gg_place_on_rays(builder, candle, 1, (gg_range){3, 8}, short_mirrors);
        builder->symmetry = saved;
    }
    gg_place_on_rays(builder, centre, builder->symmetry == GG_QUARTER_TURNS ? 2 : 0,
                     (gg_range){4, 10}, medium_mirrors);
    for (int radius = gg_pick(builder, 3, 6); radius < 24; radius += gg_pick(builder, 2, 5))
        gg_fit_ring(builder, centre, (gg_range){radius, radius + 1}, (gg_arc){0.125, 0.25},
                    radius < 9 ? 1 : 2, radius < 12 ? (gg_range){1, 2.2} : short_mirrors);
    gg_scatter_mirrors(builder, 4, short_mirrors);
}

/* Rings or rows of pillars, whose shadows fan out. */
static void temple(gg_room_builder *builder)
{
    gg_point candle = pick_lengthwise(builder, (gg_range){0.22, 0.78}, (gg_range){0.3, 0.7});
    int side = gg_max((int)builder->unit, 1);
    gg_fit_cell(builder, candle, GG_CELL_CANDLE);
    gg_place_on_rays(builder, candle, 2, (gg_range){10, 22}, long_mirrors);
    if (gg_pick(builder, 0, 1)) {
        for (int ring = 1; ring <= 3; ring++) {
            int radius = gg_pick_length(builder, (gg_range){6.0 * ring, 6.0 * ring + 2});
            int count = gg_pick(builder, 7, 9) + 7 * ring;
            for (int i = 0; i < count; i++)
                gg_fit_pillar(builder, gg_point_around(candle, radius, (i + 0.5) / count), side);
        }
    } else {
        int pitch = gg_max(gg_pick_length(builder, (gg_range){2.6, 4}), 3);
        gg_rect rows = {0, 0, builder->floor.width / pitch + 1, builder->floor.height / pitch + 1};
        GG_EACH_POINT (at, rows) {
            gg_point pillar = {at.x * pitch + (candle.x + pitch / 2) % pitch,
                               at.y * pitch + (candle.y + pitch / 2) % pitch};
            if (abs(pillar.x - candle.x) + abs(pillar.y - candle.y) > pitch + 1)
                gg_fit_pillar(builder, pillar, side);
        }
    }
}

static const struct {
    const char *name;
    void (*furnish)(gg_room_builder *builder); /* or NULL */
    int side;              /* the side of a square with the area of this layout's usual room */
    bool has_mirror_walls; /* solid walls keep a room dark wherever no beam goes */
} layouts[] = {
    [GG_SCATTER] = {"scatter", NULL, 60, true},
    {"lantern", lantern, 35, true},
    {"duel", duel, 37, true},
    {"kaleidoscope", kaleidoscope, 38, true},
    {"dungeon", gg_lay_out_dungeon, 42, false},
    {"temple", temple, 46, true},
    [GG_OPTICS] = {"optics", NULL, 30, false},
    {"rod", NULL, 30, false},
    {"prism", NULL, 30, false},
    {"marbles", NULL, 30, false},
    {"gallery", NULL, 30, false},
    {"wheel", NULL, 30, false},
    {"cup", NULL, 30, false},
    {"bench", NULL, 30, false},
    {"ripples", NULL, 30, false},
    {"drop", NULL, 30, false},
    {"rosette", NULL, 30, false},
    {"zigzag", NULL, 30, false},
    {"lenses", NULL, 30, false},
    [GG_WORDS] = {"words", NULL, 54, false},
    [GG_EMPTY] = {"empty", NULL, 24, false},
};

const char *gg_layout_name(size_t index)
{
    return index < GG_COUNT(layouts) ? layouts[index].name : NULL;
}

/* Consecutive seeds step through a fixed cycle of layouts, so that trying the next seed always
 * gives another kind of room. */
int gg_layout_from_seed(uint64_t seed)
{
    static const uint8_t cycle[] = {3, 1, 2, 3, 4, 1, 5, 3, 2, 1, 3, 2, 5};
    return cycle[seed % GG_COUNT(cycle)];
}

/* Sides are odd, so that there is a centre cell. */
gg_point gg_room_size_from_seed(uint64_t seed, int layout, double aspect)
{
    gg_random random = {~seed};
    double side = layouts[layout].side * gg_random_real(&random, 0.9, 1.1);
    double stretch = sqrt(gg_clamp(aspect, 0.05, 20));
    return (gg_point){(int)(side * stretch / 2) * 2 + 3, (int)(side / stretch / 2) * 2 + 3};
}

void gg_lay_out_room(gg_room *room, int layout, uint64_t seed)
{
    gg_room_builder builder = {room, {seed}, .floor = gg_rect_expand(room->bounds, -1)};
    builder.unit = sqrt((double)gg_rect_area(builder.floor)) / 32;
    builder.centre = (gg_point){(room->bounds.width - 1) / 2, (room->bounds.height - 1) / 2};
    gg_build_walls(room, layouts[layout].has_mirror_walls);
    if (layouts[layout].furnish)
        layouts[layout].furnish(&builder);
}
