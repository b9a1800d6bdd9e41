/* Draws a character in its cell. Signs, such as blocks, arrows and box lines, are drawn as
 * geometry. A character keeps any colours that the input's escape codes gave it. */
#ifndef GG_VIEW_SIGNS_H
#define GG_VIEW_SIGNS_H

#include "figure/drawing.h"

/* `line` is the width of a light line. */
void gg_draw_character(const gg_pen *pen, gg_ink ink, const gg_glyph *glyph, gg_point cell,
                       double line);

/* Whether a character can be drawn in cells too small for a letter. */
bool gg_shows_small(const gg_glyph *glyph, double scale);

/* ---- boxes.c ---- */

void gg_draw_box_sign(const gg_pen *pen, gg_ink ink, gg_sign box, gg_point cell, double line);

/* ---- coloured.c ---- */

/* If the input has its own colours, paints them over the drawing's flat cells, with any underlines
 * and strikes. */
void gg_add_grounds(gg_drawing *drawing);

/* A cell's background colour from the input, or `usual` if the input gave it none. */
gg_colour gg_ground_at(const gg_panel *panel, gg_point cell, gg_colour usual);

/* A copy of `pen` with the colour and boldness that the input gave a cell. */
gg_pen gg_coloured_pen(const gg_panel *panel, gg_point cell, const gg_pen *pen);

#endif
