/* Where the text of the table view stands: the widths of its columns, and each text's box. */
#ifndef GG_VIEW_MAP_TABLE_TEXT_H
#define GG_VIEW_MAP_TABLE_TEXT_H

#include "figure/table/table.h"

/* The distance between baselines, in heights of a capital. */
#define GG_TABLE_LEADING 1.6

typedef struct gg_table_state {
    gg_ink paints[GG_MAX_ASSIGNMENTS];
    gg_ink header, rule, frame;
    double *widest; /* of the text in each column that is shown */
    bool is_shared; /* the text may have to stand above a label or a layer's letter */
} gg_table_state;

/* These two are the view's `measure` and `writing_at`. */
gg_status gg_size_columns(const gg_figure *figure, gg_panel *panel);
gg_box gg_table_writing_at(const gg_panel *panel, const gg_pen *pen, gg_point cell);

/* The height of a capital, in pixels. */
double gg_table_type_size(const gg_panel *panel, double scale);

/* A header is a cell whose x or y is GG_UNSET. Both are for the corner. */
const char *gg_header_text(const gg_panel *panel, gg_point header);
gg_box gg_header_box(const gg_panel *panel, const gg_pen *pen, gg_point header);

#endif
