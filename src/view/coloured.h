/* The colours that an input's escape codes gave its cells. */
#ifndef GG_VIEW_COLOURED_H
#define GG_VIEW_COLOURED_H

#include "figure/drawing.h"

/* If the input has its own colours, paints them over the drawing's flat cells, with any underlines
 * and strikes. */
void gg_add_grounds(gg_drawing *drawing);

/* A cell's background colour from the input, or `usual` if the input gave it none. */
gg_colour gg_ground_at(const gg_panel *panel, gg_point cell, gg_colour usual);

/* A copy of `pen` with the colour and boldness that the input gave a cell. */
gg_pen gg_coloured_pen(const gg_panel *panel, gg_point cell, const gg_pen *pen);

/* Whether an escape code gave the character in a cell a colour. */
bool gg_has_typed_ink(const gg_panel *panel, gg_point cell);

#endif
