/* The cells themselves, where they are more than a view's flat squares: hexagons, a checker, and
 * the gridlines between them. */
#include "figure/board/board.h"

#include "scene/hexagon.h"

enum {
    LEAST_HEXAGON_SCALE = 3, /* smaller hexagons look no different from rectangles */
    LEAST_GAP_SCALE = 8
};

gg_vector gg_centring_shift(const gg_panel *panel)
{
    gg_rect window = panel->window;
    bool is_flat = panel->result->tiling == GG_FLAT_HEXAGONS;
    bool reaches[2] = {false, false}; /* an even row to the start, and an odd one to the end */
    if (panel->result->tiling == GG_SQUARES || panel->is_frame ||
        (is_flat ? window.width : window.height) == 1)
        return (gg_vector){0, 0};
    for (int i = 0; i < (is_flat ? window.width : window.height); i++) {
        int is_odd = (i + (is_flat ? window.x : window.y)) % 2;
        gg_point end = {is_odd * (window.width - 1), is_odd * (window.height - 1)};
        reaches[is_odd] |= gg_has_cell(
            panel, (gg_point){window.x + (is_flat ? i : end.x), window.y + (is_flat ? end.y : i)});
    }
    double shift = (reaches[0] - reaches[1]) / 4.0;
    return is_flat ? (gg_vector){0, panel->style->flips ? -shift : shift} : (gg_vector){shift, 0};
}

void gg_prepare_board(gg_panel *panel)
{
    const gg_result *result = panel->result;
    const gg_style *style = panel->style;
    bool is_square = result->tiling == GG_SQUARES;
    panel->has_checker = style->checker.is_set && is_square && !result->field.row;
    panel->has_boxes = style->boxes.x > 0 && is_square;
    /* Nothing else would show where the empty cells are. */
    bool needs_lines =
        (result->terrain.is_board && !panel->has_checker) || (result->words && !is_square);
    panel->has_gridlines = style->gridlines == GG_UNSET ? needs_lines : style->gridlines;
    if (!is_square)
        panel->ground = gg_declare_role(panel, GG_ROLE_FLOOR);
    /* On a dark page, a pale checker would make the light squares the dark ones. */
    if (panel->has_checker && panel->theme == GG_THEME_DARK &&
        style->checker.colour.a == GG_OPAQUE && !gg_is_dark(style->checker.colour))
        panel->ground =
            gg_intern_ink(&panel->inks, gg_mix(style->checker.colour, gg_rgb(0xFFFFFF), 0.7));
    if (result->terrain.is_board)
        panel->ground = gg_painted(panel, '.', panel->ground);
    if (panel->has_gridlines)
        gg_declare_role(panel, GG_ROLE_GRIDLINE);
    if (panel->has_boxes || panel->has_checker || gg_has_layer(panel, GG_AS_WALLS))
        gg_declare_role(panel, GG_ROLE_WALL);
    if (panel->has_checker)
        panel->checker = gg_intern_ink(
            &panel->inks, gg_over(panel->inks.colours[panel->ground], style->checker.colour));
}

static void fill_board(const void *context, gg_span span, gg_ink *row)
{
    const gg_drawing *drawing = context;
    const gg_panel *panel = drawing->panel;
    drawing->fill_cells(drawing, span, row);
    for (gg_point at = span.from; at.x < span.from.x + span.count; at.x++, row++)
        *row = gg_has_cell(panel, at) ? gg_checkered(panel, at, *row) : GG_BACKGROUND;
}

/* Hexagons stand a little apart, so that neighbours of one colour can be counted. Where there is no
 * room for that they overlap instead, or their soft edges would let the background through. */
double gg_hexagon_inset(const gg_panel *panel, const gg_pen *pen)
{
    if (pen->scale >= LEAST_GAP_SCALE && !panel->has_gridlines)
        return fmax(pen->scale * 0.02, 0.5);
    return -GG_SQRT2 / 2; /* so that each pixel lies wholly in one */
}

static void fill_hexagon(const void *context, gg_point cell, const gg_pen *pen)
{
    const gg_drawing *drawing = context;
    const gg_panel *panel = drawing->panel;
    gg_ink ink = gg_has_cell(panel, cell) ? gg_cell_ink(drawing, cell) : GG_BACKGROUND;
    if (ink != GG_BACKGROUND)
        gg_fill_cell(pen, ink, cell, gg_hexagon_inset(panel, pen));
}

static void add_hexagons(gg_drawing *drawing)
{
    gg_viewport *cells = &drawing->cells->viewport;
    if (cells->scale >= LEAST_HEXAGON_SCALE) {
        cells->area = cells->clip =
            (gg_rect){0}; /* the layer only says what colour each cell has */
        gg_layer *top = drawing->base;
        drawing->base = drawing->cells;
        gg_add_base(drawing, GG_LAYER_MARKS, GG_NO_SUBJECT)->draw = fill_hexagon;
        drawing->base = top == drawing->cells ? drawing->base : top;
        return;
    }
    cells->tiling = GG_SQUARES;
    cells->pitch = (gg_vector){(double)cells->area.width / cells->window.width,
                               (double)cells->area.height / cells->window.height};
}

void gg_shape_cells(gg_drawing *drawing)
{
    bool has_hexagons = drawing->panel->result->tiling != GG_SQUARES;
    if (!has_hexagons && !drawing->panel->has_checker && !drawing->panel->result->terrain.is_board)
        return;
    drawing->fill_cells = drawing->cells->cells.fill;
    drawing->cells->cells.fill = fill_board;
    if (has_hexagons && drawing->scene->medium != GG_MEDIUM_TEXT)
        add_hexagons(drawing);
}

/* A side that two cells share is drawn by one of them. */
static void outline_hexagon(const void *context, gg_point cell, const gg_pen *pen)
{
    const gg_panel *panel = ((const gg_drawing *)context)->panel;
    for (int side = 0; side < GG_HEXAGON_SIDES && gg_has_cell(panel, cell); side++)
        if (side < GG_HEXAGON_SIDES / 2 ||
            !gg_has_cell(panel, gg_hexagon_beyond(pen->transform.tiling, cell, side)))
            gg_stroke(pen, panel->ink[GG_ROLE_GRIDLINE], gg_hexagon_corner(pen, cell, side, 0),
                      gg_hexagon_corner(pen, cell, side + 1, 0),
                      pen->prints ? 1 : fmax(pen->scale * 0.028, 1));
}

/* The outermost lines lie just inside the grid. */
static void rule_squares(const gg_viewport *viewport, const gg_pen *pen, gg_ink ink)
{
    double width = gg_pen_width(pen, 0.02);
    gg_vector low = {viewport->origin.x, viewport->origin.y};
    gg_vector high = {round(low.x + viewport->window.width * viewport->pitch.x),
                      round(low.y + viewport->window.height * viewport->pitch.y)};
    for (int column = 0; column <= viewport->window.width; column++) {
        double x =
            gg_clamp(round(low.x + column * viewport->pitch.x - width / 2), low.x, high.x - width);
        gg_fill_box(pen, ink, (gg_vector){x, low.y}, (gg_vector){x + width, high.y});
    }
    for (int row = 0; row <= viewport->window.height; row++) {
        double y =
            gg_clamp(round(low.y + row * viewport->pitch.y - width / 2), low.y, high.y - width);
        gg_fill_box(pen, ink, (gg_vector){low.x, y}, (gg_vector){high.x, y + width});
    }
}

void gg_draw_gridlines(gg_drawing *drawing)
{
    const gg_viewport *viewport = &drawing->viewport;
    if (!drawing->panel->has_gridlines || viewport->scale < GG_LEAST_GRIDLINE_SCALE ||
        viewport->edges) /* a table has its own */
        return;
    gg_layer *base = drawing->base;
    gg_layer *lines = gg_add_base(drawing, GG_LAYER_MARKS, GG_NO_SUBJECT);
    drawing->base = base; /* what is added to the base later lies under the lines */
    if (viewport->tiling != GG_SQUARES) {
        lines->draw = outline_hexagon;
        return;
    }
    lines->viewport.clip = viewport->area;
    gg_pen pen = gg_layer_pen(lines);
    rule_squares(viewport, &pen, drawing->panel->ink[GG_ROLE_GRIDLINE]);
}
