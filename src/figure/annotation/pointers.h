/* Pointing at things in a panel: labels, marks, paths and an overlay. */
#ifndef GG_FIGURE_ANNOTATION_POINTERS_H
#define GG_FIGURE_ANNOTATION_POINTERS_H

#include "figure/layout/layout.h"

/* A label's cell and text, a mark's block, or a path's cells. */
typedef struct gg_pointer {
    gg_rect block;
    const char *text;
    gg_point_list route;
    gg_optional_colour colour;
} gg_pointer;

typedef struct gg_pointer_list {
    gg_pointer *items;
    size_t count, capacity;
} gg_pointer_list;

/* The values of gg_pointer_group. */
struct gg_pointers {
    gg_pointer_list labels, marks, paths;
    gg_source overlay;
    int numbers;
};

extern const gg_option_group gg_pointer_group;

/* A label's box and the point that the label refers to, in pixels. The box is empty if the label's
 * cell is not shown. */
typedef struct gg_callout {
    gg_rect box;
    gg_vector target;
} gg_callout;

typedef struct gg_pointer_layout {
    const gg_pointers *pointers;
    gg_inks inks;
    gg_ink paper, text;
    gg_ink *tints; /* the ink of each overlay symbol; GG_BACKGROUND for no tint */
    gg_callout *callouts;
    double type_size, wrap_width;
} gg_pointer_layout;

/* Checks that every label, mark and path lies on the grid. */
gg_status gg_check_pointers(const gg_pointers *pointers, gg_rect grid, gg_report *report);

/* Checks the pointers, and chooses the colours of labels and of the overlay. */
gg_status gg_prepare_pointers(gg_panel *panel, gg_pointer_layout *pointing, gg_report *report);

/* Once the layout is known, places the labels. */
gg_status gg_fit_pointers(gg_panel *panel, const gg_slot *slot, double type_size,
                          gg_pointer_layout *pointing, gg_report *report);

void gg_draw_pointers(const gg_pointer_layout *pointing, gg_drawing *drawing);

/* Finds the tint of the overlay's character `name`. Returns false if the overlay tints no cell with
 * that character. */
bool gg_find_tint(const gg_panel *panel, const gg_pointer_layout *pointing, const gg_glyph *name,
                  gg_colour *tint);

/* ---- callouts.c ---- */

/* The slot width that a panel's labels need, and the height to reserve both above and below the
 * grid. */
gg_extent gg_measure_labels(const gg_pointer_layout *pointing, const gg_panel *panel,
                            double type_size);

gg_status gg_place_callouts(gg_panel *panel, const gg_slot *slot, gg_pointer_layout *pointing,
                            gg_report *report);
void gg_draw_callouts(const gg_pointer_layout *pointing, const gg_drawing *drawing);

#endif
