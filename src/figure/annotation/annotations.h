/* What surrounds the grid: the title, the axes, the legend and the colour bar, each in its own
 * file. */
#ifndef GG_FIGURE_ANNOTATION_ANNOTATIONS_H
#define GG_FIGURE_ANNOTATION_ANNOTATIONS_H

#include "figure/drawing.h"

/* The size of axis labels, as a multiple of the type size. The least type size for print is derived
 * from it. */
#define GG_AXIS_SIZE 0.85

typedef struct gg_extent {
    double width, height;
} gg_extent;

/* The room on each side of a grid. */
typedef struct gg_sides {
    double left, top, right, bottom;
} gg_sides;

/* What decides the look of the axes. `pitch` is the size of a cell that the layout allowed for, so
 * that names are drawn at the angle at which they were measured. */
typedef struct gg_axes_spec {
    double type_size;
    gg_vector pitch;
    bool omits_rows; /* the panel to the left has named them */
} gg_axes_spec;

/* Where centred text goes. Lines wrap at `width`, and capitals are `size` pixels high. */
typedef struct gg_text_box {
    double middle, top, width, size;
} gg_text_box;

/* The size of the text of --between. A sign stands for an operation on whole grids, so it is large.
 */
static inline double gg_operator_size(const char *text, double type_size)
{
    return round(type_size * (gg_columns_of(text) <= 2 ? 2.5 : 1.2));
}

/* Each returns the space that an annotation needs. A title or a legend exceeds `width` only if a
 * single word or entry is wider than `width`. */
gg_extent gg_measure_title(const gg_font *font, const char *title, double size, double width);
gg_extent gg_measure_legend(const gg_legend *legend, double size, double width);
gg_sides gg_measure_axes(const gg_panel *panel, gg_axes_spec spec);
/* The least room for a bar that stands under its panel; 0 if the panel has none. */
gg_extent gg_measure_own_bar(const gg_panel *panel, double size);

/* Each adds layers to the scene. `drawings` holds one drawing for each panel. */
void gg_draw_title(const gg_drawing *drawing, gg_rect clip, const char *title, gg_text_box box);
void gg_draw_legend(const gg_legend *legend, const gg_drawing *drawings, gg_text_box box);
void gg_draw_own_bar(const gg_drawing *drawing, gg_text_box box);
void gg_draw_axes(const gg_drawing *drawing, gg_axes_spec spec);

/* `at` is the middle of the bar's left end. */
void gg_draw_bar(const gg_panel *panel, gg_scene *scene, const gg_pen *pen, gg_vector at,
                 double length, double size);

/* Finds each axis's title, and whether its names are evenly spaced numbers. */
void gg_prepare_axes(gg_panel *panel);

/* Whether two panels have the same names for their rows, in the same order and under one title. */
bool gg_have_same_rows(const gg_panel *a, const gg_panel *b);

/* Whether a viewport has no room for some of the panel's names. */
bool gg_drops_names(const gg_panel *panel, const gg_viewport *viewport, gg_axes_spec spec);

#endif
