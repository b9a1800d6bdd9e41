/* A trial is a layout that is still being computed. Sizes are doubles, so they cannot overflow
 * before they are checked against the limits. */
#ifndef GG_FIGURE_LAYOUT_TRIAL_H
#define GG_FIGURE_LAYOUT_TRIAL_H

#include "figure/figure.h"

/* The inputs to a layout. All slots are the same size, so that the panels line up. In a figure with
 * chains they differ, and the sizes here and in its trial are those of an average slot. */
typedef struct gg_layout_spec {
    const gg_figure *figure;
    const gg_page *page;
    gg_vector shape; /* a cell's proportions, with the narrower side 1 */
    /* The greatest width and the greatest height of any panel. The unit is a cell's narrower
     * side. */
    gg_extent cells;
    int columns, rows;
    bool has_chains;
    int most_in_row;  /* of panels, unless they are one chain */
    bool fills_slots; /* each panel has its own scale, at which it covers its slot */
} gg_layout_spec;

/* The room that the annotations take, at one type size. */
typedef struct gg_spacing {
    double type_size, wrap_width;
    gg_extent title, legend;
    gg_vector pitch;        /* the size of a cell that the axes and the labels allow for */
    gg_extent caption, bar; /* these and the next three are of each slot */
    gg_sides axes, labels;
    double least_width;
    double lead;  /* before the first slot of each row, for the row names that its panels share */
    double joint; /* added to the gap in a row of chains. The lead allows for all of them. */
    double gap;   /* between slots */
    bool is_left_out; /* the canvas has no room for annotations */
} gg_spacing;

typedef struct gg_trial_layout {
    gg_spacing around;
    double scale;
    gg_extent grid; /* the visible part of the largest grid, in pixels */
    gg_extent canvas;
} gg_trial_layout;

/* What a layout was made from. It is kept so that another frame can be placed in the first slot. */
typedef struct gg_arrangement {
    gg_page page;
    gg_layout_spec spec;
    gg_trial_layout trial;
    gg_rect box;
} gg_arrangement;

/* ---- chains.c ---- */

/* If any panels are joined, shares the chains out among the rows, and sets the spec to match. */
void gg_chain_rows(gg_layout_spec *spec);

/* The most room that any link or operator needs between its panels. */
double gg_joint_width(const gg_figure *figure, double type_size);

/* Positions each panel's box, whose size is set, and returns the size of them all. The rows start
 * at the top of `room`, and are centred in its width unless that is 0. */
gg_point gg_place_chains(const gg_layout_spec *spec, gg_rect room, gg_point gaps, gg_rect *boxes);

/* Sets where each operator stands: midway between its grids, or their axes. */
void gg_find_joints(const gg_figure *figure, gg_slot *slots);

/* ---- spacing.c ---- */

#define GG_CAPTION_SIZE 0.8 /* a multiple of the type size */
enum { GG_TEXT_GAP = 3 };   /* the characters between panels of text */

/* The title above one of several panels, or NULL. */
const char *gg_caption_of(const gg_figure *figure, int index);
double gg_caption_width(const gg_layout_spec *spec, const gg_spacing *around);

/* The characters that the widest panel or caption takes as text. */
double gg_slot_columns(const gg_layout_spec *spec);

/* The width and height of a cell, whose narrower side is `scale` pixels. */
gg_vector gg_pitch_at(const gg_layout_spec *spec, double scale);

/* Whether a panel's rows are named by the panel to its left. */
bool gg_omits_rows(const gg_layout_spec *spec, int index);

/* In a figure with chains: the size of one grid, and how far its caption, its bar or its labels
 * stick out on each side of it. */
gg_extent gg_chained_grid(const gg_layout_spec *spec, int index, gg_vector pitch);
double gg_overhang_of(const gg_layout_spec *spec, const gg_spacing *around, int index);

double gg_height_above_grid(const gg_spacing *around);
double gg_height_around_grid(const gg_spacing *around);
double gg_slot_width(const gg_layout_spec *spec, const gg_trial_layout *trial);

gg_layout_spec gg_make_layout_spec(const gg_figure *figure, const gg_page *page);
/* The size in pixels of the largest grid, when a cell's narrower side is `scale` pixels. */
gg_extent gg_grid_extent(const gg_layout_spec *spec, double scale);

gg_spacing gg_measure_spacing(const gg_layout_spec *spec, double type_size, double wrap_width,
                              double scale);

/* The width that a slot needs beside its grid. */
double gg_spacing_width(const gg_spacing *around);

/* The height of everything but the grids and margins: the title, captions, axes, room for labels,
 * gaps between rows and the legend. */
double gg_spacing_height(const gg_layout_spec *spec, const gg_spacing *around);

/* The width of a row of slots, including its lead and the gaps between them. */
double gg_row_width(const gg_layout_spec *spec, const gg_trial_layout *trial);

/* ---- slots.c and text_slots.c ---- */

gg_slot gg_text_slot(const gg_layout_spec *spec, const gg_panel *panel, gg_point corner,
                     bool is_captioned);

/* Each fills in `layout`. The caller must have allocated `layout->slots` and `layout->kept`. */
void gg_arrange(const gg_layout_spec *spec, const gg_trial_layout *trial, gg_layout *layout);
gg_status gg_arrange_text(const gg_layout_spec *spec, gg_layout *layout, gg_report *report);

#endif
