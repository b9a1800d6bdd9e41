/* How lamps move in an animation. Each is back where it began at moment 1. */
#ifndef GG_VIEW_LIGHT_LOOP_H
#define GG_VIEW_LIGHT_LOOP_H

#include "solve/optics/geometry.h"
#include "solve/room/lamp.h"

/* Half the length of the largest figure of eight that a lamp can travel without meeting anything,
 * in the direction of that length. `geometry` may be NULL. */
gg_vector gg_plan_travel(const gg_lamp *lamp, int index, const gg_obstacles *obstacles,
                         const gg_geometry *geometry);

/* A lamp with a fan sweeps it to and fro. Any other travels, and turns its eight rays. */
gg_lamp gg_lamp_at_moment(gg_lamp lamp, gg_vector travel, double moment);

#endif
