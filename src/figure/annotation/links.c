/* What joins one panel to the next: the lines of each --link, and the operator of --between. */
#include "figure/annotation/pointers.h"

#include "scene/lettering/lines.h"

enum { ARC_POINTS = 32, CASING_ALPHA = 170, FAINT_ALPHA = 150, BEAM_ALPHA = 24 };

/* How far an arrow's arc bulges, as a share of its length. A straight arrow along a row would run
 * through every number in it. */
static const double bulge = 0.14;

gg_status gg_check_links(const gg_panel *panel, const gg_panel *next, gg_report *report)
{
    const gg_pointer_list *links = &panel->pointers->links;
    for (const gg_pointer *link = links->items; link && link < links->items + links->count;
         link++) {
        gg_rect grid = next->result->grid.bounds;
        if (gg_rect_area(gg_rect_intersect(link->target, grid)) < gg_rect_area(link->target))
            return GG_FAIL(report, GG_BAD_INPUT, GG_AT_STATEMENT(link->statement->position),
                           "--link reaches %d,%d, which is off the next panel's %d columns and %d "
                           "rows; a cell is X,Y from 0,0",
                           link->target.x + (link->target.x < 0 ? 0 : link->target.width - 1),
                           link->target.y + (link->target.y < 0 ? 0 : link->target.height - 1),
                           grid.width, grid.height);
        if (gg_rect_area(gg_rect_intersect(link->block, panel->window)) == 0 ||
            gg_rect_area(gg_rect_intersect(link->target, next->window)) == 0)
            gg_note(report, GG_AT_STATEMENT(link->statement->position),
                    "links to cells that are not shown are left out");
    }
    return GG_OK;
}

typedef struct painter {
    gg_scene *scene;
    const gg_drawing *ends; /* the two panels */
    gg_rect words;          /* the pixels of the operator */
    gg_pen casing, pen;
    gg_pen in_gap, over_gap; /* draw only between the two grids, under the others and over them */
} painter;

/* The top and the bottom corner of a block, on the side that faces the other panel. */
static gg_box find_corners(const painter *paint, int end, gg_rect block, double inset)
{
    gg_pen pen = gg_viewport_pen(&paint->ends[end].viewport);
    gg_path_builder outline = {.pool = &paint->scene->pool};
    gg_trace_block(&pen, block, inset, &outline);
    paint->scene->out_of_memory |= outline.out_of_memory;
    gg_vector up = {end ? -1 : 1, -1};
    gg_vector down = {up.x, 1};
    gg_box found = {{0, 0}, {0, 0}};
    for (size_t i = 0; i < outline.count; i++) {
        gg_vector point = outline.path.points[i];
        found.low = i == 0 || gg_dot(point, up) > gg_dot(found.low, up) ? point : found.low;
        found.high = i == 0 || gg_dot(point, down) > gg_dot(found.high, down) ? point : found.high;
    }
    gg_pool_release(outline.pool, outline.path.points);
    return found;
}

/* Returns the parts of some lines that are clear of the numbers and the operator. */
static gg_path_builder clear_parts(const painter *paint, gg_path lines, double width)
{
    gg_path_builder parts[2] = {{.pool = &paint->scene->pool}, {.pool = &paint->scene->pool}};
    for (int end = 0; end < 2 && !paint->scene->out_of_memory; end++) {
        const gg_drawing *drawing = &paint->ends[end];
        gg_writing writing = {drawing->panel, &drawing->viewport, .margin = width + 2,
                              .words = paint->words};
        gg_break_at_writing(&writing, &lines, &parts[end]);
        paint->scene->out_of_memory |= parts[end].out_of_memory;
        lines = parts[end].path;
    }
    return parts[1];
}

static void stroke_parts(const gg_pen *pen, gg_path_builder *parts, double width)
{
    pen->layer->scene->out_of_memory |= gg_stroke_lines(pen, GG_BACKGROUND, parts, width) != GG_OK;
}

/* An arrow leaves the side of one cell, and arrives at the side of the other. */
static void draw_arrow(const painter *paint, gg_box from, gg_box to, double width)
{
    gg_vector start = gg_along(from.low, gg_minus(from.high, from.low), 0.5);
    gg_vector tip = gg_along(to.low, gg_minus(to.high, to.low), 0.5);
    gg_vector run = gg_minus(tip, start);
    gg_vector aside = gg_scaled(gg_perpendicular(run), -4 * bulge);
    double head = paint->pen.prints ? 0 : fmin(fmax(width * 4.2, 8), gg_length_of(run) / 2);
    double last = 1 - head / gg_length_of(gg_minus(run, aside)); /* where the head starts */
    gg_vector points[ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++) {
        double share = last * i / (ARC_POINTS - 1);
        points[i] = gg_along(gg_along(start, run, share), aside, share * (1 - share));
    }
    gg_path_builder parts =
        clear_parts(paint, (gg_path){points, (size_t[]){ARC_POINTS}, .contours = 1}, width);
    if (!paint->pen.prints)
        stroke_parts(&paint->casing, &parts, width + 2);
    stroke_parts(&paint->pen, &parts, width);
    gg_vector neck = points[ARC_POINTS - 1];
    if (head > 0) {
        gg_put_mark(&paint->casing,
                    gg_make_mark(GG_MARK_ARROW, GG_BACKGROUND, neck, tip, head * 0.9 + 3));
        gg_put_mark(&paint->pen, gg_make_mark(GG_MARK_ARROW, GG_BACKGROUND, neck, tip, head * 0.9));
    }
}

/* Two lines are strong between the grids, like the edges of a beam. Over the cells they are faint,
 * or a piece between two numbers would read as a minus sign. */
static void draw_beam(const painter *paint, gg_box from, gg_box to, double width)
{
    gg_colour colour = paint->pen.style.colour;
    gg_vector ends[] = {from.low, to.low, to.high, from.high};
    gg_path_builder parts =
        clear_parts(paint, (gg_path){ends, (size_t[]){2, 4}, .contours = 2}, width);
    gg_pen pen = paint->in_gap;
    pen.style.colour = gg_cap_alpha(colour, BEAM_ALPHA);
    bool has_squares = paint->ends[0].viewport.tiling == GG_SQUARES &&
                       paint->ends[1].viewport.tiling == GG_SQUARES;
    if (!pen.prints && has_squares) /* it needs a straight side to end at */
        gg_polygon(&pen, GG_BACKGROUND, ends, GG_COUNT(ends), 0);
    pen = paint->pen;
    pen.style.colour = gg_cap_alpha(colour, FAINT_ALPHA);
    stroke_parts(&pen, &parts, fmax(width * 0.7, 1));
    pen = paint->over_gap;
    pen.style.colour = colour;
    stroke_parts(&pen, &parts, width);
}

static void draw_link(const painter *paint, const gg_pointer *link)
{
    gg_rect first = gg_rect_intersect(link->block, paint->ends[0].viewport.window);
    gg_rect second = gg_rect_intersect(link->target, paint->ends[1].viewport.window);
    if (gg_rect_area(first) == 0 || gg_rect_area(second) == 0)
        return;
    double outline = gg_bold_width(&paint->pen, 0.06);
    gg_box from = find_corners(paint, 0, first, outline / 2);
    gg_box to = find_corners(paint, 1, second, outline / 2);
    if (gg_rect_area(link->block) == 1 && gg_rect_area(link->target) == 1)
        draw_arrow(paint, from, to, fmax(outline * 0.8, 1));
    else
        draw_beam(paint, from, to, fmax(outline * 0.6, 1));
}

/* Returns the pixels that the operator covers. */
static gg_rect draw_operator(const gg_drawing *ends, const gg_slot *slot)
{
    const gg_panel *panel = ends->panel;
    const char *text = panel->style->between;
    gg_pen pen = gg_add_marks(ends, ends->scene->canvas, GG_OF_TEXT);
    pen.ground = ends->scene->background;
    double size = gg_operator_size(text, panel->type_size);
    gg_write_centred(&pen, panel->ink[GG_ROLE_TEXT], text, slot->joint, size);
    gg_vector half = {gg_text_width(pen.font, text, size) / 2 + size / 4, size * 0.75};
    return pen.prints ? (gg_rect){0}
                      : (gg_rect){(int)(slot->joint.x - half.x), (int)(slot->joint.y - half.y),
                                  (int)(2 * half.x), (int)(2 * half.y)};
}

void gg_draw_joint(const gg_drawing ends[2], const gg_slot *slot)
{
    const gg_panel *panel = ends->panel;
    const gg_pointer_list *links = &panel->pointers->links;
    painter paint = {ends->scene, .ends = ends};
    if (panel->style->between)
        paint.words = draw_operator(ends, slot);
    if (links->count == 0)
        return;
    gg_rect gap = paint.scene->canvas;
    gap.x = ends[0].viewport.area.x + ends[0].viewport.area.width;
    gap.width = gg_max(ends[1].viewport.area.x - gap.x, 0);
    paint.in_gap = gg_add_marks_in(ends, &panel->pointing->inks, gap, GG_OF_MARK);
    paint.casing =
        gg_add_marks_in(ends, &panel->pointing->inks, paint.scene->canvas, GG_NO_SUBJECT);
    paint.casing.style.colour =
        gg_cap_alpha(panel->pointing->inks.colours[panel->pointing->paper], CASING_ALPHA);
    paint.pen = gg_add_marks_in(ends, &panel->pointing->inks, paint.scene->canvas, GG_OF_MARK);
    paint.over_gap = gg_add_marks_in(ends, &panel->pointing->inks, gap, GG_OF_MARK);
    for (size_t i = 0; i < links->count; i++) {
        paint.pen.style.colour = gg_link_colour(panel, i);
        draw_link(&paint, &links->items[i]);
    }
}
