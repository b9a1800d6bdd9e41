/* Badges: the numbered discs that --number draws on cells. Badges on the same cell move apart. */
#ifndef GG_FIGURE_ANNOTATION_BADGES_H
#define GG_FIGURE_ANNOTATION_BADGES_H

#include "figure/drawing.h"

bool gg_has_room_for_badges(const gg_panel *panel, double scale);

/* A drawing keeps at most GG_MAX_NUMBERS badges, and drops the rest. A badge with number 0 is not
 * drawn. If added first, it keeps the other badges away from the middle of its cell. `side` is
 * GG_STILL, or the way from the middle in which the badge stands, clear of what is there. */
void gg_add_badge(gg_drawing *drawing, gg_point cell, gg_heading side, int64_t number,
                  gg_colour colour);

gg_status gg_draw_badges(gg_drawing *drawing);

#endif
