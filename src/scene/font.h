/* Measuring and writing words, in the built-in lettering or in the system's fonts. */
#ifndef GG_SCENE_FONT_H
#define GG_SCENE_FONT_H

#include "base/report.h"
#include "scene/lettering.h"
#include "scene/module.h"

struct gg_font {
    const gg_module *module;
    gg_face *face;
    const char *family; /* as it was asked for, or NULL */
};

/* Returns false if the module is not installed. */
bool gg_open_font(gg_font *font, const char *family);

/* Accepts one that is zeroed. */
void gg_close_font(gg_font *font);

/* Sizes are the height of a capital, in pixels. */
double gg_text_width(const gg_font *font, const char *text, double size);

/* By how much lines are further apart: many scripts stack signs above and below their letters. */
static inline double gg_line_spread(const gg_font *font)
{
    return font ? 1.18 : 1;
}

enum { GG_LONGEST_LINE = 1024 };

/* Takes the words that fit in a width, and at least one, from text shorter than a line buffer. */
void gg_take_line(const gg_font *font, const char **text, double size, double width,
                  char line[GG_LONGEST_LINE]);

/* The first character that would be an empty box, or 0. */
uint32_t gg_font_lacks(const gg_font *font, const char *text);

/* `anchor` says how much of the text lies left of `at`, which is on the baseline: 0, 0.5 or 1. */
void gg_write_text(const gg_pen *pen, gg_ink ink, const char *text, gg_vector at, double size,
                   double anchor);

/* Centred on `at`, and narrowed if it is wider than `room`. */
void gg_write_within(const gg_pen *pen, gg_ink ink, const char *text, gg_vector at, double size,
                     double room);

/* Writes the pixels of a box of the canvas, clear where a text mark does not reach. */
void gg_paint_text(const gg_font *font, const gg_mark *text, gg_colour colour, gg_rect box,
                   gg_colour *pixels);

#endif
