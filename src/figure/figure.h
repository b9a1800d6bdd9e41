/* A figure is one or more panels laid out on a page, with their annotations. */
#ifndef GG_FIGURE_FIGURE_H
#define GG_FIGURE_FIGURE_H

#include "figure/annotation/pointers.h"
#include "figure/annotation/words.h"
#include "figure/layout/layout.h"
#include "scene/font.h"

/* What lies over a panel. */
typedef struct gg_panel_notation {
    gg_pointer_layout pointing;
    gg_set_words words;
} gg_panel_notation;

struct gg_figure {
    /* The caller sets these, and what each panel needs. The first panel speaks for the whole. */
    gg_panel *panels;
    int count;
    bool is_stacked; /* they are frames, which take turns in one place; the last is shown */

    gg_pool pool;
    gg_panel_notation *notations;
    const char *title; /* above it all, or NULL */
    bool has_captions; /* the panels' titles stand above each of them */
    gg_font font;      /* if its words need the system's */
    gg_legend legend;
    gg_layout layout;
};

/* The figure must be freed even if this fails. */
gg_status gg_figure_prepare(gg_figure *figure, gg_report *report);

/* Frees what its panels hold too, and leaves it zeroed. */
void gg_figure_free(gg_figure *figure);

/* Makes the scene of a moment from 0 to 1. It must be freed even if this fails. */
gg_status gg_draw_figure(const gg_figure *figure, double moment, gg_scene *scene);

/* Whether panels stand side by side. */
static inline bool gg_is_sheet(const gg_figure *figure)
{
    return figure->count > 1 && !figure->is_stacked;
}

/* A panel that is not one of a stacked figure's own, but adds nothing to its legend or its size. */
typedef struct gg_frame_panel {
    gg_panel panel;
    gg_panel_notation over;
} gg_frame_panel;

/* Makes the scene of the figure with a guest in it, whose panel is as a caller sets one. */
gg_status gg_draw_frame_panel(const gg_figure *figure, gg_frame_panel *frame_panel, gg_scene *scene,
                              gg_report *report);

/* ---- fonts.c ---- */

/* Lays it out in the built-in lettering if that will do, and otherwise in the system's fonts. */
gg_status gg_lay_out_words(gg_figure *figure, gg_report *report);

/* Whether a panel that is prepared may have words that the built-in lettering lacks. */
gg_status gg_needs_fonts(gg_panel *panel, bool *needs);

/* ---- keys.c ---- */

/* Applies each panel's --key, and makes one legend of them all. */
gg_status gg_gather_legend(gg_figure *figure, gg_report *report);

#endif
