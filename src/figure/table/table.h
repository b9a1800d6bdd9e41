/* A panel whose columns are as wide as their text: the table view, and any table or board as text.
 */
#ifndef GG_FIGURE_TABLE_TABLE_H
#define GG_FIGURE_TABLE_TABLE_H

#include "base/text/number.h"
#include "figure/figure.h"

/* In half blocks, a row of the table view is as high as this many characters are wide. */
enum { GG_HALF_BLOCK_ROW = 4 };

/* ---- blocks.c ---- */

/* Joins cells into one block, which holds each different text of theirs once. */
gg_status gg_merge_cells(gg_panel *panel, gg_rect cells, gg_position position, gg_report *report);

/* The block that a cell is in, as far as it is shown. A number is spelled in `spare`. */
gg_block gg_block_at(const gg_panel *panel, gg_point cell, gg_numeral *spare);

/* The name of a row or a column; NULL if it has none, or none is shown. */
const char *gg_row_name(const gg_panel *panel, int y);
const char *gg_column_name(const gg_panel *panel, int x);

/* For a table of text: about how many characters it has across, and the most lines in any cell. */
gg_vector gg_measure_words(const gg_panel *panel);

/* ---- columns.c ---- */

/* Measures a text in the units of a table's edges. */
typedef double gg_width_fn(const gg_panel *panel, const char *text, bool is_name);

/* Sets the table's edges, so that each column is `padding` wider than its widest text. Also sets
 * the width of its headers. The frames of an animation all get the same. */
gg_status gg_fit_columns(const gg_figure *figure, gg_panel *panel, gg_width_fn *width_of,
                         double padding);

/* ---- form.c and printed.c ---- */

/* Whether the panel is a table that is printed as text. */
static inline bool gg_is_printed_table(const gg_panel *panel)
{
    return panel->result->is_table && panel->style->medium == GG_MEDIUM_TEXT;
}

/* Chooses the fullest form of the table that fits the terminal. */
gg_status gg_measure_printed_table(const gg_figure *figure, gg_panel *panel);

/* Notes what that form leaves out. */
void gg_note_printed_table(const gg_panel *panel, gg_report *report);

/* The gg_print_fn of its layer of cells. */
void gg_print_table_line(const void *context, int line, const gg_printer *printer);

/* Gives a table its shape, once its font is known. Does nothing to any other panel. */
static inline gg_status gg_measure_table(const gg_figure *figure, gg_panel *panel)
{
    if (gg_is_printed_table(panel))
        return gg_measure_printed_table(figure, panel);
    return panel->view->measure ? panel->view->measure(figure, panel) : GG_OK;
}

#endif
