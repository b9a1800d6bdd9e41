/* Chooses the form of a table as text: the width of its columns, and the digits of its numbers. */
#include "figure/table/printed.h"

#include "base/limits.h"

enum { MOST_SHARED_DECIMALS = 6 };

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
int gg_gap_after_names(const gg_panel *panel)
{
    if (!gg_row_name(panel, 0))
        return 0;
    if (panel->result->words || panel->result->terrain.is_board)
        return panel->result->words ? 2 : 1;
    return panel->table.padding == 1 || gg_has_level_marks(panel) ? panel->table.compact > 0 : 1;
}

gg_point gg_printed_box(const gg_panel *panel)
{
    return panel->has_boxes && !panel->table.compact
               ? panel->style->boxes
               : (gg_point){GG_LARGEST_OPTION, GG_LARGEST_OPTION};
}

static int count_rules(int first, int count, int box)
{
    return (first + count - 1) / box - first / box;
}

int gg_width_of_columns(const gg_panel *panel, int first, int count)
{
    const double *edge = panel->table.edges + (first - panel->window.x);
    return (int)fmin(edge[count] - edge[0] +
                         GG_RULE_WIDTH * count_rules(first, count, gg_printed_box(panel).x),
                     GG_LARGEST_OPTION);
}

int gg_hexagon_indent(const gg_panel *panel)
{
    return panel->result->tiling == GG_POINTED_HEXAGONS ? (int)panel->table.edges[1] / 2 : 0;
}

/* The odd columns of flat hexagons stand half a row lower, on a line of their own. */
int gg_count_body_lines(const gg_panel *panel)
{
    gg_rect window = panel->window;
    if (panel->result->tiling == GG_FLAT_HEXAGONS)
        return 2 * window.height;
    return window.height + count_rules(window.y, window.height, gg_printed_box(panel).y);
}

static double whole_width(const gg_panel *panel)
{
    return panel->table.headers.x + gg_gap_after_names(panel) + gg_hexagon_indent(panel) +
           gg_width_of_columns(panel, panel->window.x, panel->window.width);
}

static bool fits(const gg_panel *panel)
{
    return panel->page->line_length == 0 || whole_width(panel) <= panel->page->line_length;
}

static double widest_column(const gg_panel *panel)
{
    double widest = 0;
    for (int x = 0; x < panel->window.width; x++)
        widest = fmax(widest, panel->table.edges[x + 1] - panel->table.edges[x]);
    return widest;
}

static void set_widths(gg_panel *panel, double width)
{
    for (int x = 0; x <= panel->window.width; x++)
        panel->table.edges[x] = x * width;
}

/* The cells of a board are all alike. A row of hexagons is indented by half of one. */
static gg_status try_form(const gg_figure *figure, gg_panel *panel, int padding)
{
    panel->table.padding = padding;
    GG_TRY(gg_fit_columns(figure, panel, printed_width, padding));
    if (panel->result->tiling == GG_POINTED_HEXAGONS)
        set_widths(panel, 2 * ceil(widest_column(panel) / 2));
    else if (panel->result->tiling != GG_SQUARES || panel->result->terrain.is_board)
        set_widths(panel, widest_column(panel));
    return GG_OK;
}

/* Cells of one size make a fairer map, where that takes little room. */
static void even_out(gg_panel *panel)
{
    enum { MOST_ADDED = 3 };
    int count = panel->window.width;
    double widest = widest_column(panel);
    double added = widest * count - panel->table.edges[count];
    int room = panel->page->line_length;
    if (added <= MOST_ADDED * count && (room == 0 || whole_width(panel) + added <= room))
        set_widths(panel, widest);
}

/* First the numbers stand closer, and then they are rounded. Last, only their colours are left. */
static gg_status fit_numbers(const gg_figure *figure, gg_panel *panel)
{
    static const int digits[] = {0, 4, 3};
    gg_table_shape *table = &panel->table;
    for (size_t i = 0; i < GG_COUNT(digits); i++) {
        choose_digits(panel, digits[i]);
        for (int padding = 2; padding > gg_has_level_marks(panel); padding--) {
            GG_TRY(try_form(figure, panel, padding));
            if (fits(panel)) {
                even_out(panel);
                return GG_OK;
            }
        }
    }
    int count = panel->window.width;
    double room = panel->page->line_length - 1;
    table->headers.x = fmin(table->headers.x, fmax(room - count, GG_LEAST_NAME));
    table->compact = table->headers.x + 2 * count <= room ? 2 : 1;
    set_widths(panel, table->compact);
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
bool gg_repeats_names(const gg_panel *panel)
{
    return gg_column_name(panel, 0) && panel->page->line_length > 0 && !panel->is_frame &&
           panel->window.height > panel->page->characters.y;
}

static void count_columns(void *context, const char *text, GG_UNUSED gg_colour ink,
                          GG_UNUSED gg_colour ground)
{
    *(int *)context += gg_columns_of(text);
}

gg_status gg_measure_printed_table(const gg_figure *figure, gg_panel *panel)
{
    gg_table_shape *table = &panel->table;
    table->longest = GG_LONGEST_CELL;
    table->compact = 0;
    if (panel->result->terrain.is_board) /* a shaded square has room on both sides of its piece */
        GG_TRY(try_form(figure, panel, 1 + (panel->has_checker && panel->style->has_colour)));
    else
        GG_TRY((panel->result->words ? fit_words : fit_numbers)(figure, panel));
    int scale_length = 0;
    if (gg_has_scale_line(panel))
        gg_print_scale(panel, &(gg_printer){count_columns, &scale_length});
    table->headers.y = gg_column_name(panel, 0) ? 1 + (panel->result->words != NULL) : 0;
    table->size = (gg_vector){fmax(whole_width(panel), scale_length),
                              table->headers.y + gg_count_body_lines(panel) +
                                  gg_repeats_names(panel) + gg_has_scale_line(panel)};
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
