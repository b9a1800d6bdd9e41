/* The built-in lettering. It is made of strokes, so pictures need no system font. */
#ifndef GG_SCENE_FONT_H
#define GG_SCENE_FONT_H

#include "scene/pen.h"

/* The height of a capital in the usual sans-serif faces, as a share of the font's size. */
#define GG_CAP_SHARE 0.72

/* Sizes are the height of a capital, in pixels. */
double gg_text_width(const char *text, double size);

enum { GG_LONGEST_LINE = 1024 };

/* Takes the words that fit in a width, and at least one, from text shorter than a line buffer. */
void gg_take_line(const char **text, double size, double width, char line[GG_LONGEST_LINE]);

/* The first character that the font lacks and draws as an empty box, or 0. */
uint32_t gg_font_lacks(const char *text);

/* `anchor` says how much of the text lies left of `at`, which is on the baseline: 0, 0.5 or 1. */
void gg_write_text(const gg_pen *pen, gg_ink ink, const char *text, gg_vector at, double size,
                   double anchor);

/* Turns a text mark into strokes, for the letters between two columns of pixels. */
void gg_letter(const gg_mark *text, int left, int right, const gg_pen *pen);

#endif
