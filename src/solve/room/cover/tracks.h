/* Every turn of a ray can be undone, so a room's floor falls into tracks of light. A candle lights
 * the tracks through its cell, whatever other candles there are. So one cell lights another exactly
 * if they share a track. */
#ifndef GG_SOLVE_ROOM_COVER_TRACKS_H
#define GG_SOLVE_ROOM_COVER_TRACKS_H

#include "solve/room/room.h"

enum { GG_AXES = 4, GG_NO_TRACK = -1 };

/* The cells here are the floor and the candles, numbered in reading order. */
typedef struct gg_tracks {
    int cell_count, track_count, dark_count;
    int32_t *room_indices;       /* each cell's index in the room */
    int32_t (*of_cell)[GG_AXES]; /* its different tracks, and then GG_NO_TRACK */
    int32_t *starts, *cells;     /* track t has the cells from starts[t] to before starts[t + 1] */
    bool *is_dark;               /* none of the room's own candles lights it */
} gg_tracks;

#define GG_EACH_TRACK(track, tracks, cell)                                                         \
    for (const int32_t *(track) = (tracks)->of_cell[cell];                                         \
         (track) < (tracks)->of_cell[cell] + GG_AXES && *(track) != GG_NO_TRACK; (track)++)

#define GG_EACH_ON_TRACK(cell, tracks, track)                                                      \
    for (const int32_t *(cell) = (tracks)->cells + (tracks)->starts[track];                        \
         (cell) < (tracks)->cells + (tracks)->starts[(track) + 1]; (cell)++)

static inline int gg_track_length(const gg_tracks *tracks, int32_t track)
{
    return tracks->starts[track + 1] - tracks->starts[track];
}

gg_status gg_find_tracks(const gg_room *room, gg_pool *pool, gg_tracks *tracks);

/* For each cell, how many dark cells a candle there would light. Defined in gains.c. */
gg_status gg_count_gains(const gg_tracks *tracks, gg_pool *pool, int32_t **gains);

#endif
