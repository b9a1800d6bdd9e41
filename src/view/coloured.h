/* The colours that an input's escape codes gave its cells. */
#ifndef GG_VIEW_COLOURED_H
#define GG_VIEW_COLOURED_H

#include "figure/drawing.h"

/* If the input has its own colours, paints them over the drawing's flat cells, with any underlines
 * and strikes. */
void gg_add_grounds(gg_drawing *drawing);

static inline gg_colouring gg_colouring_at(const gg_result *result, gg_point cell)
{
    return result->colourings ? result->colourings[gg_rect_index(result->grid.bounds, cell)]
                              : (gg_colouring){0};
}

typedef struct gg_typed_colours {
    gg_colour ink, ground; /* transparent if the input gave no colour */
    unsigned attributes;
} gg_typed_colours;

gg_typed_colours gg_colours_at(const gg_panel *panel, gg_point cell);

/* A copy of `pen` with the colour and boldness that the input gave a cell. */
gg_pen gg_coloured_pen(const gg_panel *panel, gg_point cell, const gg_pen *pen);

#endif
