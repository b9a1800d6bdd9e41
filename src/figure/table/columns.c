/* Makes each column of a table as wide as it needs. */
#include "figure/table/table.h"

static double width_of_name(const gg_panel *panel, gg_width_fn *width_of, const char *name)
{
    return name ? width_of(panel, name, true) : 0;
}

/* Widens the columns for the blocks that span one column, or else for those that span several. */
static void widen_for_cells(const gg_panel *panel, gg_width_fn *width_of, double padding,
                            bool are_merged, double *widths)
{
    GG_EACH_POINT (at, panel->window) {
        gg_numeral spare;
        gg_block block = gg_block_at(panel, at, &spare);
        if ((block.cells.width > 1) != are_merged || block.cells.x != at.x || block.cells.y != at.y)
            continue;
        double *first = widths + (at.x - panel->window.x);
        double lack = width_of(panel, block.text, false) + padding;
        for (int x = 0; x < block.cells.width; x++)
            lack -= first[x];
        double share = lack / block.cells.width;
        for (int x = 0; x < block.cells.width && lack > 0; x++)
            first[x] += gg_is_printed_table(panel) ? ceil(share) : share;
    }
}

/* widths[-1] is that of the row names. */
static void widen_for_panel(const gg_panel *panel, gg_width_fn *width_of, double padding,
                            double *widths)
{
    gg_rect window = panel->window;
    for (int x = 0; x < window.width; x++)
        widths[x] =
            fmax(widths[x],
                 width_of_name(panel, width_of, gg_column_name(panel, window.x + x)) + padding);
    for (int y = window.y; y < window.y + window.height && gg_row_name(panel, y); y++)
        widths[-1] = fmax(widths[-1], width_of(panel, gg_row_name(panel, y), true));
    if (gg_row_name(panel, 0) && gg_column_name(panel, 0))
        widths[-1] = fmax(widths[-1], width_of_name(panel, width_of, panel->result->corner));
    widen_for_cells(panel, width_of, padding, false, widths);
    if (panel->table.merged)
        widen_for_cells(panel, width_of, padding, true, widths);
}

gg_status gg_fit_columns(const gg_figure *figure, gg_panel *panel, gg_width_fn *width_of,
                         double padding)
{
    gg_table_shape *table = &panel->table;
    int count = panel->window.width;
    gg_pool_release(&panel->pool, table->edges);
    GG_TRY(GG_ALLOCATE(&panel->pool, table->edges, (size_t)count + 1));
    widen_for_panel(panel, width_of, padding, table->edges + 1);
    for (int i = 0; i < figure->count && figure->is_stacked; i++) {
        gg_panel other = figure->panels[i];
        other.table.digits = table->digits;
        other.table.is_fixed = table->is_fixed;
        other.table.capital = table->capital;
        other.table.longest = table->longest;
        if (other.view == panel->view && other.window.width == count && other.result->is_table)
            widen_for_panel(&other, width_of, padding, table->edges + 1);
    }
    table->headers.x = table->edges[0];
    table->edges[0] = 0;
    for (int x = 0; x < count; x++)
        table->edges[x + 1] += table->edges[x];
    return GG_OK;
}
