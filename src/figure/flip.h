/* --flip. A view draws as usual, and its layers are then mirrored from top to bottom. */
#ifndef GG_FIGURE_FLIP_H
#define GG_FIGURE_FLIP_H

#include "figure/drawing.h"

/* The viewport in which to draw a panel, so that it fills `shown` once it is flipped. */
gg_viewport gg_before_flip(const gg_panel *panel, gg_viewport shown);

/* The cell whose place a cell takes, and the other way round. */
gg_point gg_flipped_cell(const gg_panel *panel, gg_rect window, gg_point cell);

/* Mirrors the layers above `under`, which may be NULL, and the printed text from index `printed`.
 * Words stay upright. */
gg_status gg_flip(gg_drawing *drawing, gg_layer *under, size_t printed);

#endif
