/* The map under a view: floor, blocks, joined lines, candles and letters. */
#ifndef GG_VIEW_TERRAIN_H
#define GG_VIEW_TERRAIN_H

#include "figure/drawing.h"

/* Whether a cell of a drawing is floor, or a letter or a slash that stands on it. */
bool gg_is_on_floor(const gg_result *result, gg_point cell);

/* The mask of the corners of a line's cell that the floor reaches. */
unsigned gg_floor_corners(const gg_result *result, gg_point cell);

/* Adds the cells, with the terrain's flat colours as their fill, and the floor that lines stand on.
 * Below `least_line_scale`, lines are flat cells too. */
gg_status gg_add_terrain(gg_drawing *drawing, double least_line_scale, gg_cells_fn *cells);

/* Those flat colours: a gg_cells_fn, for a view's own to start from. */
void gg_terrain_cells(const void *context, gg_span span, gg_ink *row);

/* Adds the layer of lines, candles, letters and dots. */
void gg_add_terrain_marks(gg_drawing *drawing);

/* For a view that draws no terrain: only the characters of --glyph. */
void gg_add_glyphs(gg_drawing *drawing);

/* One cell of that layer, joined to nothing, for the legend: a gg_draw_fn. */
void gg_draw_lone_tile(const void *context, gg_point cell, const gg_pen *pen);

/* Draws the line or corner in a cell, joined to its neighbours. */
void gg_draw_joined(const gg_result *result, gg_point cell, gg_ink ink, double width,
                    const gg_pen *pen);

/* The mask of the arms that it then has. */
unsigned gg_joined_arms(const gg_result *result, gg_point cell);

/* ---- terrain_text.c ---- */

/* The line character for a cell, or 0 for the one that it has. */
uint32_t gg_line_character(const gg_drawing *drawing, gg_point cell);

/* Among half blocks, prints each character that is lettered over its cell. */
void gg_print_letters(const gg_drawing *drawing);

/* ---- joins.c ---- */

/* Draws arms from a cell's centre to its edges, joined to nothing. */
void gg_draw_arms(unsigned arms, gg_point cell, gg_ink ink, double width, const gg_pen *pen);

#endif
