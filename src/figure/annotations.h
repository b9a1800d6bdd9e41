/* The title, axes, gridlines and legend. */
#ifndef GG_FIGURE_ANNOTATIONS_H
#define GG_FIGURE_ANNOTATIONS_H

#include "figure/figure.h"

/* Below this scale, gridlines would hide the cells. */
enum { GG_LEAST_GRIDLINE_SCALE = 4 };

/* The room that each takes with capitals `size` high. The title and the legend wrap at `width`,
 * and are wider than that only where a word or an entry is. */
gg_extent gg_measure_title(const gg_figure *figure, double size, double width);
gg_extent gg_measure_legend(const gg_figure *figure, double size, double width);
gg_extent gg_measure_axes(const gg_figure *figure, double size);

void gg_draw_gridlines(gg_stage *stage);
gg_status gg_draw_legend(gg_stage *stage, const gg_pen *pen);

/* Adds a layer with the title, axes and legend. */
gg_status gg_annotate(gg_stage *stage);

/* The least of 1, 2, 5, 10, 20 and so on, or their tenths, that is at least `least`. */
double gg_round_step(double least);

/* Writes text that need not outlast the call. */
gg_status gg_write_copy(gg_stage *stage, const gg_pen *pen, const char *text, gg_vector at,
                        double size, double anchor);

#endif
