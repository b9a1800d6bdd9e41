/* A figure is a panel laid out on a page, with its annotations. */
#ifndef GG_FIGURE_FIGURE_H
#define GG_FIGURE_FIGURE_H

#include "figure/layout.h"
#include "figure/words.h"

typedef struct gg_figure {
    gg_panel panel;
    gg_layout layout;
    gg_set_words words;
} gg_figure;

/* The caller sets what a panel needs, and frees the panel even if this fails. */
gg_status gg_figure_prepare(gg_figure *figure, const gg_page *page, gg_report *report);

/* Makes the scene of a moment from 0 to 1. It must be freed even if this fails. */
gg_status gg_draw_figure(const gg_figure *figure, double moment, gg_scene *scene);

#endif
