/* Small rooms that exactly one placing of a few candles lights, and that fewer cannot. Users are
 * promised that a seed always gives the same puzzle, so nothing here may change what it makes. */
#ifndef GG_SOLVE_ROOM_PUZZLE_H
#define GG_SOLVE_ROOM_PUZZLE_H

#include "solve/room/room.h"

enum { GG_MOST_PUZZLE_CANDLES = 5, GG_MOST_PUZZLE_CELLS = 128 };

typedef struct gg_puzzle {
    int level; /* 0 for easy, 1 for medium and 2 for hard */
    int count;
    gg_point answer[GG_MOST_PUZZLE_CANDLES];
} gg_puzzle;

/* With the outer wall. */
gg_point gg_puzzle_size(int level);

/* Fills a room of that size. It gets no candle. */
gg_puzzle gg_make_puzzle(gg_room *room, int level, uint64_t seed);

/* Marks the floor cells that a candle on a cell would light, in an array for all the room's cells.
 * They are also the cells from which a candle would light that one. */
void gg_mark_seen(const gg_room *room, gg_point from, bool *is_seen);

#endif
