/* The built-in lettering. It is made of strokes, so pictures need no system font. */
#ifndef GG_SCENE_LETTERING_H
#define GG_SCENE_LETTERING_H

#include "scene/pen.h"

/* Sizes are the height of a capital, in pixels. */
double gg_lettering_width(const char *text, double size);

/* The first character that it lacks and draws as an empty box, or 0. */
uint32_t gg_lettering_lacks(const char *text);

/* Turns a text mark into strokes, for the letters between two columns of pixels. */
void gg_letter(const gg_mark *text, int left, int right, const gg_pen *pen);

#endif
