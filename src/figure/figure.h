/* A figure is one or more panels laid out on a page, with their annotations. */
#ifndef GG_FIGURE_FIGURE_H
#define GG_FIGURE_FIGURE_H

#include "figure/annotation/pointers.h"
#include "figure/annotation/words.h"
#include "figure/layout/layout.h"
#include "scene/font.h"

struct gg_figure {
    /* The caller sets these, and the caller's members of each panel. Options of the whole figure,
     * such as the page, are read from the first panel. */
    gg_panel *panels;
    int count;
    /* The panels are frames of an animation, and share one position. gg_draw_figure draws only the
     * last. */
    bool is_stacked;
    /* The layout has room for this many cells, so that it stays put as frames come. */
    gg_point least_cells;

    gg_pool pool;
    const char *title; /* above the whole figure, or NULL */
    bool has_captions; /* each panel's title is drawn above the panel */
    gg_font font;      /* opened only if the figure needs system fonts */
    gg_legend legend;
    gg_layout layout;
};

/* The figure must be freed even if this fails. */
gg_status gg_figure_prepare(gg_figure *figure, gg_report *report);

/* Also frees what the panels hold, and leaves the figure zeroed. */
void gg_figure_free(gg_figure *figure);

/* Makes the scene for a moment from 0 to 1. The scene must be freed even if this fails. */
gg_status gg_draw_figure(const gg_figure *figure, double moment, gg_scene *scene);

/* Whether panels stand side by side. */
static inline bool gg_is_sheet(const gg_figure *figure)
{
    return figure->count > 1 && !figure->is_stacked;
}

/* Makes the scene that shows `frame_panel` in place of the figure's own panels. Set only the
 * caller's members of the panel; this function prepares the rest. The frame uses the figure's
 * size and legend, and must not need to change either. */
gg_status gg_draw_frame_panel(const gg_figure *figure, gg_panel *frame_panel, gg_scene *scene,
                              gg_report *report);

/* ---- fonts.c ---- */

/* Lays the figure out with the built-in font. Uses system fonts instead if --font or the format
 * requires them, or if the built-in font lacks a character. */
gg_status gg_lay_out_words(gg_figure *figure, gg_report *report);

/* Sets `needs` if a prepared panel may show a character that the built-in font lacks. */
gg_status gg_needs_fonts(gg_panel *panel, bool *needs);

/* ---- keys.c ---- */

/* Applies each panel's --key options, and merges the panels' entries into one legend. */
gg_status gg_gather_legend(gg_figure *figure, gg_report *report);

/* Whether a --key or a --paint shows anywhere in a prepared figure. */
bool gg_uses_key(const gg_figure *figure, const gg_assignment *key);
bool gg_uses_paint(const gg_figure *figure, const gg_assignment *paint);

#endif
