/* The map under a view: floor, blocks, joined lines, candles and letters. */
#ifndef GG_VIEW_TERRAIN_H
#define GG_VIEW_TERRAIN_H

#include "figure/drawing.h"

/* Whether a cell of a drawn map is floor, or is a letter or a slash that stands on floor. */
bool gg_is_on_floor(const gg_result *result, gg_point cell);

/* For a cell that holds a line: which of its corners have floor, as a mask of diagonal headings. */
unsigned gg_floor_corners(const gg_result *result, gg_point cell);

/* Adds the layer of cells, filled with the terrain's flat colours, and the floor under lines. Below
 * `least_line_scale` pixels per cell, lines are drawn as flat cells too. */
gg_status gg_add_terrain(gg_drawing *drawing, double least_line_scale, gg_cells_fn *cells);

/* A gg_cells_fn that gives the terrain's flat colours. A view's own gg_cells_fn can call it first,
 * and then change some cells. */
void gg_terrain_cells(const void *context, gg_span span, gg_ink *row);

/* Adds the layer of lines, candles, letters and dots. */
void gg_add_terrain_marks(gg_drawing *drawing);

/* Adds only the characters that --glyph names. For views that draw no terrain. */
void gg_add_glyphs(gg_drawing *drawing);

/* A gg_draw_fn for the legend. Draws one cell as gg_add_terrain_marks does, but without joining it
 * to its neighbours. */
void gg_draw_lone_tile(const void *context, gg_point cell, const gg_pen *pen);

/* Draws the line or corner in a cell, joined to its neighbours. */
void gg_draw_joined(const gg_result *result, gg_point cell, gg_ink ink, double width,
                    const gg_pen *pen);

/* The mask of the arms that gg_draw_joined gives a cell. */
unsigned gg_joined_arms(const gg_result *result, gg_point cell);

/* ---- terrain_text.c ---- */

/* The box-drawing or block character to print for a cell, or 0 to keep the cell's own. */
uint32_t gg_line_character(const gg_drawing *drawing, gg_point cell);

/* In half blocks, prints each letter as terminal text over its cell. Otherwise does nothing. */
void gg_print_letters(const gg_drawing *drawing);

/* ---- joins.c ---- */

/* Draws arms from a cell's centre to its edges, joined to nothing. */
void gg_draw_arms(unsigned arms, gg_point cell, gg_ink ink, double width, const gg_pen *pen);

#endif
