/* A table as text: a line for each row, under the names of the columns. A value shows by the colour
 * behind it, or where there is no colour by a mark beside it. */
#include "figure/table/table.h"

#include "base/limits.h"

#include <string.h>

enum { LEVELS = 5, BAR_LENGTH = 24, MOST_SHARED_DECIMALS = 6, LEAST_NAME = 8 };

static bool has_scale(const gg_panel *panel)
{
    return panel->scale.ramp.count > 0;
}

static bool has_marks(const gg_panel *panel)
{
    return has_scale(panel) && !panel->style->has_colour;
}

static bool has_scale_line(const gg_panel *panel)
{
    return has_scale(panel) && panel->style->legend != false &&
           panel->field.high > panel->field.low;
}

static const char *mark_of_level(const gg_panel *panel, int level)
{
    static const char *const marks[][LEVELS] = {{"_", ":", "+", "*", "@"},
                                                {"▁", "▂", "▄", "▆", "█"}};
    return marks[panel->style->draws_lines][level];
}

static const char *mark_at(const gg_panel *panel, gg_point cell)
{
    double value = has_marks(panel) ? gg_value_at(panel->result, cell) : NAN;
    if (isnan(value) || value == GG_NOTHING)
        return " ";
    double position = gg_scale_position(&panel->scale, value);
    return mark_of_level(panel,
                         isnan(position) ? 0 : (int)gg_clamp(position * LEVELS, 0, LEVELS - 1));
}

/* ---- Choosing a form ---- */

static double printed_width(const gg_panel *panel, const char *text, GG_UNUSED bool is_name)
{
    int columns = 0;
    while (*text) {
        bool is_break = *text == '\n'; /* which prints as a space */
        columns += gg_max(gg_next_rune(&text).width, is_break);
    }
    return gg_min(columns, panel->table.longest);
}

/* The decimals that write every number exactly, or more than MOST_SHARED_DECIMALS. */
static int count_decimals(const gg_panel *panel)
{
    int decimals = panel->result->field.typed_decimals;
    double unit = 1;
    for (int i = 0; i < decimals; i++)
        unit *= 10;
    GG_EACH_POINT (at, panel->window) {
        double value = gg_value_at(panel->result, at);
        for (; gg_is_number(value) && decimals <= MOST_SHARED_DECIMALS &&
               round(value * unit) / unit != value;
             decimals++)
            unit *= 10;
    }
    return decimals;
}

/* Whether a number that is not 0 would look like it. */
static bool loses_numbers(const gg_panel *panel, int decimals)
{
    double least = 0.5;
    for (int i = 0; i < decimals; i++)
        least /= 10;
    GG_EACH_POINT (at, panel->window) {
        double size = fabs(gg_value_at(panel->result, at));
        if (size > 0 && size <= least)
            return true;
    }
    return false;
}

/* Numbers with the same decimals are easy to compare. `digits` is how many the largest keeps, or 0
 * to keep every digit of them all. */
static void choose_digits(gg_panel *panel, int digits)
{
    double largest = fmax(fabs(panel->field.low), fabs(panel->field.high));
    int exact = count_decimals(panel);
    int decimals = digits > 0 ? digits - 1 : exact;
    double size = largest;
    for (; digits > 0 && size >= 10 && decimals > 0; decimals--)
        size /= 10;
    for (; digits > 0 && size > 0 && size < 0.1 && decimals < 9; decimals++)
        size *= 10;
    decimals = gg_min(decimals, exact);
    panel->table.is_fixed =
        decimals <= MOST_SHARED_DECIMALS && largest < 1e9 &&
        (decimals == exact || !(panel->scale.is_log || loses_numbers(panel, decimals)));
    panel->table.is_rounded = digits > 0 && (decimals < exact || !panel->table.is_fixed);
    if (panel->table.is_fixed)
        panel->table.digits = decimals;
    else
        panel->table.digits = digits > 0 ? digits : GG_EXACT_DIGITS;
}

/* Row names end with a space, or in a table of text with a bar that sets them apart. */
static int gap_after_names(const gg_panel *panel)
{
    if (!gg_row_name(panel, 0))
        return 0;
    if (panel->result->words)
        return 2;
    return panel->table.padding == 1 || has_marks(panel) ? panel->table.compact > 0 : 1;
}

static double whole_width(const gg_panel *panel)
{
    const gg_table_shape *table = &panel->table;
    return table->headers.x + gap_after_names(panel) + table->edges[panel->window.width];
}

static bool fits(const gg_panel *panel)
{
    return panel->page->line_length == 0 || whole_width(panel) <= panel->page->line_length;
}

static gg_status try_form(const gg_figure *figure, gg_panel *panel, int padding)
{
    panel->table.padding = padding;
    return gg_fit_columns(figure, panel, printed_width, padding);
}

/* Cells of one size make a fairer map, where that takes little room. */
static void even_out(gg_panel *panel)
{
    enum { MOST_ADDED = 3 };
    double *edges = panel->table.edges;
    int count = panel->window.width;
    double widest = 0;
    for (int x = 0; x < count; x++)
        widest = fmax(widest, edges[x + 1] - edges[x]);
    double added = widest * count - edges[count];
    int room = panel->page->line_length;
    if (added > MOST_ADDED * count || (room > 0 && whole_width(panel) + added > room))
        return;
    for (int x = 0; x <= count; x++)
        edges[x] = x * widest;
}

/* First the numbers stand closer, and then they are rounded. Last, only their colours are left. */
static gg_status fit_numbers(const gg_figure *figure, gg_panel *panel)
{
    static const int digits[] = {0, 4, 3};
    gg_table_shape *table = &panel->table;
    for (size_t i = 0; i < GG_COUNT(digits); i++) {
        choose_digits(panel, digits[i]);
        for (int padding = 2; padding > has_marks(panel); padding--) {
            GG_TRY(try_form(figure, panel, padding));
            if (fits(panel)) {
                even_out(panel);
                return GG_OK;
            }
        }
    }
    int count = panel->window.width;
    double room = panel->page->line_length - 1;
    table->headers.x = fmin(table->headers.x, fmax(room - count, LEAST_NAME));
    table->compact = table->headers.x + 2 * count <= room ? 2 : 1;
    for (int x = 0; x <= count; x++)
        table->edges[x] = x * table->compact;
    return GG_OK;
}

/* The longest texts are cut short, as little as will do. */
static gg_status fit_words(const gg_figure *figure, gg_panel *panel)
{
    gg_table_shape *table = &panel->table;
    GG_TRY(try_form(figure, panel, 2));
    for (int longest = panel->page->line_length; !fits(panel) && table->padding == 2;
         longest -= 1 + longest / 16) {
        table->longest = gg_max(longest, 2);
        GG_TRY(try_form(figure, panel, longest < 2 ? 1 : 2));
    }
    return GG_OK;
}

/* The names of a table that is taller than the terminal would scroll away. */
static bool repeats_names(const gg_panel *panel)
{
    return gg_column_name(panel, 0) && panel->page->line_length > 0 && !panel->is_frame &&
           panel->window.height > panel->page->characters.y;
}

static void count_columns(void *context, const char *text, GG_UNUSED gg_colour ground)
{
    *(int *)context += gg_columns_of(text);
}

static void print_scale(const gg_panel *panel, const gg_printer *printer);

gg_status gg_measure_printed_table(const gg_figure *figure, gg_panel *panel)
{
    gg_table_shape *table = &panel->table;
    table->longest = GG_LONGEST_CELL;
    table->compact = 0;
    GG_TRY((panel->result->words ? fit_words : fit_numbers)(figure, panel));
    int scale_length = 0;
    if (has_scale_line(panel))
        print_scale(panel, &(gg_printer){count_columns, &scale_length});
    table->headers.y = gg_column_name(panel, 0) ? 1 + (panel->result->words != NULL) : 0;
    table->size = (gg_vector){fmax(whole_width(panel), scale_length),
                              table->headers.y + panel->window.height + repeats_names(panel) +
                                  has_scale_line(panel)};
    return GG_OK;
}

void gg_note_printed_table(const gg_panel *panel, gg_report *report)
{
    const gg_table_shape *table = &panel->table;
    if (!fits(panel))
        gg_note(report, NULL, "the table is wider than the terminal; try --show or --crop");
    else if (table->compact > 0)
        gg_note(report, NULL, "the numbers do not fit; --crop or a pipe would show them");
    else if (table->is_rounded || table->longest < GG_LONGEST_CELL)
        gg_note(report, NULL, "%s to fit; a pipe gets the whole table",
                table->is_rounded ? "the numbers are rounded" : "long cells are cut");
}

/* ---- Printing ---- */

static const gg_colour no_ground;

static void put(const gg_printer *printer, const char *text, int count, gg_colour ground)
{
    for (int i = 0; i < count; i++)
        printer->put(printer->context, text, ground);
}

/* Prints text on one line of `width` columns. `align` is the share of the spare room that goes
 * before it. A text that is too long ends with a mark to say so. */
static void put_within(const gg_panel *panel, const gg_printer *printer, const char *text,
                       int width, double align, gg_colour ground)
{
    char line[GG_LONGEST_CELL + sizeof "…"] = "";
    gg_append(line, GG_LONGEST_CELL + 1, "%s", text);
    for (char *end = strchr(line, '\n'); end; end = strchr(end, '\n'))
        *end = ' ';
    if (gg_columns_of(line) > width) {
        const char *rest = line;
        size_t kept = 0;
        for (int columns = 0; *rest && columns < width; columns += gg_next_rune(&rest).width)
            kept = (size_t)(rest - line);
        line[kept] = '\0';
        gg_append(line, sizeof line, panel->style->draws_lines ? "…" : "~");
    }
    int spare = gg_max(width - gg_columns_of(line), 0);
    int before = (int)(spare * align);
    put(printer, " ", before, ground);
    put(printer, line, 1, ground);
    put(printer, " ", spare - before, ground);
}

static int width_of_columns(const gg_panel *panel, int first, int count)
{
    const double *edge = panel->table.edges + (first - panel->window.x);
    return (int)(edge[count] - edge[0]);
}

static void put_row_name(const gg_panel *panel, const gg_printer *printer, const char *name)
{
    int gap = gap_after_names(panel);
    if (!gg_row_name(panel, 0))
        return;
    put_within(panel, printer, name ? name : "", (int)panel->table.headers.x, 0, no_ground);
    put(printer, " ", gap > 0, no_ground);
    put(printer, panel->style->draws_lines ? "│" : "|", gap > 1, no_ground);
}

/* Numbers stand at the right of their columns, and words at the left. */
static double alignment_of(const gg_panel *panel, gg_rect cells)
{
    if (cells.width > 1)
        return 0.5;
    return !panel->result->words || panel->result->is_numeric[cells.x];
}

static void put_block(const gg_panel *panel, const gg_printer *printer, gg_block block,
                      const char *mark, gg_colour ground)
{
    int padding = panel->table.padding;
    put(printer, " ", 1, ground);
    put_within(panel, printer, block.text,
               width_of_columns(panel, block.cells.x, block.cells.width) - padding,
               alignment_of(panel, block.cells), ground);
    put(printer, mark, padding - 1, ground);
}

/* Narrow columns have room only for every so many of their names. */
static void print_some_names(const gg_panel *panel, const gg_printer *printer)
{
    gg_rect window = panel->window;
    int widest = 0;
    for (int x = window.x; x < window.x + window.width; x++)
        widest = gg_max(widest, gg_columns_of(gg_column_name(panel, x)));
    int stride = gg_min(widest, 2 * LEAST_NAME) / panel->table.compact + 1;
    for (int x = 0; x + stride - 1 <= window.width && x < window.width; x += stride) {
        put_within(panel, printer, gg_column_name(panel, window.x + x),
                   gg_min(stride * panel->table.compact - 1,
                          width_of_columns(panel, window.x + x, window.width - x)),
                   0, no_ground);
        put(printer, " ", 1, no_ground);
    }
}

static void print_names(const gg_panel *panel, const gg_printer *printer)
{
    gg_rect window = panel->window;
    put_row_name(panel, printer, panel->result->corner);
    if (panel->table.compact > 0) {
        print_some_names(panel, printer);
        return;
    }
    for (int x = window.x; x < window.x + window.width; x++)
        put_block(panel, printer, (gg_block){{x, 0, 1, 1}, gg_column_name(panel, x)}, " ",
                  no_ground);
}

static void print_rule(const gg_panel *panel, const gg_printer *printer)
{
    bool draws_lines = panel->style->draws_lines;
    const char *dash = draws_lines ? "─" : "-";
    if (gg_row_name(panel, 0)) {
        put(printer, dash, (int)panel->table.headers.x + 1, no_ground);
        put(printer, draws_lines ? "┼" : "+", 1, no_ground);
    }
    put(printer, dash, (int)panel->table.edges[panel->window.width], no_ground);
}

/* A cell with no value keeps the terminal's own background. */
static gg_colour ground_at(const gg_drawing *drawing, gg_point cell)
{
    const gg_panel *panel = drawing->panel;
    gg_ink ink = GG_BACKGROUND;
    if (panel->style->has_colour)
        drawing->cells->cells.fill(drawing, (gg_span){cell, 1}, &ink);
    bool is_blank = ink == GG_BACKGROUND || (has_scale(panel) && ink == panel->ink[GG_ROLE_COLD]);
    return is_blank ? no_ground : panel->inks.colours[ink];
}

static void print_row(const gg_drawing *drawing, int y, const gg_printer *printer)
{
    const gg_panel *panel = drawing->panel;
    gg_rect window = panel->window;
    put_row_name(panel, printer, gg_row_name(panel, y));
    for (gg_point at = {window.x, y}; at.x < window.x + window.width; at.x++) {
        gg_numeral spare;
        if (panel->table.compact > 0) {
            put(printer, mark_at(panel, at), panel->table.compact, ground_at(drawing, at));
            continue;
        }
        gg_block block = gg_block_at(panel, at, &spare);
        if (y != block.cells.y + (block.cells.height - 1) / 2)
            block.text = "";
        put_block(panel, printer, block, mark_at(panel, at), ground_at(drawing, at));
        at.x += block.cells.width - 1;
    }
}

static void put_bound(const gg_panel *panel, const gg_printer *printer, double position)
{
    const gg_colour_scale *scale = &panel->scale;
    double value = scale->low + position * (scale->high - scale->low);
    if (scale->is_log && position > 0 && position < 1)
        value = scale->low * gg_exp2(position * gg_log2(scale->high / scale->low));
    if (scale->is_whole && !scale->is_log && scale->high - scale->low >= 2 * LEVELS)
        value = ceil(value);
    gg_numeral numeral = gg_with_unit(gg_format_real(value, gg_scale_digits(scale)), scale->unit);
    put(printer, numeral.text, 1, no_ground);
    put(printer, " or less", position == 0 && scale->clips_low, no_ground);
    put(printer, " or more", position == 1 && scale->clips_high, no_ground);
}

/* Without colour, each mark stands between the values that it covers. */
static void print_scale(const gg_panel *panel, const gg_printer *printer)
{
    put(printer, panel->scale.is_log ? "log scale: " : "scale: ", 1, no_ground);
    put_bound(panel, printer, 0);
    int parts = has_marks(panel) ? LEVELS : 2;
    for (int part = 0; part < parts; part++) {
        put(printer, " ", 1, no_ground);
        put(printer, mark_of_level(panel, part), has_marks(panel), no_ground);
        for (int i = 0; i < BAR_LENGTH / parts && !has_marks(panel); i++) {
            int step = part * BAR_LENGTH / parts + i;
            put(printer, " ", 1,
                panel->inks.colours[gg_ramp_ink(panel->scale.ramp, step / (BAR_LENGTH - 1.0))]);
        }
        put(printer, " ", 1, no_ground);
        put_bound(panel, printer, (part + 1.0) / parts);
    }
}

void gg_print_table_line(const void *context, int line, const gg_printer *printer)
{
    const gg_drawing *drawing = context;
    const gg_panel *panel = drawing->panel;
    int row = line - (int)panel->table.headers.y;
    if (line == 0 ? row < 0 : row == panel->window.height && repeats_names(panel))
        print_names(panel, printer);
    else if (row >= panel->window.height)
        print_scale(panel, printer);
    else if (row >= 0)
        print_row(drawing, panel->window.y + row, printer);
    else
        print_rule(panel, printer);
}
