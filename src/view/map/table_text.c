/* Lengths are in heights of a row. */
#include "view/map/table_text.h"

#include "figure/annotation/pointers.h"
#include "figure/layer/layers.h"
#include "scene/lettering/lines.h"

/* These are multiples of the height of a capital. */
static const double row_height = 2.7;
static const double padding = 1.7;       /* of both sides together */
static const double shared_height = 1.7; /* for a layer's letter or a label in the cell */
static const double longest_centred = 6; /* a column of longer words is set flush left */

static gg_lines_size measure_text(const gg_panel *panel, const char *text, double size)
{
    return gg_measure_lines(panel->font, (gg_lines){text, size, .wrap_width = INFINITY});
}

/* Names are bold, and so a little wider. */
static double width_of(const gg_panel *panel, const char *text, bool is_name)
{
    enum { USUAL_SIZE = 12 };
    gg_lines_size lines = measure_text(panel, text, USUAL_SIZE);
    if (gg_is_half_blocks(panel))
        return (double)lines.columns / GG_HALF_BLOCK_ROW;
    return lines.width / USUAL_SIZE * panel->table.capital * (is_name ? 1.08 : 1);
}

/* The frames of an animation all have rows of one height. */
static double most_lines(const gg_figure *figure, const gg_panel *panel)
{
    double most = gg_measure_words(panel).y;
    for (int i = 0; i < figure->count && figure->is_stacked; i++)
        most = fmax(most, gg_measure_words(&figure->panels[i]).y);
    return most;
}

/* The canvas was made for a sample of the frames. Any other that is wider is set smaller. */
static void narrow_to_sample(const gg_figure *figure, gg_panel *panel)
{
    gg_table_shape *shape = &panel->table;
    double room = 0;
    for (int i = 0; i < figure->count; i++) {
        if (panel == &figure->panels[i])
            return;
        room = fmax(room, gg_panel_size(&figure->panels[i]).x);
    }
    double share = fmin(room / shape->size.x, 1);
    for (int x = 0; x <= panel->window.width; x++)
        shape->edges[x] *= share;
    shape->headers.x *= share;
    shape->size.x *= share;
    shape->capital *= share;
}

/* No column is narrower than a row is high. If all are nearly that narrow, they are made alike. */
static void even_out(gg_table_shape *shape, int count)
{
    double widest = 1;
    for (int x = 0; x < count; x++)
        widest = fmax(widest, shape->edges[x + 1] - shape->edges[x]);
    double least = widest < 1.8 ? widest : 1;
    double old_edge = 0;
    for (int x = 0; x < count; x++) {
        double width = shape->edges[x + 1] - old_edge;
        old_edge = shape->edges[x + 1];
        shape->edges[x + 1] = shape->edges[x] + fmax(width, least);
    }
}

/* Hexagons are all alike, so the text is as large as lets the widest fit. */
static void fit_hexagons(gg_panel *panel, double height)
{
    double widest = 0;
    panel->table.capital = 1;
    GG_EACH_POINT (at, panel->window)
        widest = fmax(widest, width_of(panel, gg_block_at(panel, at, NULL).text, false));
    panel->table.capital = 1 / fmax(height + padding, widest + padding);
}

gg_status gg_size_columns(const gg_figure *figure, gg_panel *panel)
{
    gg_table_state *table = panel->state;
    gg_table_shape *shape = &panel->table;
    gg_rect window = panel->window;
    table->is_shared = gg_has_layer(panel, GG_AS_LETTERS);
    for (size_t i = 0; i < panel->pointers->labels.count; i++)
        table->is_shared |= panel->pointers->labels.items[i].is_inside;
    shape->capital =
        1 / (row_height + table->is_shared * shared_height +
             (most_lines(figure, panel) - 1) * GG_TABLE_LEADING * gg_line_spacing(panel->font));
    if (panel->result->tiling != GG_SQUARES) {
        fit_hexagons(panel, 1 / shape->capital);
        return GG_ALLOCATE(&panel->pool, table->widest, window.width); /* all text is centred */
    }
    double room = gg_is_half_blocks(panel) ? 2.0 / GG_HALF_BLOCK_ROW : padding * shape->capital;
    GG_TRY(gg_fit_columns(figure, panel, width_of, room));
    even_out(shape, window.width);
    shape->headers = (gg_vector){gg_row_name(panel, 0) ? fmax(shape->headers.x + room, 1) : 0,
                                 gg_column_name(panel, 0) != NULL};
    shape->size = (gg_vector){shape->headers.x + shape->edges[window.width],
                              shape->headers.y + window.height};
    narrow_to_sample(figure, panel);
    GG_TRY(GG_ALLOCATE(&panel->pool, table->widest, window.width));
    GG_EACH_POINT (at, window) {
        gg_block block = gg_block_at(panel, at, NULL);
        double *widest = &table->widest[at.x - window.x];
        if (block.cells.width == 1)
            *widest = fmax(*widest, width_of(panel, block.text, false));
    }
    return GG_OK;
}

double gg_table_type_size(const gg_panel *panel, double scale)
{
    double size = fmax(floor(scale * panel->table.capital * 2 + 0.4) / 2, 1);
    return panel->page->type_size > 0 ? fmin(size, panel->page->type_size) : size;
}

/* Where a text stands, if its lines start `left` pixels along the canvas, or are centred if that is
 * NAN. */
static gg_box place_text(const gg_panel *panel, const char *text, gg_box box, double size,
                         double left)
{
    if (gg_is_half_blocks(panel)) { /* a terminal centres its own letters */
        gg_vector centre = {(box.low.x + box.high.x) / 2, (box.low.y + box.high.y - 1) / 2};
        return (gg_box){centre, centre};
    }
    gg_lines_size lines = measure_text(panel, text, size);
    double height =
        size * (1 + (lines.count - 1) * GG_TABLE_LEADING * gg_line_spacing(panel->font));
    gg_vector low = {isnan(left) ? (box.low.x + box.high.x - lines.width) / 2 : left,
                     round((box.low.y + box.high.y - height) / 2)};
    return (gg_box){low, {low.x + lines.width, low.y + height}};
}

static bool is_flush_left(const gg_panel *panel, int x)
{
    const gg_table_state *table = panel->state;
    return !panel->result->is_numeric[x] &&
           table->widest[x - panel->window.x] > longest_centred * panel->table.capital;
}

const char *gg_header_text(const gg_panel *panel, gg_point header)
{
    const char *name = panel->result->corner;
    if (header.x != GG_UNSET)
        name = gg_column_name(panel, header.x);
    else if (header.y != GG_UNSET)
        name = gg_row_name(panel, header.y);
    return name && panel->style->axes != false ? name : "";
}

gg_box gg_header_box(const gg_panel *panel, const gg_pen *pen, gg_point header)
{
    gg_vector body = gg_whole_block(pen, panel->window).low;
    gg_box box = {{body.x - floor(panel->table.headers.x * pen->pitch.x),
                   body.y - floor(panel->table.headers.y * pen->pitch.y)},
                  body};
    gg_box cell = gg_whole_cell(pen, header);
    if (header.x != GG_UNSET)
        box = (gg_box){{cell.low.x, box.low.y}, {cell.high.x, box.high.y}};
    if (header.y != GG_UNSET)
        box = (gg_box){{box.low.x, cell.low.y}, {box.high.x, cell.high.y}};
    return box;
}

static gg_box place_name(const gg_panel *panel, const gg_pen *pen, gg_point header)
{
    double size = gg_table_type_size(panel, pen->scale);
    gg_box box = gg_header_box(panel, pen, header);
    bool is_left = header.x == GG_UNSET
                       ? panel->table.headers.x > (longest_centred + padding) * panel->table.capital
                       : is_flush_left(panel, header.x);
    return place_text(panel, gg_header_text(panel, header), box, size,
                      is_left ? box.low.x + padding / 2 * size : NAN);
}

/* Numbers line up at their right ends, and long words at their left. The rest are centred. */
gg_box gg_table_writing_at(const gg_panel *panel, const gg_pen *pen, gg_point cell)
{
    const gg_table_state *table = panel->state;
    if (cell.x == GG_UNSET || cell.y == GG_UNSET)
        return place_name(panel, pen, cell);
    gg_block block = gg_block_at(panel, cell, NULL);
    gg_box box = gg_block_corners(pen, block.cells);
    double size = gg_table_type_size(panel, pen->scale);
    if (table->is_shared && (gg_has_layer(panel, GG_AS_LETTERS) || gg_has_label_in(panel, cell)))
        box.high.y -= pen->pitch.y * (2 * GG_LETTER_HEIGHT - 1);
    double left = NAN;
    double widest = table->widest[cell.x - panel->window.x] / panel->table.capital * size;
    if (block.cells.width == 1 && is_flush_left(panel, cell.x))
        left = box.low.x + padding / 2 * size;
    else if (block.cells.width == 1 && panel->result->is_numeric[cell.x] && widest > 2.2 * size)
        left = (box.low.x + box.high.x + widest) / 2 - measure_text(panel, block.text, size).width;
    return place_text(panel, block.text, box, size, left);
}
