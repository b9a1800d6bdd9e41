/* A figure is one or more panels laid out on a page, with their annotations. */
#ifndef GG_FIGURE_FIGURE_H
#define GG_FIGURE_FIGURE_H

#include "figure/layout.h"
#include "figure/pointers.h"
#include "figure/words.h"
#include "scene/font.h"

/* What lies over a panel. */
typedef struct gg_overprint {
    gg_pointing pointing;
    gg_set_words words;
} gg_overprint;

struct gg_figure {
    /* The caller sets these, and what each panel needs. The first panel speaks for the whole. */
    gg_panel *panels;
    int count;

    gg_pool pool;
    gg_overprint *overprints;
    const char *title; /* above it all, or NULL */
    bool has_captions; /* the panels' titles stand above each of them */
    gg_font font;      /* if its words need the system's */
    gg_legend legend;
    gg_layout layout;
    int64_t moments;
    bool loops;
};

/* The figure must be freed even if this fails. */
gg_status gg_figure_prepare(gg_figure *figure, const gg_page *page, gg_report *report);

/* Frees what its panels hold too, and leaves it zeroed. */
void gg_figure_free(gg_figure *figure);

/* Makes the scene of a moment from 0 to 1. It must be freed even if this fails. */
gg_status gg_draw_figure(const gg_figure *figure, double moment, gg_scene *scene);

/* ---- fonts.c ---- */

/* Lays it out in the built-in lettering if that will do, and otherwise in the system's fonts. */
gg_status gg_lay_out_words(gg_figure *figure, const gg_page *page, gg_report *report);

/* ---- keys.c ---- */

/* Applies each panel's --key, and makes one legend of them all. */
gg_status gg_gather_legend(gg_figure *figure, gg_report *report);

#endif
