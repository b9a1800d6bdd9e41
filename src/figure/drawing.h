/* A panel at one moment, as layers of a scene. It is the context of those layers' callbacks. */
#ifndef GG_FIGURE_DRAWING_H
#define GG_FIGURE_DRAWING_H

#include "figure/panel.h"

enum {
    GG_LEAST_GRIDLINE_SCALE = 4 /* below this, gridlines would hide the cells */
};

typedef struct gg_badge gg_badge;

struct gg_drawing {
    /* The caller sets these. */
    const gg_panel *panel;
    gg_viewport viewport;
    double moment; /* from 0 to 1, which is the still picture */
    gg_scene *scene;

    gg_layer *cells;
    gg_layer *base;                  /* the topmost layer that gridlines lie over */
    gg_ink *fill;                    /* the flat colour of each symbol */
    gg_ink letter_inks[GG_MAX_INKS]; /* in which to letter on each ink */
    gg_draw_fn *draw_cell;           /* draws a cell on its own, for the legend; may be NULL */
    uint32_t (*line_character)(const gg_drawing *drawing, gg_point cell); /* in line characters */
    bool has_lines; /* walls are drawn as lines, not as flat cells */
    /* Adds what must lie over marks and paths; may be NULL. */
    void (*draw_over)(gg_drawing *drawing, bool has_paths);
    gg_badge *badges;
    size_t badge_count, badge_capacity;
    void *state; /* the view's own */
};

/* Adds the panel's layers to the scene. The drawing must last as long as that. */
gg_status gg_draw_panel(gg_drawing *drawing);

/* ---- For views, as they draw. Each adds a layer on top. ---- */

/* Also gives the drawing its `fill`, all background. */
gg_status gg_add_cells(gg_drawing *drawing, gg_cells_fn *cells);

/* Those cells, if they follow from their symbols alone: a gg_cells_fn. */
void gg_fill_by_symbol(const void *context, gg_span span, gg_ink *row);

void gg_add_image(gg_drawing *drawing, gg_rect clip, const void *context, gg_image image);
gg_pen gg_add_glow(gg_drawing *drawing, gg_glow_layer glow);
gg_layer *gg_add_cell_marks(gg_drawing *drawing, gg_draw_fn *draw);
gg_pen gg_add_marks(const gg_drawing *drawing, gg_rect clip, gg_subject subject);
gg_pen gg_add_marks_in(const gg_drawing *drawing, const gg_inks *inks, gg_rect clip,
                       gg_subject subject);

/* What those cells print as: a gg_character_fn, in spelling.c. */
const char *gg_cell_character(const void *context, gg_point cell, gg_cell_string *spare);

/* The ink for a letter on a cell that is filled with `under`: the role's own, if it can be read. */
gg_ink gg_letter_ink(const gg_drawing *drawing, gg_ink under, gg_role role);

/* Letters a cell's character, in the middle of the cell or cells that it takes. */
void gg_letter_cell(const gg_pen *pen, gg_ink ink, const gg_glyph *glyph, gg_point cell);

#endif
