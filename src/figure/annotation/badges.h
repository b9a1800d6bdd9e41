/* Numbered discs on cells. Those that share a cell make room for each other. */
#ifndef GG_FIGURE_ANNOTATION_BADGES_H
#define GG_FIGURE_ANNOTATION_BADGES_H

#include "figure/drawing.h"

bool gg_has_room_for_badges(const gg_panel *panel, double scale);

/* Past GG_MAX_NUMBERS in a drawing, they are dropped. Number 0 is not drawn, but keeps the middle
 * of its cell clear. */
void gg_add_badge(gg_drawing *drawing, gg_point cell, int64_t number, gg_colour colour);

void gg_draw_badges(gg_drawing *drawing);

#endif
