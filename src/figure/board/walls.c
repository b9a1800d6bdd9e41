/* Lines along the edges of square cells: the heavy ones of --boxes, and a layer's walls. */
#include "figure/board/board.h"

#include "grid/map/maze.h"

/* Below these, lines or their casings would hide the cells between them. */
enum { LEAST_WALL_SCALE = 2, LEAST_CASED_SCALE = 16 };

typedef struct line_weight {
    double share; /* of a cell */
    double least; /* in pixels, if the cells have room */
} line_weight;

typedef struct painter {
    const gg_drawing *drawing;
    bool is_casing;
    gg_colour colour; /* clear for the theme's own */
} painter;

static double width_of(const gg_pen *pen, line_weight weight)
{
    double least = pen->prints || pen->scale < 4 * weight.least ? 1 : weight.least;
    return fmax(gg_pen_width(pen, weight.share), least);
}

/* Draws a line with square ends. Its `edge` is in cells, and has no width or no height. If the
 * picture ends there, the line moves in. */
static void draw_edge(const painter *paint, const gg_pen *pen, gg_rect edge, double width)
{
    const gg_drawing *drawing = paint->drawing;
    gg_rect room = pen->prints ? drawing->viewport.area : drawing->viewport.bounds;
    gg_box line = gg_whole_block(pen, edge);
    gg_vector *ends[] = {&line.low, &line.high};
    for (size_t i = 0; i < GG_COUNT(ends); i++)
        *ends[i] = (gg_vector){
            gg_clamp(ends[i]->x - floor(width / 2), room.x, room.x + room.width - width),
            gg_clamp(ends[i]->y - floor(width / 2), room.y, room.y + room.height - width)};
    double casing = paint->is_casing ? ceil(width / 4) : 0;
    gg_pen coloured = *pen;
    coloured.style.colour = paint->colour;
    gg_fill_box(&coloured, drawing->panel->ink[GG_ROLE_WALL],
                gg_along(line.low, (gg_vector){1, 1}, -casing),
                gg_along(line.high, (gg_vector){1, 1}, width + casing));
}

/* Whether a box ends between a cell and the one before it on an axis. Boxes count from the grid's
 * corner, whatever is cropped, and the last may be smaller than the rest. They cut no merged cell.
 */
static bool parts_boxes(const gg_panel *panel, gg_point cell, gg_heading back)
{
    gg_rect grid = panel->result->grid.bounds;
    gg_point before = gg_step(cell, back);
    if (!gg_rect_contains(grid, cell) || !gg_rect_contains(grid, before))
        return true;
    const gg_block **merged = panel->table.merged;
    if (merged && merged[gg_rect_index(grid, cell)] &&
        merged[gg_rect_index(grid, cell)] == merged[gg_rect_index(grid, before)])
        return false;
    return back == GG_W ? cell.x % panel->style->boxes.x == 0 : cell.y % panel->style->boxes.y == 0;
}

/* Each run of edges along the rows (GG_E) or the columns (GG_S) is one line. */
static void draw_boxes(const painter *paint, const gg_pen *pen, gg_heading along)
{
    gg_rect window = paint->drawing->viewport.window;
    gg_heading back = along == GG_E ? GG_N : GG_W;
    gg_point way = gg_offset(along);
    double width = width_of(pen, (line_weight){0.06, 2});
    gg_rect starts = {window.x, window.y, way.x ? 1 : window.width + 1,
                      way.x ? window.height + 1 : 1};
    GG_EACH_POINT (start, starts) {
        gg_point at = start;
        for (int left = way.x ? window.width : window.height, run = 0; left >= 0;
             left--, at = gg_step(at, along)) {
            if (left > 0 && parts_boxes(paint->drawing->panel, at, back)) {
                run++;
            } else if (run > 0) {
                draw_edge(
                    paint, pen,
                    (gg_rect){at.x - run * way.x, at.y - run * way.y, run * way.x, run * way.y},
                    width);
                run = 0;
            }
        }
    }
}

static void draw_frame(const painter *paint, const gg_pen *pen)
{
    gg_rect cells = paint->drawing->viewport.window;
    double width = width_of(pen, (line_weight){0.03, 1});
    for (int is_far = 0; is_far < 2; is_far++) {
        draw_edge(paint, pen, (gg_rect){cells.x + is_far * cells.width, cells.y, 0, cells.height},
                  width);
        draw_edge(paint, pen, (gg_rect){cells.x, cells.y + is_far * cells.height, cells.width, 0},
                  width);
    }
}

static unsigned walls_around(const gg_panel *panel, gg_point cell)
{
    unsigned walls = 0;
    for (int i = 0; i < panel->layer_count; i++)
        if (panel->layers[i].style == GG_AS_WALLS)
            walls |= gg_walls_at(&panel->layers[i].overlay.grid, cell);
    return walls;
}

/* A wall between two cells that are shown is drawn by the one to its right, or below it. */
static void draw_walls_of_cell(const void *context, gg_point cell, const gg_pen *pen)
{
    const painter *paint = context;
    gg_rect window = paint->drawing->viewport.window;
    unsigned walls = gg_rect_contains(window, cell) ? walls_around(paint->drawing->panel, cell) : 0;
    double width = width_of(pen, (line_weight){0.085, 2});
    if (walls & GG_BIT(GG_N))
        draw_edge(paint, pen, (gg_rect){cell.x, cell.y, 1, 0}, width);
    if (walls & GG_BIT(GG_W))
        draw_edge(paint, pen, (gg_rect){cell.x, cell.y, 0, 1}, width);
    if ((walls & GG_BIT(GG_S)) && cell.y + 1 == window.y + window.height)
        draw_edge(paint, pen, (gg_rect){cell.x, cell.y + 1, 1, 0}, width);
    if ((walls & GG_BIT(GG_E)) && cell.x + 1 == window.x + window.width)
        draw_edge(paint, pen, (gg_rect){cell.x + 1, cell.y, 0, 1}, width);
}

static bool has_room_for_boxes(const gg_panel *panel, double scale)
{
    return scale * gg_min(panel->style->boxes.x, panel->style->boxes.y) >= 2 * LEAST_WALL_SCALE;
}

static gg_status draw_lines(gg_drawing *drawing, bool is_casing, gg_colour colour)
{
    const gg_panel *panel = drawing->panel;
    painter *paint = NULL;
    GG_TRY(GG_ALLOCATE(&drawing->scene->pool, paint, 1));
    *paint = (painter){drawing, is_casing, colour};
    bool has_walls =
        gg_has_layer(panel, GG_AS_WALLS) && drawing->viewport.scale >= LEAST_WALL_SCALE;
    gg_layer *layer = gg_add_cell_marks(drawing, has_walls ? draw_walls_of_cell : NULL,
                                        is_casing ? GG_NO_SUBJECT : GG_OF_WALL);
    layer->context = paint;
    layer->viewport.clip = drawing->viewport.bounds;
    gg_pen pen = gg_layer_pen(layer);
    if (panel->has_boxes && has_room_for_boxes(panel, pen.scale)) {
        draw_boxes(paint, &pen, GG_E);
        draw_boxes(paint, &pen, GG_S);
    } else if (panel->has_checker && !pen.prints && !panel->table.edges) {
        draw_frame(paint, &pen);
    }
    return GG_OK;
}

static bool has_only_pale_cells(const gg_panel *panel)
{
    gg_ramp ramp = panel->scale.ramp;
    for (int step = 0; step <= 4; step++)
        if (gg_is_dark(panel->inks.colours[gg_ramp_ink(ramp, step / 4.0)]))
            return false;
    return true;
}

/* The dark theme's lines are pale, and so are the high values of its colour ramps. A casing in the
 * paper's colour keeps the two apart. If the whole ramp is pale, the lines take that colour. */
gg_status gg_draw_walls(gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    if (drawing->scene->medium == GG_MEDIUM_TEXT ||
        !(panel->has_boxes || panel->has_checker || gg_has_layer(panel, GG_AS_WALLS)))
        return GG_OK;
    bool may_clash = panel->theme == GG_THEME_DARK && panel->scale.ramp.count > 0;
    gg_colour paper = gg_paper_of(panel->theme);
    if (may_clash && has_only_pale_cells(panel) && !panel->style->foreground.is_set)
        return draw_lines(drawing, false, paper);
    if (may_clash && !gg_is_half_blocks(panel) && drawing->viewport.scale >= LEAST_CASED_SCALE)
        GG_TRY(draw_lines(drawing, true, paper));
    return draw_lines(drawing, false, (gg_colour){0});
}

void gg_note_small_walls(const gg_panel *panel, double scale, gg_report *report)
{
    if (panel->style->medium == GG_MEDIUM_TEXT)
        return;
    if (gg_has_layer(panel, GG_AS_WALLS) && scale < LEAST_WALL_SCALE)
        gg_note(report, GG_AT_OPTION("layer"),
                "the cells are too small for walls, which are left out");
    if (panel->has_boxes && !has_room_for_boxes(panel, scale))
        gg_note(report, GG_AT_OPTION("boxes"),
                "the cells are too small for --boxes, which are left out");
}
