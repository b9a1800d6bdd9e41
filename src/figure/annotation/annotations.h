/* What surrounds the grid: the title and axes (annotations.c), and the legend (legend.c). */
#ifndef GG_FIGURE_ANNOTATION_ANNOTATIONS_H
#define GG_FIGURE_ANNOTATION_ANNOTATIONS_H

#include "figure/drawing.h"

/* The size of axis labels, as a multiple of the type size. The least type size for print is derived
 * from it. */
#define GG_AXIS_SIZE 0.85

typedef struct gg_extent {
    double width, height;
} gg_extent;

/* Where centred text goes. Lines wrap at `width`, and capitals are `size` pixels high. */
typedef struct gg_text_box {
    double middle, top, width, size;
} gg_text_box;

/* Each returns the space that an annotation needs. A title or a legend exceeds `width` only if a
 * single word or entry is wider than `width`. */
gg_extent gg_measure_title(const gg_font *font, const char *title, double size, double width);
gg_extent gg_measure_legend(const gg_legend *legend, double size, double width);
gg_extent gg_measure_axes(const gg_panel *panel, double size);

/* Each adds layers to the scene. `drawings` holds one drawing for each panel. */
void gg_draw_title(const gg_drawing *drawing, gg_rect clip, const char *title, gg_text_box box);
void gg_draw_legend(const gg_legend *legend, const gg_drawing *drawings, gg_text_box box);
void gg_draw_axes(const gg_drawing *drawing, double size);

#endif
