/* Draws a character in its cell. Signs, such as blocks, arrows and box lines, are drawn as
 * geometry. */
#ifndef GG_FIGURE_SIGNS_H
#define GG_FIGURE_SIGNS_H

#include "figure/drawing.h"

/* `line` is the width of a light line. */
void gg_draw_character(const gg_pen *pen, gg_ink ink, const gg_glyph *glyph, gg_point cell,
                       double line);

/* Whether a character can be drawn in cells too small for a letter. */
bool gg_shows_small(const gg_glyph *glyph, double scale);

/* ---- boxes.c ---- */

void gg_draw_box_sign(const gg_pen *pen, gg_ink ink, gg_sign box, gg_point cell, double line);

#endif
