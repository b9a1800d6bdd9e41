/* Draws a character in its cell. Signs, such as blocks, arrows and box lines, are drawn as
 * geometry. */
#ifndef GG_FIGURE_SIGNS_H
#define GG_FIGURE_SIGNS_H

#include "figure/drawing.h"

/* `line` is the width of a light line. On a terminal, only what gg_shows_small is drawn. */
void gg_draw_character(const gg_result *result, const gg_pen *pen, gg_ink ink,
                       const gg_glyph *glyph, gg_point cell, double line);

/* The same, for a character that is known to be a sign. */
void gg_draw_sign(const gg_pen *pen, gg_ink ink, const gg_glyph *glyph, gg_point cell, double line);

/* Where rows go up, a character that points or slants is swapped for its mirror image. */
const char *gg_shown_text(const gg_pen *pen, const char *text);

/* The same for the character in a cell, except that one in a word stays, as the v of "love" does.
 */
const char *gg_shown_letter(const gg_result *result, const gg_pen *pen, const char *text,
                            gg_point cell);

/* Whether a character can be drawn in cells too small for a letter. */
bool gg_shows_small(const gg_glyph *glyph, double scale);

/* ---- boxes.c ---- */

void gg_draw_box_sign(const gg_pen *pen, gg_ink ink, gg_sign box, gg_point cell, double line);

#endif
