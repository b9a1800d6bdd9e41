/* Outlines blocks of cells, for --mark and for the two ends of a --link. */
#include "figure/annotation/pointers.h"

enum { MARK_ALPHA = 52, UNEDGED_MARK_ALPHA = 200 };

/* Follows the edge of the block from one side of a hexagon to the next, until it is back. */
static void trace_hexagons(const gg_pen *pen, gg_rect block, double inset, gg_path_builder *outline)
{
    enum { FIRST_SIDE = 4 }; /* the neighbour there is before the block's first cell */
    gg_point first = {block.x, block.y};
    gg_point cell = first;
    int side = FIRST_SIDE;
    do {
        gg_point next = gg_hexagon_beyond(pen->transform.tiling, cell, side + 1);
        bool continues = gg_rect_contains(block, next);
        gg_add_point(outline, gg_hexagon_turn(pen, cell, side, 1, continues, inset));
        cell = continues ? next : cell;
        side = (side + (continues ? GG_HEXAGON_SIDES - 1 : 1)) % GG_HEXAGON_SIDES;
    } while (side != FIRST_SIDE || !gg_same_point(cell, first));
}

void gg_trace_block(const gg_pen *pen, gg_rect block, double inset, gg_path_builder *outline)
{
    if (pen->transform.tiling != GG_SQUARES) {
        trace_hexagons(pen, block, inset, outline);
        return;
    }
    gg_box box = gg_whole_block(pen, block);
    gg_vector low = gg_along(box.low, (gg_vector){1, 1}, inset);
    gg_vector high = gg_along(box.high, (gg_vector){1, 1}, -inset);
    const gg_vector corners[] = {low, {high.x, low.y}, high, {low.x, high.y}};
    for (size_t i = 0; i < GG_COUNT(corners); i++)
        gg_add_point(outline, corners[i]);
}

/* Strokes a block's outline with its outer edge `inset` pixels inside. A width of 0 fills it. */
static void draw_block(const gg_pen *pen, gg_ink ink, gg_rect block, double inset, double width)
{
    gg_pool scratch = {0};
    gg_path_builder outline = {.pool = &scratch};
    gg_trace_block(pen, block, inset + width / 2, &outline);
    gg_vector *points = outline.path.points;
    if (outline.out_of_memory)
        pen->layer->scene->out_of_memory = true;
    else if (pen->transform.tiling != GG_SQUARES)
        gg_polygon(pen, ink, points, outline.count, width);
    else if (width > 0)
        gg_stroke_box(pen, ink, (gg_box){points[0], points[2]}, width);
    else
        gg_fill_box(pen, ink, points[0], points[2]);
    gg_pool_free(&scratch);
}

typedef struct painter {
    const gg_drawing *drawing;
    gg_inks *inks;
    gg_pen under, edges;
} painter;

/* Where a cell's colour stands for its value, a tint would change the value. A mark is then an
 * outline alone, with a casing in the paper's colour so that it shows on any other. */
static void draw_mark(const painter *paint, gg_rect block, gg_colour colour)
{
    const gg_panel *panel = paint->drawing->panel;
    const gg_pen *edges = &paint->edges;
    gg_rect window = paint->drawing->viewport.window;
    bool is_tinted = panel->scale.ramp.count == 0;
    double width = gg_bold_width(edges, 0.06);
    /* The outline lies inside the block if the cells are large enough, and outside otherwise. */
    bool is_inside = edges->scale >= (edges->prints ? 3 : 6 * width);
    bool has_edges = is_inside || !edges->prints || !is_tinted;
    double inset = is_inside ? 0 : -width;
    double casing = ceil(width / 3);
    if (gg_rect_area(gg_rect_intersect(block, window)) == 0)
        return;
    /* Squares are clipped at the window, so a side that is cropped away stays open. */
    block = gg_rect_intersect(block, gg_rect_expand(window, panel->result->tiling == GG_SQUARES));
    if (is_tinted)
        draw_block(&paint->under,
                   gg_intern_ink(paint->inks,
                                 gg_cap_alpha(colour, has_edges ? MARK_ALPHA : UNEDGED_MARK_ALPHA)),
                   block, 0, 0);
    else if (!edges->prints && colour.a > 0)
        draw_block(&paint->under, panel->pointing->paper, block, inset - casing,
                   width + (is_inside ? 2 : 1) * casing);
    if (has_edges)
        draw_block(edges, gg_intern_ink(paint->inks, colour), block, inset, width);
}

gg_status gg_draw_marks(const gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    const gg_pointer_list *marks = &panel->pointers->marks;
    gg_pointer_list starts = panel->is_joined ? panel->pointers->links : (gg_pointer_list){0};
    gg_pointer_list ends =
        panel->earlier_pointers ? panel->earlier_pointers->links : (gg_pointer_list){0};
    if (marks->count + starts.count + ends.count == 0)
        return GG_OK;
    painter paint = {.drawing = drawing};
    GG_TRY(GG_ALLOCATE(&drawing->scene->pool, paint.inks, 1));
    *paint.inks = panel->pointing->inks;
    paint.under = gg_add_marks_in(drawing, paint.inks, drawing->viewport.area, GG_OF_MARK);
    paint.edges = gg_add_marks_in(drawing, paint.inks, drawing->viewport.clip, GG_OF_MARK);
    for (size_t i = 0; i < ends.count; i++)
        draw_mark(&paint, ends.items[i].target, gg_link_colour(panel, i));
    for (size_t i = 0; i < starts.count; i++)
        draw_mark(&paint, starts.items[i].block, gg_link_colour(panel, i));
    for (size_t i = 0; i < marks->count; i++)
        draw_mark(&paint, marks->items[i].block,
                  gg_pointer_colour(panel, &marks->items[i], GG_FOR_MARK, 0));
    return GG_OK;
}
