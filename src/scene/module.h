/* What the module in src/module offers: the system's fonts through Pango, and PDF through cairo.
 * It is loaded only when it is needed, since linking them would slow every start. It calls nothing
 * in the library, and like GLib it ends the program if memory runs out. */
#ifndef GG_SCENE_MODULE_H
#define GG_SCENE_MODULE_H

#include "scene/pen.h"

#include <gridglow/job.h>

typedef struct gg_face gg_face;
typedef struct gg_pdf gg_pdf;

/* A face's functions may be called from any thread. */
typedef struct gg_module {
    const char *version; /* of gridglow: this struct is private, and may change with it */

    /* `family` may be NULL. Others stand in for whatever it lacks. */
    gg_face *(*open_face)(const char *family);
    void (*close_face)(gg_face *face);
    bool (*has_family)(gg_face *face, const char *family);
    double (*measure)(gg_face *face, const char *text); /* in ems */
    uint32_t (*find_missing)(gg_face *face, const char *text);
    size_t (*next_break)(gg_face *face, const char *text, size_t from);
    void (*paint)(gg_face *face, const gg_mark *text, gg_colour colour, gg_rect box,
                  gg_colour *pixels);

    /* One page, drawn on in pixels of `unit` points. */
    gg_pdf *(*open_pdf)(gg_rect canvas, double unit, const char *title, const char *recipe,
                        gg_face *face, gg_write_fn *write, void *context);
    void (*clip)(gg_pdf *pdf, gg_rect area);
    void (*draw)(gg_pdf *pdf, const gg_mark *mark, gg_colour colour);
    /* Its rows come from the top down. */
    void (*draw_image)(gg_pdf *pdf, gg_rect area, const gg_colour *(*next_row)(void *context),
                       void *context);
    /* Writes it and frees it. False if cairo failed. */
    bool (*close_pdf)(gg_pdf *pdf);
} gg_module;

/* NULL if it is not installed. It stays loaded. */
const gg_module *gg_load_module(void);

/* For messages about it. */
#define GG_MODULE_ADVICE                                                                           \
    "gridglow's font module, which is not installed; it is built with Pango and cairo "            \
    "(libpango1.0-dev)"

#endif
