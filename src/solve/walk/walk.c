#include "solve/walk/walk.h"

#include <gridglow/slide.h>

bool gg_walk_is_floor(const gg_walk *walk, gg_point at)
{
    return gg_rect_contains(walk->bounds, at) && walk->is_floor[gg_rect_index(walk->bounds, at)];
}

unsigned gg_walk_free_headings(const gg_walk *walk, gg_point at)
{
    unsigned mask = 0;
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
        if (gg_walk_is_floor(walk, gg_step(at, heading)))
            mask |= GG_BIT(heading);
    return mask;
}

void gg_walk_run(gg_walk *walk, gg_random *random)
{
    gg_point at = walk->start;
    for (size_t i = 0; i < walk->move_count; i++) {
        gg_move *move = &walk->moves[i];
        gg_heading outcomes[2] = {GG_STILL, GG_STILL};
        bool is_tie = gg_slide(gg_walk_free_headings(walk, at), move->direction, outcomes) == 2;
        int chosen = is_tie ? gg_random_below(random, 2) : 0;
        move->taken = (uint8_t)outcomes[chosen];
        move->other = (uint8_t)outcomes[1 - chosen];
        walk->met_tie |= is_tie;
        at = gg_step(at, move->taken);
    }
    walk->end = at;
}
