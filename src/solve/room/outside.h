/* Tells the spaces inside a drawn room from those around it. */
#ifndef GG_SOLVE_ROOM_OUTSIDE_H
#define GG_SOLVE_ROOM_OUTSIDE_H

#include "solve/room/room.h"

typedef struct gg_opening {
    bool is_open;
    gg_point gap; /* the cell nearest the candle, if any, where floor meets outside */
    /* A space that is taken as outside, although it has a wall on all four sides; or GG_UNSET. */
    gg_point pocket;
} gg_opening;

/* Takes a room in which every space is GG_CELL_OUTSIDE, and turns the spaces inside the walls into
 * floor. *opening says whether the walls have a gap, and where. A room with no candle needs
 * `seeks_pockets` for that. */
gg_status gg_room_find_floor(gg_room *room, bool seeks_pockets, gg_opening *opening);

#endif
