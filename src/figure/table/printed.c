/* A table or a board as text: a line for each row, under the names of the columns. A value shows by
 * the colour behind it, or where there is no colour by a mark beside it. */
#include "figure/table/printed.h"

#include "base/limits.h"
#include "figure/board/board.h"
#include "figure/pieces.h"

#include <string.h>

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
    gg_print(printer, " ", before, ground);
    gg_print(printer, line, 1, ground);
    gg_print(printer, " ", spare - before, ground);
}

static void put_row_name(const gg_panel *panel, const gg_printer *printer, const char *name)
{
    int gap = gg_gap_after_names(panel);
    if (!gg_row_name(panel, 0))
        return;
    put_within(panel, printer, name ? name : "", (int)panel->table.headers.x, 0, GG_NO_GROUND);
    gg_print(printer, " ", gap > 0, GG_NO_GROUND);
    gg_print(printer, panel->style->draws_lines ? "│" : "|", gap > 1, GG_NO_GROUND);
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
    gg_print(printer, " ", 1, ground);
    put_within(panel, printer, block.text,
               gg_width_of_columns(panel, block.cells.x, block.cells.width) - padding,
               alignment_of(panel, block.cells), ground);
    gg_print(printer, mark, padding - 1, ground);
}

/* A piece shows its side by being solid or hollow, so on a colour it is always black. Coloured
 * squares need no dots to show where they are. */
static void put_square(const gg_panel *panel, const gg_printer *printer, int x, const char *text,
                       gg_colour ground)
{
    uint32_t code = gg_utf8_next(&(const char *){text});
    bool is_shaded = panel->table.padding > 1;
    bool is_piece = ground.a > 0 && (gg_is_piece(code) || gg_is_counter(code));
    text = is_shaded && code == '.' ? " " : text;
    gg_print(printer, " ", is_shaded, ground);
    printer->put(printer->context, text, is_piece ? gg_rgb(0x000000) : (gg_colour){0}, ground);
    gg_print(printer, " ", gg_width_of_columns(panel, x, 1) - is_shaded - gg_columns_of(text),
             ground);
}

/* Prints the bar before a column that starts a box. Its gap is on the side where a cell has its
 * own. */
static void put_bar(const gg_panel *panel, const gg_printer *printer, int x, const char *bar,
                    const char *gap)
{
    bool is_board = panel->result->terrain.is_board;
    if (x == panel->window.x || x % gg_printed_box(panel).x > 0)
        return;
    gg_print(printer, is_board ? bar : gap, 1, GG_NO_GROUND);
    gg_print(printer, is_board ? gap : bar, 1, GG_NO_GROUND);
}

static void put_upright(const gg_panel *panel, const gg_printer *printer, int x)
{
    put_bar(panel, printer, x, panel->style->draws_lines ? "│" : "|", " ");
}

/* Narrow columns have room only for every so many of their names. */
static void print_some_names(const gg_panel *panel, const gg_printer *printer)
{
    gg_rect window = panel->window;
    int widest = 0;
    for (int x = window.x; x < window.x + window.width; x++)
        widest = gg_max(widest, gg_columns_of(gg_column_name(panel, x)));
    int stride = gg_min(widest, 2 * GG_LEAST_NAME) / panel->table.compact + 1;
    for (int x = 0; x + stride - 1 <= window.width && x < window.width; x += stride) {
        put_within(panel, printer, gg_column_name(panel, window.x + x),
                   gg_min(stride * panel->table.compact - 1,
                          gg_width_of_columns(panel, window.x + x, window.width - x)),
                   0, GG_NO_GROUND);
        gg_print(printer, " ", 1, GG_NO_GROUND);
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
    for (int x = window.x; x < window.x + window.width; x++) {
        put_upright(panel, printer, x);
        if (panel->result->terrain.is_board)
            put_square(panel, printer, x, gg_column_name(panel, x), GG_NO_GROUND);
        else
            put_block(panel, printer, (gg_block){{x, 0, 1, 1}, gg_column_name(panel, x)}, " ",
                      GG_NO_GROUND);
    }
}

static void print_rule(const gg_panel *panel, const gg_printer *printer)
{
    bool draws_lines = panel->style->draws_lines;
    const char *dash = draws_lines ? "─" : "-";
    const char *cross = draws_lines ? "┼" : "+";
    int gap = gg_gap_after_names(panel);
    gg_rect window = panel->window;
    gg_print(printer, dash, (int)panel->table.headers.x + (gap > 0), GG_NO_GROUND);
    gg_print(printer, cross, gap > 1, GG_NO_GROUND);
    for (int x = window.x; x < window.x + window.width; x++) {
        bool ends_with_space = panel->result->terrain.is_board && x + 1 == window.x + window.width;
        put_bar(panel, printer, x, cross, dash);
        gg_print(printer, dash, gg_width_of_columns(panel, x, 1) - ends_with_space, GG_NO_GROUND);
    }
}

/* A cell with no value keeps the terminal's own background. */
static gg_colour ground_at(const gg_drawing *drawing, gg_point cell)
{
    const gg_panel *panel = drawing->panel;
    gg_ink ink = GG_BACKGROUND;
    if (panel->style->has_colour && panel->result->terrain.is_board)
        ink = gg_checkered(panel, cell,
                           gg_painted(panel, gg_result_symbol(panel->result, cell), ink));
    else if (panel->style->has_colour)
        ink = gg_cell_ink(drawing, cell);
    bool is_blank =
        ink == GG_BACKGROUND || (gg_has_scale(panel) && ink == panel->ink[GG_ROLE_COLD]);
    return is_blank ? GG_NO_GROUND : panel->inks.colours[ink];
}

/* A row of flat hexagons takes two lines, and `is_lower` chooses the one with the odd columns. */
static void print_row(const gg_drawing *drawing, int y, bool is_lower, const gg_printer *printer)
{
    const gg_panel *panel = drawing->panel;
    gg_rect window = panel->window;
    put_row_name(panel, printer, is_lower ? NULL : gg_row_name(panel, y));
    gg_print(printer, " ", y % 2 * gg_hexagon_indent(panel), GG_NO_GROUND);
    for (gg_point at = {window.x, y}; at.x < window.x + window.width; at.x++) {
        gg_numeral spare;
        put_upright(panel, printer, at.x);
        if (!gg_has_cell(panel, at) ||
            (panel->result->tiling == GG_FLAT_HEXAGONS && at.x % 2 != is_lower)) {
            gg_print(printer, " ", gg_width_of_columns(panel, at.x, 1), GG_NO_GROUND);
            continue;
        }
        if (panel->result->terrain.is_board) {
            put_square(panel, printer, at.x, gg_block_at(panel, at, &spare).text,
                       ground_at(drawing, at));
            continue;
        }
        if (panel->table.compact > 0) {
            gg_print(printer, gg_level_mark_at(panel, at), panel->table.compact,
                     ground_at(drawing, at));
            continue;
        }
        gg_block block = gg_block_at(panel, at, &spare);
        if (y != block.cells.y + (block.cells.height - 1) / 2)
            block.text = "";
        put_block(panel, printer, block, gg_level_mark_at(panel, at), ground_at(drawing, at));
        at.x += block.cells.width - 1;
    }
}

static void print_body_line(const gg_drawing *drawing, int line, const gg_printer *printer)
{
    const gg_panel *panel = drawing->panel;
    int top = panel->window.y;
    int box = gg_printed_box(panel).y;
    int from_box = line + top % box; /* counted from the top of the first box that is shown */
    if (panel->result->tiling == GG_FLAT_HEXAGONS)
        print_row(drawing, top + line / 2, line % 2, printer);
    else if (from_box % (box + 1) == box)
        print_rule(panel, printer);
    else
        print_row(drawing, top + line - from_box / (box + 1), false, printer);
}

void gg_print_table_line(const void *context, int line, const gg_printer *printer)
{
    const gg_drawing *drawing = context;
    const gg_panel *panel = drawing->panel;
    int in_body = line - (int)panel->table.headers.y;
    int body = gg_count_body_lines(panel);
    if (line == 0 ? in_body < 0 : in_body == body && gg_repeats_names(panel))
        print_names(panel, printer);
    else if (in_body >= body)
        gg_print_scale(panel, printer);
    else if (in_body >= 0)
        print_body_line(drawing, in_body, printer);
    else
        print_rule(panel, printer);
}
