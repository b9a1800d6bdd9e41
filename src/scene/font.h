/* Measuring and writing words, in the built-in lettering or in the system's fonts. */
#ifndef GG_SCENE_FONT_H
#define GG_SCENE_FONT_H

#include "base/report.h"
#include "scene/lettering/lettering.h"
#include "scene/module.h"

struct gg_font {
    const gg_module *module;
    gg_face *face;
    const char *family;    /* the requested family, or NULL for the default */
    gg_module_fault fault; /* if there is no module */
};

/* Returns false if the module cannot be loaded. */
bool gg_open_font(gg_font *font, const char *family);

/* Safe to call on a zeroed font. */
void gg_close_font(gg_font *font);

/* Sizes are the height of a capital, in pixels. */
double gg_text_width(const gg_font *font, const char *text, double size);

/* The factor by which to multiply line spacing. System fonts need more room than the built-in
 * lettering, because many scripts stack signs above and below their letters. */
static inline double gg_line_spacing(const gg_font *font)
{
    return font ? 1.18 : 1;
}

enum { GG_LONGEST_LINE = 1024 };

/* Wraps text: copies the words that fit in `width` into `line`, and moves *text past them. Always
 * takes at least one word, and stops at a line break. The text must be shorter than GG_LONGEST_LINE
 * bytes. */
void gg_wrap_line(const gg_font *font, const char **text, double size, double width,
                  char line[GG_LONGEST_LINE]);

/* The first character of `text` that the font lacks and would draw as an empty box, or 0. */
uint32_t gg_font_lacks(const gg_font *font, const char *text);

/* `at` is on the baseline. `anchor` is the fraction of the text that lies to the left of `at`: 0
 * aligns left, 0.5 centres, and 1 aligns right. */
void gg_write_text(const gg_pen *pen, gg_ink ink, const char *text, gg_vector at, double size,
                   double anchor);

/* Like gg_write_text, but the text runs towards `heading`, which is GG_E, GG_NE or GG_N. */
void gg_write_towards(const gg_pen *pen, gg_ink ink, const char *text, gg_vector at, double size,
                      double anchor, gg_heading heading);

/* Writes text centred on `at`, and narrows it if it is wider than `room`. */
void gg_write_within(const gg_pen *pen, gg_ink ink, const char *text, gg_vector at, double size,
                     double room);

#endif
