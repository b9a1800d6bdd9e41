/* Where to put candles. It is a set cover: local_search.c finds good answers, and proof.c proves
 * them best or betters them. Both count their work and never ask the time, so a run repeats
 * anywhere. */
#ifndef GG_SOLVE_ROOM_COVER_COVER_H
#define GG_SOLVE_ROOM_COVER_COVER_H

#include "solve/room/cover/tracks.h"

/* The best answer so far. */
typedef struct gg_cover {
    gg_tracks *tracks;
    int32_t *gains;
    const gg_report *report;
    int most;        /* how many candles there may be */
    bool lights_all; /* the aim is the fewest candles, and otherwise the fewest dark cells */
    int32_t *candles;
    int count, dark;
    int bound; /* no answer has fewer of what is aimed at */
} gg_cover;

static inline bool gg_is_proven(const gg_cover *cover)
{
    return (cover->lights_all ? cover->count : cover->dark) <= cover->bound;
}

/* As gg_room_solve, with progress going to `report`. If `added` is not NULL, it gets the new
 * candles in reading order, allocated in `pool`. */
gg_status gg_add_candles(gg_room *room, int most, gg_room_answer *answer, gg_point **added,
                         gg_pool *pool, const gg_report *report);

/* ---- local_search.c ---- */

typedef struct gg_search gg_search;

/* Also gives the cover its first answer. */
gg_status gg_begin_search(gg_cover *cover, gg_pool *pool, gg_search **begun);

/* Goes on for about this many visits to cells, or until the answer is proven. */
gg_status gg_search_on(gg_search *search, int64_t work);

/* ---- proof.c ---- */

typedef struct gg_proof gg_proof;

/* Sets *proof to NULL if the room is too large for one. */
gg_status gg_begin_proof(gg_cover *cover, gg_pool *pool, gg_proof **begun);

/* Raises the bound as far as it goes without branching. */
void gg_raise_bound(gg_proof *proof);

/* Searches all answers that would be better, unless that takes more than this much work. */
gg_status gg_try_proof(gg_proof *proof, int64_t work);

#endif
