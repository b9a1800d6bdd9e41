/* Chooses a figure's scale and canvas, and places its grids and their annotations. */
#ifndef GG_FIGURE_LAYOUT_LAYOUT_H
#define GG_FIGURE_LAYOUT_LAYOUT_H

#include "figure/annotation/annotations.h"
#include "figure/page.h"

typedef struct gg_figure gg_figure;

/* Where a panel stands. */
typedef struct gg_slot {
    gg_viewport viewport;
    gg_text_box caption;
    gg_rect room; /* for its labels */
} gg_slot;

/* A title, caption or legend is left out if its size is 0. */
typedef struct gg_layout {
    gg_rect canvas;
    gg_slot *slots;
    gg_text_box title, legend;
    double type_size;
    bool has_axes;
    struct gg_arrangement *kept; /* of a stacked figure, for its guests */
} gg_layout;

/* Also drops the legend's entries for detail that is too small to draw. */
gg_status gg_lay_out(gg_figure *figure, gg_report *report);

/* Notes what the layout had no room for. A figure can be laid out more than once, so this is a
 * call of its own. */
void gg_note_omissions(const gg_figure *figure, gg_report *report);

/* Where a guest of a stacked figure stands. */
gg_slot gg_slot_for(const gg_figure *figure, const gg_panel *frame_panel);

/* Checks `frames` pictures of a size against the limits. `scale` is for the advice. */
gg_status gg_check_picture_size(double width, double height, int frames, double scale,
                                gg_report *report);

#endif
