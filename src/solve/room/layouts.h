/* Random rooms with a deliberate composition, such as a lantern, a kaleidoscope or a dungeon. */
#ifndef GG_SOLVE_ROOM_LAYOUTS_H
#define GG_SOLVE_ROOM_LAYOUTS_H

#include "solve/room/builder.h"

/* Layout 0, scatter, is made by random_room.c and not by gg_lay_out_room. For the
 * layouts from GG_OPTICS on, that makes an empty room. The twelve after GG_OPTICS are its kinds,
 * in the order of composition.c. */
enum { GG_SCATTER, GG_OPTICS = 6, GG_FIRST_KIND, GG_WORDS = GG_FIRST_KIND + 12, GG_EMPTY };

/* The name of a layout, counting from 0. Returns NULL past the last layout. */
const char *gg_layout_name(size_t index);

int gg_layout_from_seed(uint64_t seed);

/* The size of a room, walls included, that suits a canvas whose width over height is `aspect`. */
gg_point gg_room_size_from_seed(uint64_t seed, int layout, double aspect);

/* Overwrites the whole room, which must be at least 3 × 3. `layout` must not be GG_SCATTER. */
void gg_lay_out_room(gg_room *room, int layout, uint64_t seed);

/* dungeon.c */
void gg_lay_out_dungeon(gg_room_builder *builder);

#endif
