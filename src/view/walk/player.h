/* The player of a walk, as a disc with an @. */
#ifndef GG_VIEW_WALK_PLAYER_H
#define GG_VIEW_WALK_PLAYER_H

#include "figure/drawing.h"

void gg_draw_player(const gg_drawing *drawing, gg_point cell, gg_vector centre, const gg_pen *pen);

/* Adds a layer with the player where the terrain has one. */
void gg_add_player(const gg_drawing *drawing);

#endif
