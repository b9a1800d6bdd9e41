/* Chooses a figure's scale and canvas, and places its grids and their annotations. */
#ifndef GG_FIGURE_LAYOUT_LAYOUT_H
#define GG_FIGURE_LAYOUT_LAYOUT_H

#include "figure/annotation/annotations.h"
#include "figure/page.h"

/* Where a panel stands. */
typedef struct gg_slot {
    gg_viewport viewport;
    gg_text_box caption, bar;
    gg_rect room;      /* the area in which the panel's labels may be placed */
    gg_rect with_axes; /* the grid and its axes */
    gg_vector joint;   /* midway to the next panel, if the two are joined */
    bool omits_rows;   /* the panel to the left has named them */
} gg_slot;

/* A title, caption or legend is left out if its size is 0. */
typedef struct gg_layout {
    gg_rect canvas;
    gg_slot *slots;
    gg_text_box title, legend;
    double type_size;
    gg_axes_spec axes;           /* with a type size of 0 if they are left out */
    struct gg_arrangement *kept; /* for gg_slot_for and gg_note_omissions */
} gg_layout;

/* Lays out the figure. Also removes legend entries for details that are too small to draw at the
 * chosen scale. */
gg_status gg_lay_out(gg_figure *figure, gg_report *report);

/* Whether the panels fill a --size by default, as with --fit cover. */
bool gg_covers_canvas(const gg_figure *figure);

/* Reports what the layout had no room for. This is separate from gg_lay_out because a figure may be
 * laid out twice, and the notes must describe the final layout. */
void gg_note_omissions(const gg_figure *figure, gg_report *report);

/* The slot for a frame that is not among a stacked figure's own panels. */
gg_slot gg_slot_for(const gg_figure *figure, const gg_panel *frame_panel);

/* Checks that `frames` pictures of this size are within the limits. `scale` is the cell size, which
 * the error message uses to suggest a smaller --cell-size. */
gg_status gg_check_picture_size(double width, double height, int frames, double scale,
                                gg_report *report);

#endif
