/* table: each cell's text as it was typed, between rules. */
#include "view/map/table_text.h"

#include "base/limits.h"
#include "command/map/table.h"
#include "figure/layer/layers.h"
#include "scene/lettering/lines.h"

#include <string.h>

enum { MOST_DRAWN_CELLS = 250000 };

typedef struct merge {
    gg_rect cells;
    gg_position position;
} merge;

typedef struct table_options {
    merge *merges;
    size_t count, capacity;
} table_options;

GG_PARSER(parse_merge)
{
    table_options *options = field;
    int cells[4];
    if (!gg_read_integers(text, ",", 4, 0, cells) || cells[2] == 0 || cells[3] == 0)
        return GG_BAD_USAGE;
    if (options->count == (size_t)statement->option->most)
        return GG_TOO_LARGE;
    merge added = {{cells[0], cells[1], cells[2], cells[3]}, statement->position};
    return GG_APPEND(pool, options->merges, options->count, options->capacity, added);
}

static const gg_value_kind merge_value = {
    parse_merge, .expected = "a column, a row, a width and a height, such as 0,1,4,1"};

/* clang-format off */
static const gg_option rows[] = {
    {"merge", "X,Y,W,H", &merge_value, 0, GG_TOPIC_ANNOTATIONS,
     "join a block of a table into one cell; repeatable",
     "The cell holds each different text of the block once.",
     .flags = GG_REPEATS | GG_UNINHERITED, .needs = "not-data squares", .most = GG_MAX_POINTERS},
};
/* clang-format on */

static const table_options defaults;
static const gg_option_group merge_group = GG_OPTION_GROUP(rows, defaults);

static bool find(const gg_panel *panel, const gg_glyph *name, gg_point *cell)
{
    GG_EACH_POINT (at, panel->window) {
        *cell = at;
        if (strcmp(gg_block_at(panel, at, NULL).text, name->text) == 0)
            return true;
    }
    return false;
}

static gg_ink ink_of(const gg_panel *panel, const char *text)
{
    const gg_table_state *table = panel->state;
    const gg_assignments *paints = &panel->style->paints;
    for (int i = 0; i < paints->count; i++)
        if (strcmp(paints->items[i].name.text, text) == 0)
            return table->paints[i];
    return GG_BACKGROUND;
}

/* A --key shows its text's colour, or else the text itself. */
static void add_entries(gg_panel *panel)
{
    const gg_assignments *keys = &panel->style->keys;
    for (const gg_assignment *key = keys->items; key < keys->items + keys->count; key++) {
        const char *name = key->name.text;
        gg_ink ink = ink_of(panel, name);
        bool is_painted = ink != GG_BACKGROUND;
        if (find(panel, &key->name, &(gg_point){0, 0}))
            gg_add_entry(panel, (gg_legend_entry){is_painted ? GG_SAMPLE_SWATCH : GG_SAMPLE_LETTER,
                                                  is_painted ? ink : panel->ink[GG_ROLE_TEXT],
                                                  .label = name, .character = name});
    }
}

static gg_status check(gg_panel *panel, gg_report *report)
{
    const table_options *options = gg_view_options(panel, &merge_group);
    if (gg_rect_area(panel->window) > MOST_DRAWN_CELLS && !gg_is_printed_table(panel))
        return GG_FAIL(report, GG_TOO_LARGE, GG_AT_OPTION("crop view"),
                       "a picture of a table can have %d cells; choose some with --crop",
                       MOST_DRAWN_CELLS);
    for (size_t i = 0; i < options->count && panel->result->tiling == GG_SQUARES; i++)
        GG_TRY(
            gg_merge_cells(panel, options->merges[i].cells, options->merges[i].position, report));
    return GG_OK;
}

static gg_status prepare(gg_panel *panel)
{
    gg_table_state *table = panel->state;
    const gg_assignments *paints = &panel->style->paints;
    gg_colour text = panel->inks.colours[gg_declare_role(panel, GG_ROLE_TEXT)];
    gg_colour paper = gg_over(gg_paper_of(panel->theme), panel->inks.colours[GG_BACKGROUND]);
    table->header = gg_intern_ink(&panel->inks, gg_mix(paper, text, 0.075));
    table->rule = gg_intern_ink(&panel->inks, gg_mix(paper, text, 0.22));
    table->frame = gg_intern_ink(&panel->inks, gg_mix(paper, text, 0.6));
    for (int i = 0; i < paints->count; i++)
        table->paints[i] = gg_intern_ink(&panel->inks, paints->items[i].paint.colour);
    panel->has_values = true;
    if (panel->result->tiling == GG_SQUARES) /* its names are part of the table */
        panel->has_axes = panel->style->axes == true;
    add_entries(panel);
    return GG_OK;
}

static gg_status fit(gg_panel *panel, const gg_viewport *viewport, gg_report *report)
{
    enum { LEAST_LEGIBLE = 5 };
    double size = gg_table_type_size(panel, viewport->scale);
    if (gg_is_printed_table(panel))
        return GG_OK;
    if (gg_is_half_blocks(panel) ? viewport->scale < GG_HALF_BLOCK_ROW * panel->style->character.x
                                 : size < fmax(LEAST_LEGIBLE, panel->page->least_capital))
        gg_note(report, GG_AT_OPTION("size cell-size"),
                "the table's text is hard to read at this size; a --crop or a larger picture "
                "would help");
    return GG_OK;
}

static bool is_busy(const gg_panel *panel, gg_point cell)
{
    return gg_rect_contains(panel->window, cell) && *gg_block_at(panel, cell, NULL).text;
}

/* ---- Drawing ---- */

static void fill_cells(const void *context, gg_span span, gg_ink *row)
{
    const gg_panel *panel = ((const gg_drawing *)context)->panel;
    for (int i = 0; i < span.count; i++)
        row[i] =
            ink_of(panel, gg_block_at(panel, (gg_point){span.from.x + i, span.from.y}, NULL).text);
}

static void write_text(const gg_panel *panel, const gg_pen *pen, const char *text, gg_box at)
{
    double size = gg_table_type_size(panel, pen->scale);
    gg_lines lines = {text, size, INFINITY, size * GG_TABLE_LEADING * gg_line_spacing(panel->font)};
    gg_write_lines(pen, panel->ink[GG_ROLE_TEXT], lines,
                   (gg_vector){(at.low.x + at.high.x) / 2, at.low.y + (pen->prints ? 0 : size)});
}

static void write_name(const gg_panel *panel, const gg_pen *pen, gg_point header)
{
    write_text(panel, pen, gg_header_text(panel, header), gg_table_writing_at(panel, pen, header));
}

/* The text has a colour of its own, and not an ink. A palette could hold its edges only if it stood
 * on the background. */
static void write_all_text(gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    const gg_table_state *table = panel->state;
    gg_rect window = panel->window;
    gg_colour text = panel->inks.colours[panel->ink[GG_ROLE_TEXT]];
    gg_pen pen = gg_add_marks(drawing, drawing->viewport.area, GG_OF_LETTER);
    GG_EACH_POINT (at, window) {
        gg_block block = gg_block_at(panel, at, NULL);
        if (block.cells.x != at.x || block.cells.y != at.y)
            continue;
        gg_pen coloured = pen;
        coloured.ground = gg_colour_under(drawing, at);
        bool is_legible = gg_contrast_ratio(text, coloured.ground) >= GG_READABLE_RATIO;
        coloured.style.colour = is_legible ? text : gg_readable_on(coloured.ground);
        write_text(panel, &coloured, block.text, gg_table_writing_at(panel, &pen, at));
    }
    if (!panel->table.edges)
        return;
    pen = gg_add_marks(drawing, drawing->viewport.area, GG_OF_AXIS);
    pen.style.is_bold = true;
    pen.style.colour = text;
    pen.ground = panel->inks.colours[table->header];
    for (int x = window.x; x < window.x + window.width; x++)
        write_name(panel, &pen, (gg_point){x, GG_UNSET});
    for (int y = window.y; y < window.y + window.height; y++)
        write_name(panel, &pen, (gg_point){GG_UNSET, y});
    write_name(panel, &pen, (gg_point){GG_UNSET, GG_UNSET});
}

/* Rules the top and the left of a box, which its neighbours complete. */
static void rule_box(const gg_pen *pen, gg_ink ink, gg_box box)
{
    double width = gg_pen_width(pen, 0.025);
    gg_fill_box(pen, ink, box.low, (gg_vector){box.high.x, box.low.y + width});
    gg_fill_box(pen, ink, box.low, (gg_vector){box.low.x + width, box.high.y});
}

static void draw_rules(const gg_drawing *drawing, gg_box whole)
{
    const gg_panel *panel = drawing->panel;
    const gg_table_state *table = panel->state;
    gg_rect window = panel->window;
    gg_pen pen = gg_add_marks(drawing, drawing->viewport.area, GG_NO_SUBJECT);
    GG_EACH_POINT (at, window) {
        gg_rect cells = gg_block_at(panel, at, NULL).cells;
        if (cells.x == at.x && cells.y == at.y)
            rule_box(&pen, table->rule, gg_whole_block(&pen, cells));
    }
    for (int x = window.x; x < window.x + window.width && gg_column_name(panel, x); x++)
        rule_box(&pen, table->rule, gg_header_box(panel, &pen, (gg_point){x, GG_UNSET}));
    for (int y = window.y; y < window.y + window.height && gg_row_name(panel, y); y++)
        rule_box(&pen, table->rule, gg_header_box(panel, &pen, (gg_point){GG_UNSET, y}));
    pen = gg_add_marks(drawing, drawing->viewport.area, GG_NO_SUBJECT);
    double width = gg_pen_width(&pen, 0.025);
    GG_EACH_POINT (at, window) {
        gg_rect cells = gg_block_at(panel, at, NULL).cells;
        gg_box box = gg_whole_block(&pen, cells);
        box.high = (gg_vector){fmin(box.high.x + width, whole.high.x),
                               fmin(box.high.y + width, whole.high.y)};
        if (cells.x == at.x && cells.y == at.y && gg_rect_area(cells) > 1) /* it was merged */
            gg_border(&pen, table->frame, box, width);
    }
    gg_point origin = drawing->viewport.origin;
    rule_box(&pen, table->frame, (gg_box){{origin.x, whole.low.y}, whole.high});
    rule_box(&pen, table->frame, (gg_box){{whole.low.x, origin.y}, whole.high});
    gg_border(&pen, table->frame, whole, width);
}

static gg_status draw(gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    const gg_table_state *table = panel->state;
    const gg_viewport *viewport = &drawing->viewport;
    GG_TRY(gg_add_cells(drawing, fill_cells));
    if (gg_is_printed_table(panel))
        return GG_OK;
    drawing->draw_over = write_all_text;
    if (panel->result->tiling != GG_SQUARES)
        return GG_OK;
    /* A layer of cells has even columns, so here it only says what colour each cell has. */
    drawing->cells->viewport.area = drawing->cells->viewport.clip = (gg_rect){0};
    gg_pen pen = gg_add_marks(drawing, viewport->area, GG_NO_SUBJECT);
    gg_box body = gg_whole_block(&pen, panel->window);
    gg_box whole = {{viewport->area.x, viewport->area.y}, body.high};
    if (whole.low.y < body.low.y)
        gg_fill_box(&pen, table->header, whole.low, (gg_vector){whole.high.x, body.low.y});
    if (whole.low.x < body.low.x)
        gg_fill_box(&pen, table->header, (gg_vector){whole.low.x, body.low.y},
                    (gg_vector){body.low.x, whole.high.y});
    GG_EACH_POINT (at, panel->window) {
        gg_block block = gg_block_at(panel, at, NULL);
        gg_ink ink = gg_checkered(panel, at, ink_of(panel, block.text));
        gg_box box = gg_whole_block(&pen, block.cells);
        if (ink != GG_BACKGROUND && block.cells.x == at.x && block.cells.y == at.y)
            gg_fill_box(&pen, ink, box.low, box.high);
    }
    drawing->base = drawing->scene->top;
    if (!pen.prints)
        draw_rules(drawing, whole);
    return GG_OK;
}

const gg_view gg_table_view = {
    .name = "table",
    .traits = GG_HAS_TEXT_FORM,
    .groups = {&merge_group, &gg_table_group},
    .wants = GG_WANTS_NUMBERS | GG_WANTS_WORDS,
    .state_size = sizeof(gg_table_state),
    .check = check,
    .prepare = prepare,
    .measure = gg_size_columns,
    .fit = fit,
    .draw = draw,
    .find = find,
    .is_busy = is_busy,
    .writing_at = gg_table_writing_at,
};
