/* --bare, which hides a room's outer wall in the views that draw its light. */
#ifndef GG_VIEW_ROOM_BARE_H
#define GG_VIEW_ROOM_BARE_H

#include "command/room/room.h"
#include "figure/panel.h"

extern const gg_option_group gg_bare_group;

bool gg_is_bare(const gg_panel *panel);

/* Whether a cell that is a wall is one that --bare hides. */
static inline bool gg_is_hidden_wall(const gg_panel *panel, gg_point cell)
{
    return gg_touches_outside(gg_as_room(panel->result)->room, cell) && gg_is_bare(panel);
}

#endif
