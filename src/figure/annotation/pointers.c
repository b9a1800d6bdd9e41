#include "figure/annotation/pointers.h"

#include "base/limits.h"
#include "figure/annotation/badges.h"

#include <math.h>

enum { COLOURS = 6, OVERLAY_ALPHA = 120, MARK_ALPHA = 52, MAX_COMPARED = 3000 };

typedef enum use { FOR_PATH, FOR_MARK, FOR_TINT } use;

/* The default colour of the pointer with index `turn`. Paths and overlay tints cycle through the
 * colours. All marks share one colour. */
static gg_colour default_colour(const gg_panel *panel, use kind, size_t turn)
{
    static const uint32_t colours[][COLOURS] = {
        [GG_THEME_LIGHT] = {0x0A6CD6, 0xD81B60, 0x00946B, 0xE67E00, 0x7A3FD0, 0x85691C},
        [GG_THEME_DARK] = {0x4DB8FF, 0xFF5C93, 0x1FC79A, 0xF2AE2E, 0xB394FF, 0xF0E442},
        [GG_THEME_MONO] = {0x000000, 0x909090, 0x505050, 0xC0C0C0, 0x303030, 0x707070},
    };
    size_t first = panel->theme == GG_THEME_MONO ? 0 : kind == FOR_TINT ? 2 : kind;
    return gg_rgb(colours[panel->theme][(first + (kind == FOR_MARK ? 0 : turn)) % COLOURS]);
}

static gg_colour colour_of(const gg_panel *panel, const gg_pointer *pointer, use kind, size_t turn)
{
    return pointer->colour.is_set ? gg_half_of(pointer->colour.pair, panel->theme)
                                  : default_colour(panel, kind, turn);
}

static gg_colour cap_alpha(gg_colour colour, int alpha)
{
    colour.a = (uint8_t)gg_min(colour.a, alpha);
    return colour;
}

static gg_status check_cell(gg_rect grid, const char *option, gg_point cell, gg_report *report)
{
    if (gg_rect_contains(grid, cell))
        return GG_OK;
    return GG_FAIL(report, GG_BAD_INPUT, NULL,
                   "--%s reaches %d,%d, which is off the grid of %d columns and %d rows; a cell is "
                   "X,Y from 0,0 at the top left, and X is the column",
                   option, cell.x, cell.y, grid.width, grid.height);
}

static gg_status check_list(gg_rect grid, const char *option, const gg_pointer_list *list,
                            gg_report *report)
{
    for (const gg_pointer *own = list->items; list->items && own < list->items + list->count;
         own++) {
        gg_rect block = own->block;
        GG_TRY(check_cell(grid, option, (gg_point){block.x, block.y}, report));
        GG_TRY(check_cell(grid, option,
                          (gg_point){block.x + block.width - 1, block.y + block.height - 1},
                          report));
        for (size_t i = 0; i < own->route.count; i++)
            GG_TRY(check_cell(grid, option, own->route.points[i], report));
    }
    return GG_OK;
}

gg_status gg_check_pointers(const gg_pointers *pointers, gg_rect grid, gg_report *report)
{
    GG_TRY(check_list(grid, "label", &pointers->labels, report));
    GG_TRY(check_list(grid, "mark", &pointers->marks, report));
    return check_list(grid, "path", &pointers->paths, report);
}

/* Gives each character of the overlay a tint. The default colours are assigned in the order of the
 * characters' symbols. */
static gg_status choose_tints(gg_panel *panel, gg_pointer_layout *pointing)
{
    const gg_grid *grid = &panel->overlay.grid;
    const gg_assignments *paints = &panel->style->paints;
    GG_TRY(GG_ALLOCATE(&panel->pool, pointing->tints, grid->glyph_count));
    gg_ink *tints = pointing->tints;
    for (int64_t i = 0; i < gg_rect_area(grid->bounds); i++)
        tints[grid->cells[i]] = grid->cells[i] != ' ' && grid->cells[i] != '.';
    for (size_t symbol = 0, turn = 0; symbol < grid->glyph_count; symbol++) {
        if (!tints[symbol] || grid->glyphs[symbol].width == 0) {
            tints[symbol] = tints[symbol] ? tints[symbol - 1] : GG_BACKGROUND;
            continue;
        }
        gg_colour colour = default_colour(panel, FOR_TINT, turn++);
        for (int i = 0; i < paints->count; i++)
            if (gg_glyph_matches(&paints->items[i].name, &grid->glyphs[symbol]))
                colour = paints->items[i].paint.colour;
        tints[symbol] = gg_intern_ink(&pointing->inks, cap_alpha(colour, OVERLAY_ALPHA));
    }
    return GG_OK;
}

gg_status gg_prepare_pointers(gg_panel *panel, gg_pointer_layout *pointing, gg_report *report)
{
    const gg_pointers *pointers = pointing->pointers = panel->pointers;
    bool points = pointers->labels.count + pointers->marks.count + pointers->paths.count > 0 ||
                  panel->overlay.grid.cells;
    if (points && (panel->backdrop[0] > 0 || panel->has_no_cells))
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "this picture has no cells to point at; choose another view, or use --text");

    GG_TRY(gg_check_pointers(pointers, panel->result->grid.bounds, report));

    gg_colour text = gg_role_colour(panel->style, panel->theme, GG_ROLE_TEXT);
    gg_colour paper = gg_paper_of(gg_is_dark(text) ? GG_THEME_LIGHT : GG_THEME_DARK);
    gg_intern_ink(&pointing->inks, (gg_colour){0});
    pointing->text = gg_intern_ink(&pointing->inks, text);
    pointing->paper = gg_intern_ink(&pointing->inks, paper);
    return panel->overlay.grid.cells ? choose_tints(panel, pointing) : GG_OK;
}

bool gg_find_tint(const gg_panel *panel, const gg_pointer_layout *pointing, const gg_glyph *name,
                  gg_colour *tint)
{
    const gg_grid *grid = &panel->overlay.grid;
    for (size_t symbol = 0; pointing->tints && symbol < grid->glyph_count; symbol++) {
        *tint = pointing->inks.colours[pointing->tints[symbol]];
        if (tint->a > 0 && gg_glyph_matches(name, &grid->glyphs[symbol]))
            return true;
    }
    return false;
}

gg_status gg_fit_pointers(gg_panel *panel, const gg_slot *slot, double type_size,
                          gg_pointer_layout *pointing, gg_report *report)
{
    size_t steps = (size_t)panel->steps;
    for (size_t i = 0; i < pointing->pointers->paths.count; i++)
        steps += pointing->pointers->paths.items[i].route.count - 1;
    if (pointing->pointers->numbers && steps > 0 &&
        !gg_has_room_for_badges(panel, slot->viewport.scale))
        gg_note(report, NULL, "the cells are too small for --number, which is left out");
    else if (pointing->pointers->numbers && steps > GG_MAX_NUMBERS)
        gg_note(report, NULL, "--number stops after %d numbers", GG_MAX_NUMBERS);
    pointing->type_size = type_size;
    return gg_place_callouts(panel, slot, pointing, report);
}

/* ---- Drawing ---- */

typedef struct tint_context {
    const gg_overlay *overlay;
    const gg_ink *tints;
} tint_context;

static void tint_cell(const void *context, gg_point cell, const gg_pen *pen)
{
    const tint_context *over = context;
    gg_ink ink = over->tints[gg_overlay_at(over->overlay, cell)];
    if (ink != GG_BACKGROUND)
        gg_box(pen, ink, gg_whole_corner(pen, cell), gg_whole_corner(pen, gg_step(cell, GG_SE)));
}

static void draw_overlay(const gg_pointer_layout *pointing, gg_drawing *drawing)
{
    tint_context *over = gg_pool_alloc(&drawing->scene->pool, 1, sizeof *over);
    drawing->scene->out_of_memory |= !over;
    if (!over)
        return;
    *over = (tint_context){&drawing->panel->overlay, pointing->tints};
    gg_layer *layer = gg_add_cell_marks(drawing, tint_cell);
    layer->context = over;
    layer->inks = &pointing->inks;
    layer->viewport.clip = drawing->viewport.area;
}

static void draw_marks(const gg_pointer_layout *pointing, const gg_drawing *drawing, gg_inks *inks)
{
    gg_pen tints = gg_add_marks_in(drawing, inks, drawing->viewport.area, GG_OF_MARK);
    gg_pen edges = gg_add_marks_in(drawing, inks, drawing->viewport.clip, GG_OF_MARK);
    double width = gg_is_half_blocks(drawing->panel) ? 1 : fmax(gg_pen_width(&edges, 0.06), 2);
    for (size_t i = 0; i < pointing->pointers->marks.count; i++) {
        const gg_pointer *mark = &pointing->pointers->marks.items[i];
        gg_rect block = gg_rect_intersect(mark->block, gg_rect_expand(drawing->viewport.window, 1));
        gg_colour colour = colour_of(drawing->panel, mark, FOR_MARK, i);
        gg_vector low = gg_whole_corner(&edges, (gg_point){block.x, block.y});
        gg_vector high =
            gg_whole_corner(&edges, (gg_point){block.x + block.width, block.y + block.height});
        if (gg_rect_area(gg_rect_intersect(block, drawing->viewport.window)) == 0)
            continue;
        bool has_edges = edges.scale >= 3 || !gg_is_half_blocks(drawing->panel);
        gg_box(&tints, gg_intern_ink(inks, cap_alpha(colour, has_edges ? MARK_ALPHA : 200)), low,
               high);
        /* The outline lies inside the block if the cells are large enough, and outside
         * otherwise. */
        double inset =
            edges.scale >= 6 * width || gg_is_half_blocks(drawing->panel) ? width / 2 : -width / 2;
        const gg_vector corners[] = {{low.x + inset, low.y + inset},
                                     {high.x - inset, low.y + inset},
                                     {high.x - inset, high.y - inset},
                                     {low.x + inset, high.y - inset}};
        for (int side = 0; side < 4 && has_edges; side++)
            gg_stroke(&edges, gg_intern_ink(inks, colour), corners[side], corners[(side + 1) % 4],
                      width);
    }
}

static bool retraces(const gg_point *a, const gg_point *b)
{
    gg_vector run = {a[1].x - a[0].x, a[1].y - a[0].y};
    double along[2];
    for (int end = 0; end < 2; end++) {
        gg_vector to = {b[end].x - a[0].x, b[end].y - a[0].y};
        if (run.x * to.y != run.y * to.x)
            return false;
        along[end] = run.x * to.x + run.y * to.y;
    }
    return along[1] < along[0] && along[0] > 0 && along[1] < run.x * run.x + run.y * run.y;
}

/* Whether any segment of a route runs back over an earlier segment. The search is quadratic, so a
 * very long route is assumed to double back. */
static bool doubles_back(const gg_point_list *route)
{
    for (size_t i = 0; i + 1 < route->count && route->count <= MAX_COMPARED; i++)
        for (size_t later = i + 1; later + 1 < route->count; later++)
            if (retraces(&route->points[i], &route->points[later]))
                return true;
    return route->count > MAX_COMPARED;
}

typedef struct arrow_style {
    gg_ink ink;
    double width, head;
    double shift;     /* offset to the right of travel, so that a retraced segment shows twice */
    double clearance; /* from the arrow's tip to the last cell's centre */
} arrow_style;

/* Strokes only the part of a line that is near the canvas. With --crop, the ends of a line can be
 * too far away for a mark's coordinates to hold. */
static void stroke_nearby(const gg_pen *pen, gg_vector from, gg_vector dir, double length,
                          arrow_style style)
{
    double nearest = -(from.x * dir.x + from.y * dir.y);
    double start = fmax(fmin(0, length), nearest - 2 * GG_MAX_PICTURE_SIDE);
    double end = fmin(fmax(0, length), nearest + 2 * GG_MAX_PICTURE_SIDE);
    if (start <= end)
        gg_stroke(pen, style.ink, gg_along(from, dir, start), gg_along(from, dir, end),
                  style.width);
}

static void draw_route(const gg_pen *pen, const gg_point_list *route, arrow_style style)
{
    gg_vector last = gg_cell_centre(pen, route->points[0], style.width);
    size_t count = route->count;
    while (count > 1 && gg_same_point(route->points[count - 1], route->points[count - 2]))
        count--;
    gg_dot(pen, style.ink, last, style.width * 2.2);
    for (size_t i = 1; i < count; i++) {
        gg_vector from = gg_cell_centre(pen, route->points[i - 1], style.width);
        gg_vector to = gg_cell_centre(pen, route->points[i], style.width);
        double length = sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
        if (length == 0)
            continue;
        gg_vector dir = {(to.x - from.x) / length, (to.y - from.y) / length};
        gg_vector right = {-dir.y, dir.x};
        from = gg_along(gg_along(from, right, style.shift), dir, style.shift);
        to = gg_along(gg_along(to, right, style.shift), dir, -style.shift);
        if (i + 1 == count) {
            gg_vector tip = gg_along(to, dir, style.shift - style.clearance);
            to = gg_along(tip, dir, -style.head);
            gg_put_mark(pen, gg_make_mark(GG_MARK_ARROW, style.ink, to, tip, style.head * 0.95));
        }
        if (style.shift > 0)
            gg_stroke(pen, style.ink, last, from, style.width);
        stroke_nearby(pen, from, dir, (to.x - from.x) * dir.x + (to.y - from.y) * dir.y, style);
        last = to;
    }
}

static void draw_paths(const gg_pointer_layout *pointing, gg_drawing *drawing, gg_inks *inks)
{
    const gg_pointers *pointers = pointing->pointers;
    bool is_blocks = gg_is_half_blocks(drawing->panel);
    gg_pen casing = gg_add_marks_in(drawing, inks, drawing->viewport.clip, GG_NO_SUBJECT);
    gg_pen pen = gg_add_marks_in(drawing, inks, drawing->viewport.clip, GG_OF_PATH);
    double width = is_blocks ? 1 : fmax(gg_pen_width(&pen, 0.1), 2);
    bool is_end_taken = drawing->draw_over || pointers->numbers;
    for (size_t i = 0; i < pointers->paths.count; i++) {
        const gg_point_list *route = &pointers->paths.items[i].route;
        gg_colour colour = colour_of(drawing->panel, &pointers->paths.items[i], FOR_PATH, i);
        double head = fmax(width * 3.6, is_blocks ? 0 : 8);
        arrow_style style = {gg_intern_ink(inks, colour), width, head,
                             pen.scale >= 6 * width && doubles_back(route) ? width * 1.2 : 0,
                             is_end_taken ? pen.scale * 0.3 : -fmin(head / 2, pen.scale * 0.2)};
        draw_route(&pen, route, style);
        /* A casing in the paper colour makes the path stand out from any colour beneath. */
        style.ink = gg_intern_ink(inks, cap_alpha(inks->colours[pointing->paper], 190));
        style.width += 2;
        style.head += 3.5;
        style.clearance -= 2.4;
        if (!is_blocks)
            draw_route(&casing, route, style);
        for (size_t step = 1; step < route->count && pointers->numbers; step++)
            gg_add_badge(drawing, route->points[step], (int64_t)step, colour);
    }
}

void gg_draw_pointers(const gg_pointer_layout *pointing, gg_drawing *drawing)
{
    const gg_pointers *pointers = pointing->pointers;
    if (pointing->tints)
        draw_overlay(pointing, drawing);
    if (pointers->marks.count + pointers->paths.count > 0) {
        gg_inks *inks = gg_pool_alloc(&drawing->scene->pool, 1, sizeof *inks);
        drawing->scene->out_of_memory |= !inks;
        if (!inks)
            return;
        *inks = pointing->inks;
        if (pointers->marks.count > 0)
            draw_marks(pointing, drawing, inks);
        if (pointers->paths.count > 0)
            draw_paths(pointing, drawing, inks);
    }
    if (drawing->draw_over)
        drawing->draw_over(drawing, pointers->paths.count > 0);
    gg_draw_badges(drawing);
    if (pointers->labels.count > 0)
        gg_draw_callouts(pointing, drawing);
}
