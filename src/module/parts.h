/* The functions of the module's two source files, which entry.c exports as a gg_module. */
#ifndef GG_MODULE_PARTS_H
#define GG_MODULE_PARTS_H

#include "scene/module.h"

#include <cairo.h>

/* ---- face.c ---- */

gg_face *gg_open_face(const char *family);
void gg_close_face(gg_face *face);
bool gg_has_family(gg_face *face, const char *family);
double gg_measure_text(gg_face *face, const char *text);
uint32_t gg_find_missing(gg_face *face, const char *text);
size_t gg_next_break(gg_face *face, const char *text, size_t from);
void gg_paint_glyphs(gg_face *face, const gg_mark *text, gg_colour colour, gg_rect box,
                     gg_colour *pixels);

/* Draws a text mark with cairo's current source. */
void gg_show_text(gg_face *face, const gg_mark *text, cairo_t *cairo);

/* ---- pdf.c ---- */

gg_pdf *gg_open_pdf(gg_rect canvas, double unit, const char *title, const char *command_line,
                    gg_face *face, gg_write_fn *write, void *context);
void gg_clip_pdf(gg_pdf *pdf, gg_rect area);
void gg_draw_in_pdf(gg_pdf *pdf, const gg_mark *mark, gg_colour colour);
void gg_draw_wash_in_pdf(gg_pdf *pdf, const gg_wash *wash);
void gg_draw_image_in_pdf(gg_pdf *pdf, gg_rect area, const gg_colour *(*next_row)(void *context),
                          void *context);
bool gg_close_pdf(gg_pdf *pdf);

static inline void gg_set_source(cairo_t *cairo, gg_colour colour)
{
    cairo_set_source_rgba(cairo, colour.r / 255.0, colour.g / 255.0, colour.b / 255.0,
                          colour.a / 255.0);
}

#endif
