/* Random rooms that are composed, as a picture is. */
#ifndef GG_SOLVE_LAYOUTS_H
#define GG_SOLVE_LAYOUTS_H

#include "solve/room.h"

/* The first layout, which random_room.c makes. */
enum { GG_SCATTER };

/* From index 0; NULL past the last. */
const char *gg_layout_name(size_t index);

int gg_layout_from_seed(uint64_t seed);

/* The size of a room that suits a canvas of this shape, walls included. */
gg_point gg_room_size_from_seed(uint64_t seed, int layout, double aspect);

/* Overwrites the whole room, which is at least 3 × 3, in any layout but the first. */
void gg_lay_out_room(gg_room *room, int layout, uint64_t seed);

/* dungeon.c */
void gg_dig_dungeon(gg_room *room, uint64_t seed);

#endif
