/* The slide rule, applied to a whole map once per move. */
#ifndef GG_SOLVE_WALK_WALK_H
#define GG_SOLVE_WALK_WALK_H

#include "base/geometry.h"
#include "base/random.h"

/* One move. Each heading is stored in a byte, because there may be ten million moves. */
typedef struct gg_move {
    uint8_t direction;
    uint8_t taken; /* GG_STILL if the player stayed */
    uint8_t other; /* the side of a tie that the coin did not choose, else GG_STILL */
} gg_move;

typedef struct gg_walk {
    gg_rect bounds;
    bool *is_floor; /* for each cell within the bounds; everything beyond is wall */
    gg_point start, end;
    gg_move *moves;
    size_t move_count;
    bool met_tie;
} gg_walk;

bool gg_walk_is_floor(const gg_walk *walk, gg_point at);

/* The mask of headings from `at` that lead to floor. */
unsigned gg_walk_free_headings(const gg_walk *walk, gg_point at);

/* Runs the walk from `start` with each move's `asked` heading. Fills in each move's `taken` and
 * `other`, and the walk's `end` and `met_tie`. */
void gg_walk_run(gg_walk *walk, gg_random *random);

enum { GG_OUT_OF_REACH = -1 };

/* Writes for each cell the fewest moves that lead to it from a floor cell, or GG_OUT_OF_REACH. A
 * slide goes where another key would have gone straight, so slides never make a way shorter. */
gg_status gg_walk_distances(const gg_walk *walk, gg_point from, int32_t *distances);

/* Fills in the `direction` of the walk's moves, to follow such distances down from its start. */
void gg_walk_descend(gg_walk *walk, const int32_t *distances, gg_point goal);

#endif
