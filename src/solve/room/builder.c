#include "solve/room/builder.h"

#include "base/maths.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_IMAGES = 8, MOST_LEGS = 4 };

/* One symmetry of the square: a rotation or a reflection about the centre. It is given by what the
 * unit steps east and south become. */
typedef struct transform {
    gg_point east, south;
} transform;

static const transform transforms[MOST_IMAGES] = {
    {{1, 0}, {0, 1}},  {{-1, 0}, {0, -1}}, {{0, 1}, {-1, 0}}, {{0, -1}, {1, 0}},
    {{-1, 0}, {0, 1}}, {{1, 0}, {0, -1}},  {{0, 1}, {1, 0}},  {{0, -1}, {-1, 0}},
};

static bool has_image(const gg_room_builder *builder, int index)
{
    static const uint8_t masks[] = {[GG_ASYMMETRIC] = 0x01,
                                    [GG_HALF_TURN] = 0x03,
                                    [GG_QUARTER_TURNS] = 0x0F,
                                    [GG_TWO_AXES] = 0x33,
                                    [GG_FOUR_AXES] = 0xFF};
    return masks[builder->symmetry] & GG_BIT(index);
}

static gg_point transformed(int index, gg_point step)
{
    return (gg_point){transforms[index].east.x * step.x + transforms[index].south.x * step.y,
                      transforms[index].east.y * step.x + transforms[index].south.y * step.y};
}

static gg_point moved(gg_point from, gg_point step, int times)
{
    return (gg_point){from.x + step.x * times, from.y + step.y * times};
}

static gg_point image_of(const gg_room_builder *builder, int index, gg_point at)
{
    return moved(builder->centre, transformed(index, moved(at, builder->centre, -1)), 1);
}

static gg_point step_along(gg_cell mirror)
{
    static const gg_heading headings[] = {GG_NE, GG_SE, GG_S, GG_E};
    return gg_offset(headings[mirror - GG_CELL_SLASH]);
}

/* The kind of mirror that is most nearly parallel to `step`. */
static gg_cell mirror_along(gg_point step)
{
    int across = abs(step.x);
    int down = abs(step.y);
    if (12 * down < 5 * across)
        return GG_CELL_HORIZONTAL;
    if (12 * across < 5 * down)
        return GG_CELL_VERTICAL;
    return (step.x < 0) == (step.y < 0) ? GG_CELL_BACKSLASH : GG_CELL_SLASH;
}

static gg_cell kind_in_image(int index, gg_cell kind)
{
    return gg_is_mirror(kind) ? mirror_along(transformed(index, step_along(kind))) : kind;
}

int gg_pick(gg_room_builder *builder, int least, int most)
{
    return least + gg_random_below(&builder->random, gg_max(most - least, 0) + 1);
}

static double pick_real(gg_room_builder *builder, gg_range range)
{
    return gg_random_real(&builder->random, range.least, range.most);
}

int gg_pick_length(gg_room_builder *builder, gg_range units)
{
    return gg_max((int)(pick_real(builder, units) * builder->unit + 0.5), 1);
}

gg_point gg_pick_place(gg_room_builder *builder, gg_range across, gg_range down)
{
    int x = 1 + (int)(pick_real(builder, across) * builder->floor.width);
    return (gg_point){x, 1 + (int)(pick_real(builder, down) * builder->floor.height)};
}

gg_point gg_point_around(gg_point centre, double radius, double turns)
{
    gg_vector way = gg_unit_vector(turns);
    return (gg_point){centre.x + (int)lround(way.x * radius),
                      centre.y + (int)lround(way.y * radius)};
}

void gg_fit_cell(gg_room_builder *builder, gg_point at, gg_cell kind)
{
    for (int i = 0; i < MOST_IMAGES; i++)
        if (has_image(builder, i) && gg_rect_contains(builder->floor, image_of(builder, i, at)))
            gg_room_set_cell(builder->room, image_of(builder, i, at), kind_in_image(i, kind));
}

/* Whether `kind` can be set at `at` and at each of its symmetric images. Each must be on floor that
 * no ray crosses, with only floor around it. Images that fall outside the floor are never set, so
 * they are not checked. */
static bool is_free(const gg_room_builder *builder, gg_point at, gg_cell kind)
{
    for (int i = 0; i < MOST_IMAGES; i++) {
        gg_point copy = image_of(builder, i, at);
        if (!has_image(builder, i) || !gg_rect_contains(builder->floor, copy))
            continue;
        if (gg_room_headings(builder->room, copy) ||
            (gg_same_point(copy, at) && kind_in_image(i, kind) != kind))
            return false;
        gg_rect around =
            gg_rect_intersect(gg_rect_expand((gg_rect){copy.x, copy.y, 1, 1}, 1), builder->floor);
        GG_EACH_POINT (next, around)
            if (gg_cell_at(builder->room, next) != GG_CELL_FLOOR)
                return false;
    }
    return gg_rect_contains(builder->floor, at);
}

/* Places a straight mirror of up to `length` cells around `middle`. The mirror is shortened or left
 * out, so that it touches nothing and crosses no ray. */
static void fit_mirror(gg_room_builder *builder, gg_point middle, gg_cell kind, int length)
{
    gg_point step = step_along(kind);
    int back = 0;
    int forward = 0;
    if (!is_free(builder, middle, kind))
        return;
    int most_back = (length - gg_pick(builder, 0, 1)) / 2;
    while (back < most_back && is_free(builder, moved(middle, step, -back - 1), kind))
        back++;
    while (back + forward + 1 < length && is_free(builder, moved(middle, step, forward + 1), kind))
        forward++;
    for (int i = -back; i <= forward; i++)
        gg_fit_cell(builder, moved(middle, step, i), kind);
}

void gg_fit_pillar(gg_room_builder *builder, gg_point middle, int side)
{
    gg_rect pillar = {middle.x - side / 2, middle.y - side / 2, side, side};
    GG_EACH_POINT (at, pillar)
        if (!is_free(builder, at, GG_CELL_SOLID))
            return;
    GG_EACH_POINT (at, pillar)
        gg_fit_cell(builder, at, GG_CELL_SOLID);
}

void gg_fit_ring(gg_room_builder *builder, gg_point centre, gg_range radius, gg_arc arc, int count,
                 gg_range length)
{
    for (int i = 0; i < count; i++) {
        double share = (i + pick_real(builder, (gg_range){0.2, 0.8})) / count - 0.5;
        gg_point at = gg_point_around(centre, fmax(pick_real(builder, radius) * builder->unit, 2),
                                      arc.middle + share * arc.width);
        fit_mirror(builder, at, mirror_along((gg_point){centre.y - at.y, at.x - centre.x}),
                   gg_pick_length(builder, length));
    }
}

static gg_cell pick_mirror(gg_room_builder *builder)
{
    return (gg_cell)gg_pick(builder, GG_CELL_SLASH, GG_CELL_HORIZONTAL);
}

void gg_fit_louvres(gg_room_builder *builder, gg_point first, int count)
{
    gg_cell kind = pick_mirror(builder);
    bool goes_down =
        kind == GG_CELL_HORIZONTAL || (kind != GG_CELL_VERTICAL && gg_pick(builder, 0, 1));
    int pitch = gg_max(gg_pick_length(builder, (gg_range){2, 3}), kind < GG_CELL_VERTICAL ? 3 : 2);
    int length = gg_pick_length(builder, (gg_range){2, 4});
    for (int i = 0; i < count; i++)
        fit_mirror(builder,
                   moved(first, gg_offset(goes_down ? GG_S : GG_E), (i - count / 2) * pitch), kind,
                   length);
}

void gg_scatter_mirrors(gg_room_builder *builder, int count, gg_range length)
{
    for (int i = 0; i < count; i++) {
        gg_point at = gg_pick_place(builder, (gg_range){0, 1}, (gg_range){0, 1});
        gg_cell kind = pick_mirror(builder);
        fit_mirror(builder, at, kind, gg_pick_length(builder, length));
    }
}

/* Two kinds of mirror can turn a given ray. Picks one at random, favouring the kind that gives the
 * ray the longer clear run. */
static gg_cell pick_turn(gg_room_builder *builder, gg_point at, gg_heading heading)
{
    gg_cell first = gg_is_diagonal(heading) ? GG_CELL_VERTICAL : GG_CELL_SLASH;
    int first_run = gg_clear_run(builder->room, at, gg_deflect(first, heading), INT32_MAX);
    int second_run = gg_clear_run(builder->room, at, gg_deflect(first + 1, heading), INT32_MAX);
    return gg_pick(builder, 0, first_run + second_run) <= first_run ? first : first + 1;
}

/* Follows one ray, placing up to `turns` mirrors in its path and marking the cells that it crosses.
 * lengths[0] is the distance between mirrors, and lengths[1] is a mirror's length. */
static void lead_ray(gg_room_builder *builder, gg_point at, gg_heading heading, int turns,
                     const gg_range lengths[2])
{
    gg_room *room = builder->room;
    for (int leg = 0; leg < MOST_LEGS && heading != GG_STILL; leg++) {
        int steps_to_mirror = (int)(gg_pick_length(builder, lengths[0]) / gg_step_length(heading));
        if (!gg_is_diagonal(heading))
            steps_to_mirror =
                gg_min(steps_to_mirror, gg_clear_run(room, at, heading, INT32_MAX) - 2);
        for (at = gg_step(at, heading); gg_cell_at(room, at) == GG_CELL_FLOOR;
             at = gg_step(at, heading)) {
            if (--steps_to_mirror <= 0 && turns > 0) {
                gg_cell kind = pick_turn(builder, at, heading);
                fit_mirror(builder, at, kind, gg_pick_length(builder, lengths[1]));
            }
            if (gg_cell_at(room, at) != GG_CELL_FLOOR)
                break;
            room->headings[gg_rect_index(room->bounds, at)] |= GG_BIT(heading);
        }
        turns--;
        heading = gg_deflect(gg_cell_at(room, at), heading);
    }
}

void gg_place_on_rays(gg_room_builder *builder, gg_point candle, int turns, gg_range leg,
                      gg_range length)
{
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
        lead_ray(builder, candle, heading, gg_pick(builder, (turns + 1) / 2, turns),
                 (const gg_range[]){leg, length});
}
