/* The interface of the module in src/module, which provides system fonts through Pango and PDF
 * through cairo. The module is loaded only when it is needed, because linking those libraries would
 * slow the start of every run. The module calls nothing in the gridglow library. Like GLib, it ends
 * the program if memory runs out. */
#ifndef GG_SCENE_MODULE_H
#define GG_SCENE_MODULE_H

#include "scene/gradient.h"
#include "scene/pen.h"

#include <gridglow/job.h>

typedef struct gg_face gg_face;
typedef struct gg_pdf gg_pdf;

/* A face's functions may be called from any thread. */
typedef struct gg_module {
    /* The module's gridglow version, which must match the library's. This struct is private, and
     * may change between versions. */
    const char *version;

    /* `family` may be NULL, for the default. Other fonts supply any characters that it lacks. */
    gg_face *(*open_face)(const char *family);
    void (*close_face)(gg_face *face);
    bool (*has_family)(gg_face *face, const char *family);
    double (*measure)(gg_face *face, const char *text); /* in ems */
    uint32_t (*find_missing)(gg_face *face, const char *text);
    size_t (*next_break)(gg_face *face, const char *text, size_t from);
    /* Rasterises the part of a text mark that lies in `box`. Other pixels become transparent. */
    void (*paint)(gg_face *face, const gg_mark *text, gg_colour colour, gg_rect box,
                  gg_colour *pixels);

    /* Starts a PDF of one page. Drawing is in pixels, and a pixel is `unit` points wide. */
    gg_pdf *(*open_pdf)(gg_rect canvas, double unit, const char *title, const char *command_line,
                        gg_face *face, gg_write_fn *write, void *context);
    void (*clip)(gg_pdf *pdf, gg_rect area);
    void (*draw)(gg_pdf *pdf, const gg_mark *mark, gg_colour colour);
    void (*draw_wash)(gg_pdf *pdf, const gg_wash *wash); /* it fills the clip */
    /* `next_row` supplies the image's rows from the top down. */
    void (*draw_image)(gg_pdf *pdf, gg_rect area, const gg_colour *(*next_row)(void *context),
                       void *context);
    /* Writes the PDF and frees `pdf`. Returns false if cairo failed. */
    bool (*close_pdf)(gg_pdf *pdf);
} gg_module;

/* Why the module cannot be had, as the end of a message. */
typedef struct gg_module_fault {
    char text[400];
} gg_module_fault;

/* Returns NULL if the module is not installed or cannot be loaded. It is never unloaded. */
const gg_module *gg_load_module(gg_module_fault *fault);

#endif
