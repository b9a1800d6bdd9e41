/* Makes closed rooms whose rays travel far and turn often. */
#ifndef GG_SOLVE_ROOM_RANDOM_ROOM_H
#define GG_SOLVE_ROOM_RANDOM_ROOM_H

#include "solve/room/room.h"

typedef struct gg_scatter_options {
    int candles;           /* 0 for a number that suits the size; at most the floor's area */
    double mirror_density; /* the share of the floor; negative for the default */
    uint64_t seed;
} gg_scatter_options;

/* Overwrites the whole room, which is at least 3 × 3, walls included. */
void gg_scatter_room(gg_room *room, gg_scatter_options recipe);

#endif
