/* The built-in lettering. It is made of strokes, so pictures need no system font. */
#ifndef GG_SCENE_LETTERING_LETTERING_H
#define GG_SCENE_LETTERING_LETTERING_H

#include "scene/pen.h"

/* Sizes are the height of a capital, in pixels. */
double gg_lettering_width(const char *text, double size);

/* The first character of `text` that the lettering lacks and would draw as an empty box, or 0. */
uint32_t gg_lettering_lacks(const char *text);

/* Draws a text mark as strokes with `pen`. Letters that lie well outside the pixel columns from
 * `left` to `right` are skipped. */
void gg_letter(const gg_mark *text, int left, int right, const gg_pen *pen);

#endif
