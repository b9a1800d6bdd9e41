/* What the files that print a table as text share. */
#ifndef GG_FIGURE_TABLE_PRINTED_H
#define GG_FIGURE_TABLE_PRINTED_H

#include "figure/table/table.h"

#define GG_NO_GROUND ((gg_colour){0})

enum {
    GG_LEAST_NAME = 8, /* a name is not cut shorter than this */
    GG_RULE_WIDTH = 2  /* of the bar between two boxes, with its space */
};

static inline void gg_print(const gg_printer *printer, const char *text, int count,
                            gg_colour ground)
{
    for (int i = 0; i < count; i++)
        printer->put(printer->context, text, (gg_colour){0}, ground);
}

/* ---- form.c ---- */

/* The columns between a row's name and its first cell. */
int gg_gap_after_names(const gg_panel *panel);

/* The cells across and down each box that has rules around it; huge if there are no boxes. */
gg_point gg_printed_box(const gg_panel *panel);

/* The characters that some columns take, with any rules between them. */
int gg_width_of_columns(const gg_panel *panel, int first, int count);

/* How far an odd row of hexagons is indented; 0 for any other shape. */
int gg_hexagon_indent(const gg_panel *panel);

/* The lines that hold cells, and the rules between their boxes. */
int gg_count_body_lines(const gg_panel *panel);

/* Whether the names of the columns are printed at the bottom too. */
bool gg_repeats_names(const gg_panel *panel);

/* ---- scale_line.c ---- */

static inline bool gg_has_scale(const gg_panel *panel)
{
    return panel->scale.ramp.count > 0;
}

/* Where there is no colour, a mark beside each number says how high it is. */
static inline bool gg_has_level_marks(const gg_panel *panel)
{
    return gg_has_scale(panel) && !panel->style->has_colour;
}

const char *gg_level_mark_at(const gg_panel *panel, gg_point cell);
bool gg_has_scale_line(const gg_panel *panel);
void gg_print_scale(const gg_panel *panel, const gg_printer *printer);

#endif
