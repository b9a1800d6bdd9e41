/* Other grids over a panel, from --layer and --overlay. */
#ifndef GG_FIGURE_LAYER_LAYERS_H
#define GG_FIGURE_LAYER_LAYERS_H

#include "figure/drawing.h"

/* Chooses the colour of each character of each layer. */
gg_status gg_prepare_layers(gg_panel *panel);

void gg_note_small_layers(const gg_panel *panel, const gg_viewport *viewport, gg_report *report);

/* The topmost layer that has a character, and its symbol there; or NULL. */
const gg_grid_layer *gg_find_in_layers(const gg_panel *panel, const gg_glyph *name,
                                       gg_symbol *symbol);

/* If a layer has the character, sets the entry's sample. */
bool gg_describe_layer(gg_panel *panel, const gg_glyph *name, gg_legend_entry *entry);

/* The opaque colour that something written in a cell would stand on. */
gg_colour gg_colour_under(const gg_drawing *drawing, gg_point cell);

/* Draws the tints, hatches and outlines. */
gg_status gg_draw_regions(gg_drawing *drawing);

/* With the arms of a hatch, it halves the period. */
enum { GG_DENSE_HATCH = 1 << GG_N };

/* Fills a box with lines along the diagonals in `arms`. The lines of
 * neighbouring boxes meet. */
void gg_hatch(const gg_pen *pen, gg_ink ink, gg_box box, unsigned arms, double period,
              double width);

/* A fine hatch that shows on the colour `ground`, and that text of this size can be read over. */
void gg_hatch_over(const gg_pen *pen, gg_colour ground, gg_box box, unsigned arms,
                   double type_size);

/* ---- letters.c ---- */

/* The topmost layer with a letter in a cell, or NULL. */
const gg_grid_layer *gg_letter_layer_at(const gg_panel *panel, gg_point cell);

/* Whether a layer's character has a side, which it keeps unless it is painted. */
bool gg_is_layer_piece(const char *text);

/* Where a layer's letter stands in a cell that has a number too, as a fraction from the top. */
#define GG_LETTER_HEIGHT 0.7

/* The side in pixels of the square that a layer's letter is drawn in. */
double gg_layer_letter_side(const gg_panel *panel, double scale);

void gg_draw_layer_letters(gg_drawing *drawing);

/* Draws arrows along `arms`, or else the text, in a square of `side` pixels. */
void gg_draw_layer_letter(const gg_pen *pen, gg_ink ink, const char *text, unsigned arms,
                          gg_vector centre, double side);

#endif
