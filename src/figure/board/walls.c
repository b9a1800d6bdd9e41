/* Lines along the edges of square cells: the heavy ones of --boxes, and a layer's walls. */
#include "figure/board/board.h"

#include "grid/map/maze.h"

/* Below this, casings would hide the cells between them. */
enum { LEAST_CASED_SCALE = 16 };

typedef struct line_weight {
    double share; /* of a cell */
    double least; /* in pixels, if the cells have room */
} line_weight;

static double width_of(const gg_pen *pen, line_weight weight)
{
    double least = pen->prints || pen->scale < 4 * weight.least ? 1 : weight.least;
    return fmax(gg_pen_width(pen, weight.share), least);
}

/* Draws a line with square ends along the edge of some cells, which have no width or no height. If
 * the picture ends there, the line moves in. */
static void draw_edge(const gg_drawing *drawing, const gg_pen *pen, gg_rect edge, double width)
{
    gg_rect room = pen->prints ? drawing->viewport.area : drawing->viewport.bounds;
    gg_corners line = gg_whole_block(pen, edge);
    gg_vector *ends[] = {&line.low, &line.high};
    for (size_t i = 0; i < GG_COUNT(ends); i++)
        *ends[i] = (gg_vector){
            gg_clamp(ends[i]->x - floor(width / 2), room.x, room.x + room.width - width),
            gg_clamp(ends[i]->y - floor(width / 2), room.y, room.y + room.height - width)};
    bool is_casing = pen->style.subject == GG_NO_SUBJECT;
    double casing = is_casing ? ceil(width / 4) : 0;
    gg_pen coloured = *pen;
    coloured.style.colour = is_casing ? gg_paper_of(drawing->panel->theme) : (gg_colour){0};
    gg_box(&coloured, drawing->panel->ink[GG_ROLE_WALL],
           gg_along(line.low, (gg_vector){1, 1}, -casing),
           gg_along(line.high, (gg_vector){1, 1}, width + casing));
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
    const gg_drawing *drawing = context;
    gg_rect window = drawing->viewport.window;
    unsigned walls = gg_rect_contains(window, cell) ? walls_around(drawing->panel, cell) : 0;
    double width = width_of(pen, (line_weight){0.085, 2});
    if (walls & GG_BIT(GG_N))
        draw_edge(drawing, pen, (gg_rect){cell.x, cell.y, 1, 0}, width);
    if (walls & GG_BIT(GG_W))
        draw_edge(drawing, pen, (gg_rect){cell.x, cell.y, 0, 1}, width);
    if ((walls & GG_BIT(GG_S)) && cell.y + 1 == window.y + window.height)
        draw_edge(drawing, pen, (gg_rect){cell.x, cell.y + 1, 1, 0}, width);
    if ((walls & GG_BIT(GG_E)) && cell.x + 1 == window.x + window.width)
        draw_edge(drawing, pen, (gg_rect){cell.x + 1, cell.y, 0, 1}, width);
}

/* Boxes count from the grid's corner, whatever is cropped. The last may be smaller than the rest.
 */
static void draw_boxes(const gg_drawing *drawing, gg_point box, line_weight weight,
                       gg_subject subject)
{
    gg_rect window = drawing->viewport.window;
    gg_rect grid = drawing->panel->result->grid.bounds;
    gg_pen pen = gg_add_marks(drawing, drawing->viewport.bounds, subject);
    double width = width_of(&pen, weight);
    for (int x = window.x; x <= window.x + window.width; x++)
        if (x % box.x == 0 || x == grid.width)
            draw_edge(drawing, &pen, (gg_rect){x, window.y, 0, window.height}, width);
    for (int y = window.y; y <= window.y + window.height; y++)
        if (y % box.y == 0 || y == grid.height)
            draw_edge(drawing, &pen, (gg_rect){window.x, y, window.width, 0}, width);
}

/* With no subject, the lines are casings. */
static void draw_lines(gg_drawing *drawing, gg_subject subject)
{
    const gg_panel *panel = drawing->panel;
    gg_rect grid = panel->result->grid.bounds;
    if (panel->has_boxes)
        draw_boxes(drawing, panel->style->boxes, (line_weight){0.06, 2}, subject);
    else if (panel->has_checker && !gg_is_half_blocks(panel) && !panel->table.edges)
        draw_boxes(drawing, (gg_point){grid.width, grid.height}, (line_weight){0.03, 1}, subject);
    if (gg_has_layer(panel, GG_AS_WALLS) && drawing->viewport.scale >= GG_LEAST_WALL_SCALE)
        gg_add_cell_marks(drawing, draw_walls_of_cell, subject)->viewport.clip =
            drawing->viewport.bounds;
}

/* The dark theme's lines are pale, and so are the high values of its colour ramps. A casing in the
 * paper's colour keeps the two apart. */
void gg_draw_walls(gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    if (drawing->scene->medium == GG_MEDIUM_TEXT)
        return;
    if (panel->theme == GG_THEME_DARK && panel->scale.ramp.count > 0 && !gg_is_half_blocks(panel) &&
        drawing->viewport.scale >= LEAST_CASED_SCALE)
        draw_lines(drawing, GG_NO_SUBJECT);
    draw_lines(drawing, GG_OF_WALL);
}
