#include "solve/room/builder.h"

#include "base/maths.h"
#include "solve/room/random_room.h"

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

static bool has_image(const gg_fitter *fitter, int index)
{
    static const uint8_t masks[] = {[GG_ASYMMETRIC] = 0x01,
                                    [GG_HALF_TURN] = 0x03,
                                    [GG_QUARTER_TURNS] = 0x0F,
                                    [GG_TWO_AXES] = 0x33,
                                    [GG_FOUR_AXES] = 0xFF};
    return masks[fitter->symmetry] & GG_BIT(index);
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

static gg_point image_of(const gg_fitter *fitter, int index, gg_point at)
{
    return moved(fitter->centre, transformed(index, moved(at, fitter->centre, -1)), 1);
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
    return 12 * down < 5 * across         ? GG_CELL_HORIZONTAL
           : 12 * across < 5 * down       ? GG_CELL_VERTICAL
           : (step.x < 0) == (step.y < 0) ? GG_CELL_BACKSLASH
                                          : GG_CELL_SLASH;
}

static gg_cell kind_in_image(int index, gg_cell kind)
{
    bool is_mirror = kind >= GG_CELL_SLASH && kind <= GG_CELL_HORIZONTAL;
    return is_mirror ? mirror_along(transformed(index, step_along(kind))) : kind;
}

gg_fitter gg_begin_fitting(gg_room *room, uint64_t seed)
{
    gg_rect floor = gg_rect_expand(room->bounds, -1);
    gg_build_walls(room);
    return (gg_fitter){room,
                       {seed},
                       floor,
                       sqrt((double)gg_rect_area(floor)) / 32,
                       .centre = {(room->bounds.width - 1) / 2, (room->bounds.height - 1) / 2}};
}

int gg_pick(gg_fitter *fitter, int least, int most)
{
    return least + gg_random_below(&fitter->random, gg_max(most - least, 0) + 1);
}

static double pick_real(gg_fitter *fitter, gg_range range)
{
    return gg_random_real(&fitter->random, range.least, range.most);
}

int gg_pick_length(gg_fitter *fitter, gg_range units)
{
    return gg_max((int)(pick_real(fitter, units) * fitter->unit + 0.5), 1);
}

gg_point gg_pick_place(gg_fitter *fitter, gg_range across, gg_range down)
{
    int x = 1 + (int)(pick_real(fitter, across) * fitter->floor.width);
    return (gg_point){x, 1 + (int)(pick_real(fitter, down) * fitter->floor.height)};
}

gg_point gg_point_around(gg_point centre, double radius, double turns)
{
    gg_vector way = gg_unit_vector(turns);
    return (gg_point){centre.x + (int)lround(way.x * radius),
                      centre.y + (int)lround(way.y * radius)};
}

void gg_fit_cell(gg_fitter *fitter, gg_point at, gg_cell kind)
{
    for (int i = 0; i < MOST_IMAGES; i++)
        if (has_image(fitter, i) && gg_rect_contains(fitter->floor, image_of(fitter, i, at)))
            gg_room_set_cell(fitter->room, image_of(fitter, i, at), kind_in_image(i, kind));
}

/* Whether `kind` can be set at `at` and at each of its symmetric images. Each must be on floor that
 * no ray crosses, with only floor around it. Images that fall outside the floor are never set, so
 * they are not checked. */
static bool is_free(const gg_fitter *fitter, gg_point at, gg_cell kind)
{
    for (int i = 0; i < MOST_IMAGES; i++) {
        gg_point copy = image_of(fitter, i, at);
        if (!has_image(fitter, i) || !gg_rect_contains(fitter->floor, copy))
            continue;
        if (gg_room_headings(fitter->room, copy) ||
            (gg_same_point(copy, at) && kind_in_image(i, kind) != kind))
            return false;
        gg_rect around =
            gg_rect_intersect(gg_rect_expand((gg_rect){copy.x, copy.y, 1, 1}, 1), fitter->floor);
        GG_EACH_POINT (next, around)
            if (gg_cell_at(fitter->room, next) != GG_CELL_FLOOR)
                return false;
    }
    return gg_rect_contains(fitter->floor, at);
}

/* Places a straight mirror of up to `length` cells around `middle`. The mirror is shortened or left
 * out, so that it touches nothing and crosses no ray. */
static void fit_mirror(gg_fitter *fitter, gg_point middle, gg_cell kind, int length)
{
    gg_point step = step_along(kind);
    int back = 0;
    int forward = 0;
    if (!is_free(fitter, middle, kind))
        return;
    int most_back = (length - gg_pick(fitter, 0, 1)) / 2;
    while (back < most_back && is_free(fitter, moved(middle, step, -back - 1), kind))
        back++;
    while (back + forward + 1 < length && is_free(fitter, moved(middle, step, forward + 1), kind))
        forward++;
    for (int i = -back; i <= forward; i++)
        gg_fit_cell(fitter, moved(middle, step, i), kind);
}

void gg_fit_pillar(gg_fitter *fitter, gg_point middle, int side)
{
    gg_rect pillar = {middle.x - side / 2, middle.y - side / 2, side, side};
    GG_EACH_POINT (at, pillar)
        if (!is_free(fitter, at, GG_CELL_SOLID))
            return;
    GG_EACH_POINT (at, pillar)
        gg_fit_cell(fitter, at, GG_CELL_SOLID);
}

void gg_fit_ring(gg_fitter *fitter, gg_point centre, gg_range radius, gg_arc arc, int count,
                 gg_range length)
{
    for (int i = 0; i < count; i++) {
        double share = (i + pick_real(fitter, (gg_range){0.2, 0.8})) / count - 0.5;
        gg_point at = gg_point_around(centre, fmax(pick_real(fitter, radius) * fitter->unit, 2),
                                      arc.middle + share * arc.width);
        fit_mirror(fitter, at, mirror_along((gg_point){centre.y - at.y, at.x - centre.x}),
                   gg_pick_length(fitter, length));
    }
}

static gg_cell pick_mirror(gg_fitter *fitter)
{
    return (gg_cell)gg_pick(fitter, GG_CELL_SLASH, GG_CELL_HORIZONTAL);
}

void gg_fit_louvres(gg_fitter *fitter, gg_point first, int count)
{
    gg_cell kind = pick_mirror(fitter);
    bool goes_down =
        kind == GG_CELL_HORIZONTAL || (kind != GG_CELL_VERTICAL && gg_pick(fitter, 0, 1));
    int pitch = gg_max(gg_pick_length(fitter, (gg_range){2, 3}), kind < GG_CELL_VERTICAL ? 3 : 2);
    int length = gg_pick_length(fitter, (gg_range){2, 4});
    for (int i = 0; i < count; i++)
        fit_mirror(fitter,
                   moved(first, gg_offset(goes_down ? GG_S : GG_E), (i - count / 2) * pitch), kind,
                   length);
}

void gg_strew_mirrors(gg_fitter *fitter, int count, gg_range length)
{
    for (int i = 0; i < count; i++) {
        gg_point at = gg_pick_place(fitter, (gg_range){0, 1}, (gg_range){0, 1});
        gg_cell kind = pick_mirror(fitter);
        fit_mirror(fitter, at, kind, gg_pick_length(fitter, length));
    }
}

static int clear_run(const gg_room *room, gg_point at, gg_heading heading)
{
    int steps = 0;
    for (at = gg_step(at, heading); gg_cell_at(room, at) == GG_CELL_FLOOR;
         at = gg_step(at, heading))
        steps++;
    return steps;
}

/* Two kinds of mirror can turn a given ray. Picks one at random, favouring the kind that gives the
 * ray the longer clear run. */
static gg_cell pick_turn(gg_fitter *fitter, gg_point at, gg_heading heading)
{
    gg_cell first = gg_is_diagonal(heading) ? GG_CELL_VERTICAL : GG_CELL_SLASH;
    int first_run = clear_run(fitter->room, at, gg_deflect(first, heading));
    int second_run = clear_run(fitter->room, at, gg_deflect(first + 1, heading));
    return gg_pick(fitter, 0, first_run + second_run) <= first_run ? first : first + 1;
}

/* Follows one ray, placing up to `turns` mirrors in its path and marking the cells that it crosses.
 * lengths[0] is the distance between mirrors, and lengths[1] is a mirror's length. */
static void lead_ray(gg_fitter *fitter, gg_point at, gg_heading heading, int turns,
                     const gg_range lengths[2])
{
    gg_room *room = fitter->room;
    for (int leg = 0; leg < MOST_LEGS && heading != GG_STILL; leg++) {
        int steps_to_mirror = (int)(gg_pick_length(fitter, lengths[0]) / gg_step_length(heading));
        steps_to_mirror =
            gg_min(steps_to_mirror,
                   gg_is_diagonal(heading) ? steps_to_mirror : clear_run(room, at, heading) - 2);
        for (at = gg_step(at, heading); gg_cell_at(room, at) == GG_CELL_FLOOR;
             at = gg_step(at, heading)) {
            if (--steps_to_mirror <= 0 && turns > 0) {
                gg_cell kind = pick_turn(fitter, at, heading);
                fit_mirror(fitter, at, kind, gg_pick_length(fitter, lengths[1]));
            }
            if (gg_cell_at(room, at) != GG_CELL_FLOOR)
                break;
            room->headings[gg_rect_index(room->bounds, at)] |= GG_BIT(heading);
        }
        turns--;
        heading = gg_deflect(gg_cell_at(room, at), heading);
    }
}

void gg_lead_rays(gg_fitter *fitter, gg_point candle, int turns, gg_range leg, gg_range length)
{
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
        lead_ray(fitter, candle, heading, gg_pick(fitter, (turns + 1) / 2, turns),
                 (const gg_range[]){leg, length});
}
