/* Computes exactly the light of candles that shine in every direction. The light is a list of
 * wedges, each of which spreads from a candle or from a candle's mirror image. Lengths are in
 * cells, and cell 0,0 covers 0 to 1 on both axes. */
#ifndef GG_SOLVE_ROOM_WEDGES_H
#define GG_SOLVE_ROOM_WEDGES_H

#include "base/pool.h"
#include "base/report.h"
#include "solve/room/lamp.h"
#include "solve/room/obstacles.h"

/* The points p with normal · (p - source) > distance. The normal has length 1. */
typedef struct gg_half_plane {
    gg_vector normal;
    double distance;
} gg_half_plane;

/* Inside a wedge, the light at a distance r from `source` is strength × (1 / r - 1 / reach), where
 * `reach` is that of the gg_wedges. */
typedef struct gg_wedge {
    gg_vector source;
    gg_half_plane sides[2], start, end; /* the wedge is the intersection of these four */
    gg_box box;
    double strength;
    int colour;
} gg_wedge;

typedef struct gg_wedges {
    gg_wedge *items;
    size_t count, capacity;
    double reach; /* infinite, unless there are very many lamps */
    double lost;  /* the share of the light that was too faint to follow */
} gg_wedges;

/* Traces the strongest light first, and stops after a fixed amount of work. No lamp may have a
 * `fan`. */
gg_status gg_trace_wedges(const gg_obstacles *obstacles, const gg_lamp *lamps, int count,
                          gg_optics optics, gg_pool *pool, gg_wedges *wedges,
                          const gg_report *report);

#endif
