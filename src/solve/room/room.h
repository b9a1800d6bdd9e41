/* The internals of a room, for the rest of the library. */
#ifndef GG_SOLVE_ROOM_ROOM_H
#define GG_SOLVE_ROOM_ROOM_H

#include "base/geometry.h"
#include "base/maths.h"
#include "base/pool.h"
#include "base/report.h"

#include <gridglow/room.h>
#include <math.h>

struct gg_room {
    gg_pool pool;
    gg_rect bounds;
    uint8_t *cells;    /* gg_cell */
    uint8_t *headings; /* for each floor cell, a mask of the headings that rays entered by */
    double *energy;    /* NULL until it is first measured */
    bool has_energy;
    int64_t escapes;
    gg_point first_escape; /* where the first escaping ray was last inside the room */
};

/* How light fades. Energy halves every `reach` cell widths, and is multiplied by `reflectance` at
 * each mirror. */
typedef struct gg_fading {
    double reach, reflectance;
} gg_fading;

static inline gg_cell gg_cell_at(const gg_room *room, gg_point at)
{
    if (!gg_rect_contains(room->bounds, at))
        return GG_CELL_OUTSIDE;
    return (gg_cell)room->cells[gg_rect_index(room->bounds, at)];
}

/* Whether light passes straight through. */
static inline bool gg_is_open(gg_cell cell)
{
    return cell == GG_CELL_FLOOR || cell == GG_CELL_CANDLE;
}

static inline bool gg_is_mirror(gg_cell cell)
{
    return cell >= GG_CELL_SLASH && cell <= GG_CELL_HORIZONTAL;
}

static inline bool gg_touches_outside(const gg_room *room, gg_point at)
{
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
        if (gg_cell_at(room, gg_step(at, heading)) == GG_CELL_OUTSIDE)
            return true;
    return false;
}

/* Overwrites the room with an empty, unlit floor, inside walls of mirrors or of solid blocks. */
void gg_build_walls(gg_room *room, bool are_mirrors);

/* The heading with which a ray leaves a cell that it entered, or GG_STILL if it is absorbed. */
gg_heading gg_deflect(gg_cell cell, gg_heading heading);

/* Traces every ray, and also measures energy if `fading` is not NULL. Progress goes to `report`. */
gg_status gg_room_trace(gg_room *room, const gg_fading *fading, const gg_report *report);

/* A straight piece of a ray, from one cell's centre to another's. */
typedef struct gg_stretch {
    gg_point candle;
    gg_heading first_heading;
    int64_t candle_index;
    int reflections; /* before this stretch */
    double distance; /* travelled before this stretch, in cell widths */
    gg_point from, to;
    gg_heading heading;
    int steps; /* 0 if the ray escapes from where it stands */
    gg_ray_event end;
} gg_stretch;

static inline double gg_distance_at(const gg_stretch *stretch, double steps)
{
    return stretch->distance + steps * gg_step_length(stretch->heading);
}

/* The energy that a ray has left, `steps` steps along a stretch. A ray starts with 1. */
static inline double gg_energy_at(gg_fading fading, const gg_stretch *stretch, double steps)
{
    double kept = stretch->reflections ? gg_pow(fading.reflectance, stretch->reflections) : 1;
    return kept * gg_exp2(-gg_distance_at(stretch, steps) / fading.reach);
}

/* How far the light has travelled at a `moment` of an animation, which runs from 0 to 1. `longest`
 * is how far the light goes in the end. Most rays are short and a few are very long, so the front
 * starts slowly and speeds up. */
static inline double gg_front_at(double moment, double longest)
{
    return moment >= 1 ? INFINITY : longest * moment * (0.35 + 0.65 * moment * moment);
}

typedef gg_status gg_stretch_fn(void *context, const gg_stretch *stretch);

/* Visits every stretch of every ray: by candle in reading order, then clockwise from north. */
gg_status gg_room_each_stretch(const gg_room *room, gg_stretch_fn *visit, void *context);

/* How many floor cells lie straight ahead of `at` before anything else, up to `most`. */
static inline int gg_clear_run(const gg_room *room, gg_point at, gg_heading heading, int most)
{
    int steps = 0;
    while (steps < most && gg_cell_at(room, at = gg_step(at, heading)) == GG_CELL_FLOOR)
        steps++;
    return steps;
}

#endif
