/* Labels, marks and paths as things. They move by whole cells. */
#include "edit/things.h"

/* A block's handles stand this many cells from a cell's middle, so that its writing shows. */
static const double handle_offset = 0.32;

static gg_vector middle_of(const gg_edited_panel *edited, gg_point cell)
{
    return gg_cell_middle(&edited->pen.transform, cell);
}

static void outline_block(gg_things *things, const gg_edited_panel *edited, gg_rect block)
{
    gg_path_builder *outline = &things->outline;
    size_t first = outline->count;
    gg_trace_block(&edited->pen, block, 0, outline);
    if (!outline->out_of_memory)
        gg_add_point(outline, outline->path.points[first]);
}

static gg_point last_cell(gg_rect block)
{
    return (gg_point){block.x + block.width - 1, block.y + block.height - 1};
}

/* How many cells the gesture goes across and down. `extent` is kept on the grid. */
static gg_point shift_of(const gg_editing *editing, gg_rect extent)
{
    const gg_edited_panel *edited = &editing->edited;
    gg_rect grid = edited->panel->result->grid.bounds;
    gg_vector start = editing->first;
    gg_vector end = editing->last;
    if (gg_panel_under(edited->job, start) != edited->index) { /* a label's words were grabbed */
        start = middle_of(edited, (gg_point){extent.x, extent.y});
        end = gg_along(start, gg_minus(editing->last, editing->first), 1);
    }
    gg_point from = gg_nearest_cell(edited, start);
    gg_point to = gg_nearest_cell(edited, end);
    return (gg_point){
        gg_min(gg_max(to.x - from.x, -extent.x), grid.width - extent.x - extent.width),
        gg_min(gg_max(to.y - from.y, -extent.y), grid.height - extent.y - extent.height)};
}

static gg_rect block_between(gg_point a, gg_point b)
{
    return gg_rect_union((gg_rect){a.x, a.y, 1, 1}, (gg_rect){b.x, b.y, 1, 1});
}

static void add_pair(gg_buffer *value, const char *before, int first, int second)
{
    char pair[40] = "";
    gg_append(pair, sizeof pair, "%s%d,%d", value->size > 0 ? before : "", first, second);
    gg_buffer_add(value, pair);
}

/* A block of one cell leaves out its size. */
static void add_block(gg_buffer *value, gg_rect block)
{
    add_pair(value, "", block.x, block.y);
    if (gg_rect_area(block) > 1)
        add_pair(value, ",", block.width, block.height);
}

static gg_status drag_block(const gg_editing *editing, const gg_listed_thing *thing)
{
    gg_rect block = thing->pointer->block;
    gg_point corner = last_cell(block);
    int line = thing->shown.line;
    if (editing->gesture->handle == 0) {
        gg_point shift = shift_of(editing, block);
        gg_shift_numbers(editing->rewrite, line, (gg_vector){shift.x, shift.y}, 0);
        return GG_OK;
    }
    gg_point shift = shift_of(editing, (gg_rect){corner.x, corner.y, 1, 1});
    gg_rect resized = block_between((gg_point){block.x, block.y},
                                    (gg_point){corner.x + shift.x, corner.y + shift.y});
    gg_buffer value = {.pool = &editing->rewrite->pool};
    add_block(&value, resized);
    GG_TRY(gg_buffer_status(&value));
    if (gg_rect_area(block) > 1)
        gg_set_numbers(editing->rewrite, line,
                       (double[]){resized.x, resized.y, resized.width, resized.height}, 4);
    else if (gg_rect_area(resized) > 1) /* its size may not have been typed */
        gg_replace(editing->rewrite, gg_typed_geometry(editing->rewrite, line), value.text);
    return GG_OK;
}

/* The first handle moves the whole path, and each later one moves a point. */
static gg_status drag_path(const gg_editing *editing, const gg_listed_thing *thing)
{
    const gg_point_list *route = &thing->pointer->route;
    size_t handle = editing->gesture->handle;
    gg_rect extent = {0};
    for (size_t i = 0; i < route->count; i++)
        if (handle == 0 || i + 1 == handle)
            extent = gg_rect_union(extent, (gg_rect){route->points[i].x, route->points[i].y, 1, 1});
    gg_point shift = shift_of(editing, extent);
    gg_shift_numbers(editing->rewrite, thing->shown.line, (gg_vector){shift.x, shift.y},
                     handle == 0 ? SIZE_MAX : handle - 1);
    return GG_OK;
}

static void outline_path(gg_things *things, const gg_edited_panel *edited, const gg_pointer *path)
{
    const gg_point_list *route = &path->route;
    for (size_t i = 0; i < route->count; i++)
        gg_add_point(&things->outline, middle_of(edited, route->points[i]));
    if (path->file.name || route->count == 0)
        return;
    gg_vector start = middle_of(edited, route->points[0]);
    gg_vector second = middle_of(edited, route->points[route->count > 1]);
    gg_add_handle(things, GG_HANDLE_MOVE, gg_along(start, gg_minus(second, start), 0.49));
    for (size_t i = 0; i < route->count && !path->has_moves && route->count < GG_MOST_HANDLES; i++)
        gg_add_handle(things, GG_HANDLE_POINT, middle_of(edited, route->points[i]));
}

static void outline_callout(gg_things *things, gg_rect box)
{
    gg_lift_pen(things);
    for (int corner = 0; corner <= 4 && gg_rect_area(box) > 0; corner++)
        gg_add_point(&things->outline,
                     (gg_vector){box.x + (corner == 1 || corner == 2 ? box.width : 0),
                                 box.y + (corner == 2 || corner == 3 ? box.height : 0)});
}

static gg_status list_pointer(gg_things *things, const gg_edited_panel *edited,
                              const gg_pointer_list *list, size_t index)
{
    const gg_pointers *all = edited->panel->pointers;
    const gg_pointer *pointer = &list->items[index];
    gg_rect shown = gg_rect_intersect(pointer->block, edited->viewport->window);
    gg_box cell =
        gg_block_corners(&edited->pen, (gg_rect){pointer->block.x, pointer->block.y, 1, 1});
    gg_vector diagonal = edited->pen.transform.step;
    bool is_path = list == &all->paths;
    if (is_path) {
        outline_path(things, edited, pointer);
    } else if (gg_rect_area(shown) == 0) {
        return GG_OK;
    } else {
        outline_block(things, edited, shown);
        gg_add_handle(
            things, GG_HANDLE_MOVE,
            gg_along(middle_of(edited, (gg_point){shown.x, shown.y}), diagonal, -handle_offset));
    }
    if (list == &all->labels)
        outline_callout(things, edited->panel->pointing->callouts[index].box);
    if (list == &all->marks)
        gg_add_handle(things, GG_HANDLE_RESIZE,
                      gg_along(middle_of(edited, last_cell(shown)), diagonal, handle_offset));
    const gg_statement *statement = pointer->statement;
    return gg_add_thing(
        things, edited,
        (gg_listed_thing){{statement->option->name, .line = statement->position.line,
                           .step = gg_minus(cell.high, cell.low)},
                          .is_solid = !is_path,
                          .drag = is_path ? drag_path : drag_block,
                          .remove = gg_remove_line,
                          .pointer = pointer});
}

gg_status gg_list_pointers(gg_things *things, const gg_edited_panel *edited)
{
    const gg_pointers *all = edited->panel->pointers;
    const gg_pointer_list *lists[] = {&all->marks, &all->paths, &all->labels};
    for (size_t list = 0; list < GG_COUNT(lists); list++)
        for (size_t i = 0; i < lists[list]->count && gg_has_room_for_things(things); i++)
            if (gg_is_in_figure(edited, lists[list]->items[i].statement->position))
                GG_TRY(list_pointer(things, edited, lists[list], i));
    return GG_OK;
}

gg_status gg_add_pointer(const gg_editing *editing)
{
    static const char placeholder[] = "label";
    const gg_gesture *gesture = editing->gesture;
    const gg_edited_panel *edited = &editing->edited;
    gg_point last = gg_nearest_cell(edited, editing->last);
    gg_buffer value = {.pool = &editing->rewrite->pool};
    bool is_label = strcmp(gesture->what, "label") == 0;
    if (is_label) {
        add_pair(&value, "", last.x, last.y);
        gg_buffer_add(&value, "=");
        gg_buffer_add(&value, placeholder);
    } else if (strcmp(gesture->what, "mark") == 0) {
        add_block(&value, block_between(gg_nearest_cell(edited, editing->first), last));
    } else if (strcmp(gesture->what, "path") == 0) {
        for (size_t i = 0; i < gesture->point_count; i++) {
            gg_point cell = gg_nearest_cell(edited, gesture->points[i]);
            if (i == 0 || !gg_same_point(cell, last))
                add_pair(&value, " ", cell.x, cell.y);
            last = cell;
        }
    } else {
        return GG_DIFFERENT;
    }
    GG_TRY(gg_buffer_status(&value));
    gg_add_line(editing->rewrite, edited->plan, gesture->what, value.text);
    editing->rewrite->selection[0] -= is_label ? strlen(placeholder) : 0;
    return GG_OK;
}
