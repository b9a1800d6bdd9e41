#include "figure/annotation/pointers.h"

#include "base/limits.h"
#include "figure/annotation/badges.h"
#include "figure/annotation/layers.h"

#include <math.h>

enum { MARK_ALPHA = 52, UNEDGED_MARK_ALPHA = 200 };

static gg_status check_cell(gg_rect grid, const gg_pointer *pointer, gg_point cell,
                            gg_report *report)
{
    if (gg_rect_contains(grid, cell))
        return GG_OK;
    return GG_FAIL(report, GG_BAD_INPUT, GG_AT_STATEMENT(pointer->statement->position),
                   "--%s reaches %d,%d, which is off the grid of %d columns and %d rows; a cell is "
                   "X,Y from 0,0 at the top left, and X is the column",
                   pointer->statement->option->name, cell.x, cell.y, grid.width, grid.height);
}

static gg_status check_list(gg_rect grid, const gg_pointer_list *list, gg_report *report)
{
    for (size_t nth = 0; nth < list->count; nth++) {
        const gg_pointer *pointer = &list->items[nth];
        gg_rect block = pointer->block;
        GG_TRY(check_cell(grid, pointer, (gg_point){block.x, block.y}, report));
        GG_TRY(check_cell(grid, pointer,
                          (gg_point){block.x + block.width - 1, block.y + block.height - 1},
                          report));
        for (size_t i = 0; i < pointer->route.count; i++)
            GG_TRY(check_cell(grid, pointer, pointer->route.points[i], report));
    }
    return GG_OK;
}

gg_status gg_check_pointers(const gg_pointers *pointers, gg_rect grid, gg_report *report)
{
    GG_TRY(check_list(grid, &pointers->labels, report));
    GG_TRY(check_list(grid, &pointers->marks, report));
    return check_list(grid, &pointers->paths, report);
}

gg_status gg_prepare_pointers(gg_panel *panel, gg_report *report)
{
    const gg_pointers *pointers = panel->pointers;
    bool points = pointers->labels.count + pointers->marks.count + pointers->paths.count > 0 ||
                  panel->layer_count > 0;
    if (points && (panel->backdrop[0] > 0 || panel->has_no_cells))
        return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION("label mark path layer overlay"),
                       "this picture has no cells to point at; choose another view, or use --text");

    panel->refers_to_cells = points || panel->has_axes || panel->style->gridlines;
    GG_TRY(gg_check_pointers(pointers, panel->result->grid.bounds, report));

    gg_colour text = gg_role_colour(panel->style, panel->theme, GG_ROLE_TEXT);
    gg_colour paper = gg_paper_of(gg_is_dark(text) ? GG_THEME_LIGHT : GG_THEME_DARK);
    GG_TRY(GG_ALLOCATE(&panel->pool, panel->pointing, 1));
    gg_pointer_layout *pointing = panel->pointing;
    gg_intern_ink(&pointing->inks, (gg_colour){0});
    pointing->text = gg_intern_ink(&pointing->inks, text);
    pointing->paper = gg_intern_ink(&pointing->inks, paper);
    for (size_t i = 0; i < pointers->paths.count && !(panel->view->traits & GG_CAN_MOVE); i++)
        panel->moments = (int64_t)fmax(
            (double)panel->moments, (double)gg_route_length(&pointers->paths.items[i].route) + 1);
    gg_prepare_rings(panel);
    GG_TRY(gg_choose_lanes(panel));
    return gg_prepare_layers(panel);
}

gg_status gg_fit_pointers(gg_panel *panel, const gg_slot *slot, gg_report *report)
{
    size_t steps = (size_t)panel->steps;
    for (size_t i = 0; i < panel->pointers->paths.count; i++)
        steps += panel->pointers->paths.items[i].route.count - 1;
    if (panel->pointers->numbers && steps > 0 &&
        !gg_has_room_for_badges(panel, slot->viewport.scale))
        gg_note(report, GG_AT_OPTION("number"),
                "the cells are too small for --number, which is left out");
    else if (panel->pointers->numbers && steps > GG_MAX_NUMBERS)
        gg_note(report, GG_AT_OPTION("number"), "--number stops after %d numbers", GG_MAX_NUMBERS);
    gg_note_small_layers(panel, &slot->viewport, report);
    GG_TRY(gg_map_paths(panel, slot->viewport.window));
    return gg_place_callouts(panel, slot, report);
}

/* ---- Drawing ---- */

/* Strokes a rectangle whose outer edge lies `inset` pixels inside the box. */
static void draw_outline(const gg_pen *pen, gg_ink ink, gg_corners box, double inset, double width)
{
    box.low = gg_along(box.low, (gg_vector){1, 1}, inset + width / 2);
    box.high = gg_along(box.high, (gg_vector){1, 1}, -inset - width / 2);
    gg_stroke_box(pen, ink, box, width);
}

/* Where a cell's colour stands for its value, a tint would change the value. A mark is then an
 * outline alone, with a casing in the paper's colour so that it shows on any other. */
static gg_status draw_marks(const gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    gg_inks *inks = NULL;
    GG_TRY(GG_ALLOCATE(&drawing->scene->pool, inks, 1));
    *inks = panel->pointing->inks;
    gg_pen under = gg_add_marks_in(drawing, inks, drawing->viewport.area, GG_OF_MARK);
    gg_pen edges = gg_add_marks_in(drawing, inks, drawing->viewport.clip, GG_OF_MARK);
    bool is_tinted = panel->scale.ramp.count == 0;
    double width = gg_bold_width(&edges, 0.06);
    /* The outline lies inside the block if the cells are large enough, and outside otherwise. */
    bool is_inside = edges.scale >= (edges.prints ? 3 : 6 * width);
    bool has_edges = is_inside || !edges.prints || !is_tinted;
    double inset = is_inside ? 0 : -width;
    double casing = ceil(width / 3);
    for (size_t i = 0; i < panel->pointers->marks.count; i++) {
        const gg_pointer *mark = &panel->pointers->marks.items[i];
        gg_rect block = gg_rect_intersect(mark->block, gg_rect_expand(drawing->viewport.window, 1));
        gg_colour colour = gg_pointer_colour(panel, mark, GG_FOR_MARK, 0);
        gg_corners box = gg_whole_block(&edges, block);
        if (gg_rect_area(gg_rect_intersect(block, drawing->viewport.window)) == 0)
            continue;
        if (is_tinted)
            gg_box(&under,
                   gg_intern_ink(inks,
                                 gg_cap_alpha(colour, has_edges ? MARK_ALPHA : UNEDGED_MARK_ALPHA)),
                   box.low, box.high);
        else if (!edges.prints && colour.a > 0)
            draw_outline(&under, panel->pointing->paper, box, inset - casing,
                         width + (is_inside ? 2 : 1) * casing);
        if (has_edges)
            draw_outline(&edges, gg_intern_ink(inks, colour), box, inset, width);
    }
    return GG_OK;
}

gg_status gg_draw_pointers(gg_drawing *drawing)
{
    GG_TRY(gg_draw_regions(drawing));
    if (drawing->panel->pointers->marks.count > 0)
        GG_TRY(draw_marks(drawing));
    GG_TRY(gg_draw_paths(drawing));
    gg_draw_layer_letters(drawing);
    if (drawing->draw_over)
        drawing->draw_over(drawing);
    gg_draw_rings(drawing);
    return gg_draw_badges(drawing);
}
