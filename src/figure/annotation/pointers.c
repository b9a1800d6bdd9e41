#include "figure/annotation/pointers.h"

#include "base/limits.h"
#include "figure/annotation/badges.h"
#include "figure/board/board.h"
#include "figure/layer/layers.h"

#include <math.h>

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

static gg_status check_block(gg_rect grid, const gg_pointer *pointer, gg_rect block,
                             gg_report *report)
{
    GG_TRY(check_cell(grid, pointer, (gg_point){block.x, block.y}, report));
    return check_cell(grid, pointer,
                      (gg_point){block.x + block.width - 1, block.y + block.height - 1}, report);
}

static gg_status check_list(gg_rect grid, const gg_pointer_list *list, gg_report *report)
{
    for (size_t nth = 0; nth < list->count; nth++) {
        const gg_pointer *pointer = &list->items[nth];
        GG_TRY(check_block(grid, pointer, pointer->block, report));
        for (size_t i = 0; i < pointer->route.count; i++)
            GG_TRY(check_cell(grid, pointer, pointer->route.points[i], report));
    }
    return GG_OK;
}

gg_status gg_check_pointers(const gg_pointers *pointers, gg_rect grid, gg_report *report)
{
    GG_TRY(check_list(grid, &pointers->labels, report));
    GG_TRY(check_list(grid, &pointers->marks, report));
    GG_TRY(check_list(grid, &pointers->links, report));
    return check_list(grid, &pointers->paths, report);
}

gg_status gg_check_shape(const gg_panel *panel, gg_report *report)
{
    const gg_pointer_list *paths = &panel->pointers->paths;
    const gg_pointer_list *layers = &panel->pointers->layers;
    if (panel->result->tiling == GG_SQUARES)
        return GG_OK;
    if (panel->page->fit == GG_FIT_COVER)
        return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION("fit"),
                       "--fit cover cannot work on hexagons; leave it out, or leave out --shape");
    for (size_t i = 0; i < paths->count; i++)
        if (paths->items[i].has_moves)
            return GG_FAIL(report, GG_BAD_USAGE,
                           GG_AT_STATEMENT(paths->items[i].statement->position),
                           "the moves of a --path cannot work on hexagons; give its points, such "
                           "as '1,1 2,1 2,2'");
    for (size_t i = 0; i < layers->count; i++)
        if (layers->items[i].style == GG_AS_HATCH || layers->items[i].style == GG_AS_WALLS)
            return GG_FAIL(report, GG_BAD_USAGE,
                           GG_AT_STATEMENT(layers->items[i].statement->position),
                           "a --layer of %s cannot work on hexagons; letters, tint and outline can",
                           layers->items[i].style == GG_AS_HATCH ? "hatch" : "walls");
    return GG_OK;
}

gg_status gg_prepare_pointers(gg_panel *panel, gg_report *report)
{
    const gg_pointers *pointers = panel->pointers;
    bool points = pointers->labels.count + pointers->marks.count + pointers->paths.count +
                          pointers->links.count >
                      0 ||
                  panel->layer_count > 0 ||
                  (panel->earlier_pointers && panel->earlier_pointers->links.count > 0);
    if (points && (panel->backdrop[0] > 0 || panel->has_no_cells))
        return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION("label mark path link layer overlay"),
                       "this picture has no cells to point at; choose another view, or use --text");

    panel->refers_to_cells =
        points || panel->has_axes || panel->has_gridlines || panel->result->terrain.is_board;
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
    gg_note_small_walls(panel, slot->viewport.scale, report);
    GG_TRY(gg_map_paths(panel, slot->viewport.window));
    return gg_place_callouts(panel, slot, report);
}

gg_status gg_draw_pointers(gg_drawing *drawing)
{
    GG_TRY(gg_draw_regions(drawing));
    GG_TRY(gg_draw_walls(drawing));
    GG_TRY(gg_draw_marks(drawing));
    GG_TRY(gg_draw_paths(drawing));
    gg_draw_layer_letters(drawing);
    if (drawing->draw_over)
        drawing->draw_over(drawing);
    gg_draw_rings(drawing);
    return gg_draw_badges(drawing);
}
