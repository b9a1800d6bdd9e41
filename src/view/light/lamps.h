/* The candles that shine in the light view, and the colour of each. */
#ifndef GG_VIEW_LIGHT_LAMPS_H
#define GG_VIEW_LIGHT_LAMPS_H

#include "base/limits.h"
#include "figure/panel.h"
#include "solve/optics/geometry.h"
#include "solve/room/wedges.h"

typedef struct gg_lamps {
    gg_lamp *items;
    int count;
    int64_t candles; /* in the room. If there are over GG_MAX_LAMPS, there are no lamps */
    double unit;     /* the strength of the strongest, by which all have been divided */
    bool adds;       /* true for light on a dark background; false for ink on paper */
    /* A lamp's `colour` is an index into these. An empty name stands for the whole of --palette, or
     * for the --paint of 'C'. */
    gg_colour_name names[GG_MAX_LAMP_COLOURS];
    int colours; /* at least 1, even with no lamps */
    bool has_too_many_colours, is_any_aimed;
} gg_lamps;

/* Fills in lamps that start zeroed. It needs only the panel's result, style and look. */
gg_status gg_find_lamps(const gg_panel *panel, gg_pool *pool, gg_lamps *lamps);

/* Returns the index of a colour as a candle or a shape gives it, and adds it if it is new. */
int gg_add_lamp_colour(const gg_panel *panel, gg_lamps *lamps, const char *colour);

/* What one of the lamps' colours was given as. */
gg_palette gg_lamp_palette(const gg_panel *panel, const gg_lamps *lamps, int colour);

/* ---- loop.c: how lamps move in an animation. Each is back where it began at moment 1. ---- */

/* Half the length of the largest figure of eight that a lamp can travel without meeting anything,
 * in the direction of that length. `geometry` may be NULL. */
gg_vector gg_plan_travel(const gg_lamp *lamp, int index, const gg_obstacles *obstacles,
                         const gg_geometry *geometry);

/* A lamp with a fan sweeps it to and fro. Any other travels, and turns its eight rays. */
gg_lamp gg_lamp_at_moment(gg_lamp lamp, gg_vector travel, double moment);

#endif
