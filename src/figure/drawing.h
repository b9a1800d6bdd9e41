/* A drawing is a panel at one moment, as layers of a scene. The callbacks of the layers receive the
 * drawing as their context, so it must live as long as the scene. */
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
    double moment; /* from 0 to 1; a still picture is moment 1 */
    gg_scene *scene;

    gg_layer *cells;
    gg_cells_fn *fill_cells;         /* the view's, before a board changes any */
    gg_layer *base;                  /* the topmost layer that gridlines lie over */
    gg_ink *fill;                    /* the flat colour of each symbol */
    gg_ink letter_inks[GG_MAX_INKS]; /* the ink for a letter on top of each ink */
    gg_draw_fn *draw_cell;           /* draws a cell on its own, for the legend; may be NULL */
    /* The box-drawing or block character for a cell in text output, or 0. May be NULL. */
    uint32_t (*line_character)(const gg_drawing *drawing, gg_point cell);
    bool has_lines; /* walls are drawn as lines, not as flat cells */
    /* Adds the layers that must lie over --mark and --path, such as a heatmap's values. May be
     * NULL. */
    void (*draw_over)(gg_drawing *drawing);
    gg_badge *badges;
    size_t badge_count, badge_capacity;
    void *state; /* the view's own */
};

/* ---- For views, as they draw. Each adds a layer. ---- */

/* Adds the layer of cells. Also allocates `drawing->fill`, with the background ink for every
 * symbol. */
gg_status gg_add_cells(gg_drawing *drawing, gg_cells_fn *cells);

/* A gg_cells_fn for views in which a cell's colour depends only on its symbol. Looks up each symbol
 * in `drawing->fill`. */
void gg_fill_by_symbol(const void *context, gg_span span, gg_ink *row);

/* Adds a layer just above `drawing->base`, under the cells' contents. It becomes the base. */
gg_layer *gg_add_base(gg_drawing *drawing, gg_layer_kind kind, gg_subject subject);

void gg_add_image(gg_drawing *drawing, gg_rect clip, const void *context, gg_image image);
gg_layer *gg_add_cell_marks(gg_drawing *drawing, gg_draw_fn *draw, gg_subject subject);

/* Adds what `write` writes in each cell. On a terminal it runs at once, and must only print. */
void gg_add_cell_words(gg_drawing *drawing, gg_draw_fn *write, gg_subject subject);

gg_pen gg_add_marks(const gg_drawing *drawing, gg_rect clip, gg_subject subject);
gg_pen gg_add_marks_in(const gg_drawing *drawing, const gg_inks *inks, gg_rect clip,
                       gg_subject subject);

/* The gg_character_fn of the layer of cells: returns what a cell prints as in text output. Defined
 * in cell_text.c. */
const char *gg_cell_character(const void *context, gg_point cell, gg_cell_string *spare);

/* The ink of a cell to which the view gave `ink`. One that has no colour of its own takes the
 * board's. */
static inline gg_ink gg_checkered(const gg_panel *panel, gg_point cell, gg_ink ink)
{
    if (ink != GG_BACKGROUND && ink != panel->ground)
        return ink;
    return panel->has_checker && (cell.x + cell.y) % 2 ? panel->checker : panel->ground;
}

/* The flat colour of one cell, or the background if the view has no layer of cells. */
static inline gg_ink gg_cell_ink(const gg_drawing *drawing, gg_point cell)
{
    gg_ink ink = GG_BACKGROUND;
    if (drawing->cells)
        drawing->cells->cells.fill(drawing, (gg_span){cell, 1}, &ink);
    return gg_checkered(drawing->panel, cell, ink);
}

/* The ink for a letter on a cell that is filled with `under`. On the background or the floor, this
 * is the ink of `role`. On any other fill, it comes from `drawing->letter_inks`. */
gg_ink gg_letter_ink(const gg_drawing *drawing, gg_ink under, gg_role role);

/* Whether the cells are large enough for letters. A terminal prints a letter over any cell. */
static inline bool gg_has_letters(const gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    double least = panel->letters_all ? panel->least_letter_scale : GG_LEAST_LETTER_SCALE;
    return drawing->viewport.scale >= (gg_is_half_blocks(panel) ? 1 : least);
}

/* Whether they are, and the letters are drawn as marks. */
static inline bool gg_draws_letters(const gg_drawing *drawing)
{
    return gg_has_letters(drawing) && !gg_is_half_blocks(drawing->panel);
}

/* The height of a capital in a character that is this many cells wide. */
double gg_letter_size(const gg_pen *pen, int width);

/* Draws a character centred in its cell, or across two cells if the character is wide. */
void gg_letter_cell(const gg_pen *pen, gg_ink ink, const char *text, gg_span cells);

#endif
