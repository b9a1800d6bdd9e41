/* Traces the rays of candles.
 *
 * Every reflection is reversible, so a ray's cell and heading determine where it came from. A
 * candle absorbs any ray that enters it. It follows that no ray loops, and that no two rays enter a
 * cell with the same heading. Tracing therefore needs no visited set, and takes at most 8 steps for
 * each cell. */
#include "solve/room/room.h"

#include "base/maths.h"

#include <stdlib.h>
#include <string.h>

gg_heading gg_deflect(gg_cell cell, gg_heading heading)
{
#define ENDS GG_STILL
    /* clang-format off */
    static const gg_heading leaving[][GG_HEADINGS] = {
        /* entering:            N     NE     E     SE     S     SW     W     NW */
        [GG_CELL_FLOOR]      = {GG_N, GG_NE, GG_E, GG_SE, GG_S, GG_SW, GG_W, GG_NW},
        [GG_CELL_OUTSIDE]    = {ENDS, ENDS,  ENDS, ENDS,  ENDS, ENDS,  ENDS, ENDS},
        [GG_CELL_SLASH]      = {GG_E, ENDS,  GG_N, ENDS,  GG_W, ENDS,  GG_S, ENDS},
        [GG_CELL_BACKSLASH]  = {GG_W, ENDS,  GG_S, ENDS,  GG_E, ENDS,  GG_N, ENDS},
        [GG_CELL_VERTICAL]   = {ENDS, GG_NW, ENDS, GG_SW, ENDS, GG_SE, ENDS, GG_NE},
        [GG_CELL_HORIZONTAL] = {ENDS, GG_SE, ENDS, GG_NE, ENDS, GG_NW, ENDS, GG_SW},
        [GG_CELL_SOLID]      = {ENDS, ENDS,  ENDS, ENDS,  ENDS, ENDS,  ENDS, ENDS},
        [GG_CELL_CANDLE]     = {ENDS, ENDS,  ENDS, ENDS,  ENDS, ENDS,  ENDS, ENDS},
    };
    /* clang-format on */
#undef ENDS
    return leaving[cell][heading];
}

gg_ray_event gg_room_follow(const gg_room *room, gg_point *at, gg_heading *heading)
{
    if (!gg_rect_contains(room->bounds, *at))
        return GG_RAY_ESCAPED;
    if ((unsigned)*heading >= GG_HEADINGS)
        return GG_RAY_ABSORBED;
    gg_point here = *at;
    gg_cell ahead = GG_CELL_FLOOR;
    while (ahead == GG_CELL_FLOOR) {
        gg_point next = gg_step(here, *heading);
        ahead = gg_cell_at(room, next);
        if (ahead != GG_CELL_OUTSIDE)
            here = next;
    }
    *at = here;
    if (ahead == GG_CELL_OUTSIDE)
        return GG_RAY_ESCAPED;
    if (gg_deflect(ahead, *heading) == GG_STILL)
        return GG_RAY_ABSORBED;
    *heading = gg_deflect(ahead, *heading);
    return GG_RAY_TURNED;
}

static gg_status visit_ray(const gg_room *room, gg_stretch stretch, gg_stretch_fn *visit,
                           void *context)
{
    gg_heading heading = stretch.first_heading;
    stretch.to = stretch.candle;
    for (stretch.end = GG_RAY_TURNED; stretch.end == GG_RAY_TURNED; stretch.reflections++) {
        stretch.from = stretch.to;
        stretch.heading = heading;
        stretch.end = gg_room_follow(room, &stretch.to, &heading);
        stretch.steps =
            gg_max(abs(stretch.to.x - stretch.from.x), abs(stretch.to.y - stretch.from.y));
        GG_TRY(visit(context, &stretch));
        stretch.distance += stretch.steps * gg_step_length(stretch.heading);
    }
    return GG_OK;
}

gg_status gg_room_each_stretch(const gg_room *room, gg_stretch_fn *visit, void *context)
{
    const uint8_t *end = room->cells + gg_rect_area(room->bounds);
    int width = room->bounds.width;
    gg_stretch start = {0};
    for (const uint8_t *cell = room->cells;
         (cell = memchr(cell, GG_CELL_CANDLE, (size_t)(end - cell))); cell++) {
        int index = (int)(cell - room->cells);
        start.candle = (gg_point){index % width, index / width};
        for (start.first_heading = GG_N; start.first_heading <= GG_NW; start.first_heading++)
            GG_TRY(visit_ray(room, start, visit, context));
        start.candle_index++;
    }
    return GG_OK;
}

typedef struct tracer {
    gg_room *room;
    const gg_report *report;
    double reflectance;
    double kept_per_step[2]; /* the share of energy kept by a straight, a diagonal step */
    double energy;           /* of the ray being traced */
    int64_t stretches;
} tracer;

static gg_status light_stretch(void *context, const gg_stretch *stretch)
{
    tracer *light = context;
    gg_room *room = light->room;
    light->energy = stretch->reflections == 0 ? 1 : light->energy * light->reflectance;
    gg_point at = stretch->from;
    for (int step = 0; step < stretch->steps; step++) {
        at = gg_step(at, stretch->heading);
        light->energy *= light->kept_per_step[gg_is_diagonal(stretch->heading)];
        if (light->energy < 1e-200) /* subnormal numbers are slow */
            light->energy = 0;
        size_t index = gg_rect_index(room->bounds, at);
        if (room->cells[index] != GG_CELL_FLOOR)
            continue;
        room->headings[index] |= GG_BIT(stretch->heading);
        if (room->has_energy)
            room->energy[index] += light->energy;
    }
    if (stretch->end == GG_RAY_ESCAPED && room->escapes++ == 0)
        room->first_escape = stretch->to;
    if (++light->stretches % 4096 == 0)
        return gg_progress(light->report, "lighting", stretch->candle.y, room->bounds.height);
    return GG_OK;
}

gg_status gg_room_trace(gg_room *room, const gg_fading *fading, const gg_report *report)
{
    size_t area = (size_t)gg_rect_area(room->bounds);
    tracer light = {.room = room, .report = report};
    if (fading) {
        if (room->energy)
            memset(room->energy, 0, area * sizeof *room->energy);
        else
            GG_TRY(GG_ALLOCATE(&room->pool, room->energy, area));
        light.reflectance = fading->reflectance;
        light.kept_per_step[0] = gg_exp2(-1 / fading->reach);
        light.kept_per_step[1] = gg_exp2(-GG_SQRT2 / fading->reach);
    }
    memset(room->headings, 0, area);
    room->has_energy = fading != NULL;
    room->escapes = 0;
    return gg_room_each_stretch(room, light_stretch, &light);
}

void gg_room_light(gg_room *room)
{
    (void)gg_room_trace(room, NULL, NULL);
}

gg_status gg_room_heat(gg_room *room, double reach, double reflectance)
{
    if (!(reach > 0 && reflectance >= 0 && reflectance <= 1))
        return GG_BAD_USAGE;
    return gg_room_trace(room, &(gg_fading){reach, reflectance}, NULL);
}
