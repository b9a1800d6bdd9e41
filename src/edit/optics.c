/* Candles, glass and mirrors as things. Positions here are as a user writes them, so 3,4 is the
 * centre of that cell. */
#include "edit/things.h"

#include "base/maths.h"
#include "solve/optics/surface.h"
#include "view/views.h"

enum { CIRCLE_POINTS = 48, CURVE_POINTS = 6, LEAST_DRAG = 6 /* pixels */ };

static const gg_vector half_a_cell = {0.5, 0.5};

bool gg_shows_optics(const gg_edited_panel *edited)
{
    return gg_view_takes(edited->plan->view, &gg_element_group);
}

static gg_vector pixel_of(const gg_edited_panel *edited, gg_vector position)
{
    return gg_to_canvas(&edited->pen.transform, gg_along(position, half_a_cell, 1));
}

static gg_vector position_of(const gg_edited_panel *edited, gg_vector pixel)
{
    return gg_minus(gg_to_cells(&edited->pen.transform, pixel), half_a_cell);
}

/* The length of a turning handle's arm, in cells. It is the same share of any panel. */
static double arm_of(const gg_edited_panel *edited)
{
    return gg_max(edited->viewport->window.width, edited->viewport->window.height) / 16.0;
}

/* Rounds a length to a few pixels' worth, which keeps the numbers short. */
static double snapped(const gg_edited_panel *edited, double length)
{
    double grain = fmin(gg_round_step(1.5 / edited->viewport->scale), 1);
    return round(length / grain) * grain;
}

static gg_vector snapped_point(const gg_edited_panel *edited, gg_vector point)
{
    return (gg_vector){snapped(edited, point.x), snapped(edited, point.y)};
}

/* To half a degree, from -180 to 180. */
static double degrees_of(gg_vector direction)
{
    return gg_length_of(direction) > 0 ? round(gg_turns_of(direction) * 720) / 2 : 0;
}

/* Where the dragged handle was, and how far it has gone. */
static gg_vector grabbed(const gg_editing *editing, const gg_listed_thing *thing)
{
    return position_of(&editing->edited, thing->shown.handles[editing->gesture->handle].at);
}

static gg_vector travel(const gg_editing *editing)
{
    return gg_minus(position_of(&editing->edited, editing->last),
                    position_of(&editing->edited, editing->first));
}

/* ---- Candles ---- */

static const gg_candles *stated_candles(const gg_edited_panel *edited)
{
    return &((const gg_room_options *)gg_values_of(&edited->plan->values, &gg_room_group))->candles;
}

/* A panel's first candle or shape would replace those that it inherits, so they are said again. */
static void add_statement(const gg_editing *editing, const char *name, const char *value)
{
    const gg_plan *plan = editing->edited.plan;
    gg_rewrite *rewrite = editing->rewrite;
    GG_EACH_STATEMENT (statement, &plan->statements) {
        if (!statement->is_inherited || !statement->value ||
            statement->option != gg_option_find(name) ||
            !gg_is_in_figure(&editing->edited, statement->position))
            continue;
        gg_slice typed = gg_typed_value(rewrite, statement->position.line);
        const char *copy =
            gg_pool_copy(&rewrite->pool, typed.begin, (size_t)gg_slice_length(typed));
        rewrite->out_of_memory |= !copy;
        gg_add_line(rewrite, plan, name, copy ? copy : "");
    }
    gg_add_line(rewrite, plan, name, value);
}

static void add_candle(const gg_editing *editing, gg_candle candle, const char *colour)
{
    char value[256] = "";
    gg_write_candle(candle, colour, value, sizeof value);
    add_statement(editing, "candle", value);
}

static gg_status put_out_typed_candle(const gg_editing *editing, gg_point cell)
{
    return gg_typed_candle(&editing->edited, cell)
               ? gg_type_cells(editing, &(gg_dab){cell, '\0'}, 1)
               : GG_OK;
}

static gg_status move_typed_candle(const gg_editing *editing, gg_point from, gg_point to)
{
    char letter = gg_typed_candle(&editing->edited, from);
    if (gg_same_point(from, to))
        return gg_type_cells(editing, &(gg_dab){to, letter}, 1);
    const gg_room *room = gg_as_room(editing->edited.panel->result)->room;
    if (!gg_rect_contains(room->bounds, to) || gg_cell_at(room, to) != GG_CELL_FLOOR)
        return GG_REFUSE_GESTURE(editing, "a candle needs a free cell of floor");
    return gg_type_cells(editing, (gg_dab[]){{from, '\0'}, {to, letter}}, 2);
}

static gg_status drag_candle(const gg_editing *editing, const gg_listed_thing *thing)
{
    const gg_edited_panel *edited = &editing->edited;
    gg_candle candle = thing->candle;
    gg_vector moved = travel(editing);
    bool is_typed = thing->shown.column > 0;
    if (editing->gesture->handle > 0) {
        candle.aim = degrees_of(gg_minus(gg_along(grabbed(editing, thing), moved, 1), candle.at));
        if (gg_length_of(moved) == 0)
            return GG_OK;
        if (!is_typed) {
            gg_set_word(editing->rewrite, thing->shown.line, true, "aim:", candle.aim);
            return GG_OK;
        }
        GG_TRY(put_out_typed_candle(editing, candle.cell));
        add_candle(editing, candle, "");
        return GG_OK;
    }
    moved = gg_shows_optics(edited) && !is_typed ? snapped_point(edited, moved)
                                                 : (gg_vector){round(moved.x), round(moved.y)};
    gg_vector to = gg_along(candle.at, moved, 1);
    if (is_typed)
        return move_typed_candle(editing, candle.cell, gg_candle_at(to).cell);
    const gg_candles *stated = stated_candles(edited);
    for (size_t i = 0; i < stated->count; i++) /* several statements may describe one candle */
        if (gg_same_point(stated->items[i].cell, candle.cell))
            gg_set_numbers(editing->rewrite, stated->items[i].position.line,
                           (double[]){fmax(to.x, 0), fmax(to.y, 0)}, 2);
    if (gg_length_of(moved) > 0)
        GG_TRY(put_out_typed_candle(editing, candle.cell));
    gg_put_cursor_on(editing->rewrite, thing->shown.line);
    return GG_OK;
}

static gg_status remove_candle(const gg_editing *editing, const gg_listed_thing *thing)
{
    const gg_candles *stated = stated_candles(&editing->edited);
    for (size_t i = 0; i < stated->count; i++)
        if (gg_same_point(stated->items[i].cell, thing->candle.cell))
            gg_replace(editing->rewrite,
                       gg_whole_line(editing->rewrite, stated->items[i].position.line), "");
    return put_out_typed_candle(editing, thing->candle.cell);
}

static gg_status list_candle(gg_things *things, const gg_edited_panel *edited, gg_point cell)
{
    const gg_result *result = edited->panel->result;
    const gg_candles *stated = stated_candles(edited);
    gg_candle candle = gg_find_candle(result, cell);
    for (size_t i = 0; i < result->ringed_count; i++)
        if (gg_same_point(result->ringed[i], cell))
            return GG_OK; /* a search put it there */
    gg_point place = gg_is_typed_room(edited) ? gg_typed_place(edited, cell) : (gg_point){0, 0};
    for (size_t i = 0; i < stated->count; i++) {
        if (!gg_same_point(stated->items[i].cell, cell))
            continue;
        if (!gg_is_in_figure(edited, stated->items[i].position))
            return GG_OK;
        place = (gg_point){0, stated->items[i].position.line};
    }
    if (place.y == 0 && !gg_can_write_out(edited))
        return GG_OK;
    bool is_smooth = gg_shows_optics(edited);
    gg_vector at = is_smooth ? candle.at : (gg_vector){cell.x, cell.y};
    double radius = is_smooth ? arm_of(edited) / 5 : 0.5;
    for (int i = 0; i <= CIRCLE_POINTS / 2; i++)
        gg_add_point(
            &things->outline,
            pixel_of(edited, gg_along(at, gg_unit_vector(2.0 * i / CIRCLE_POINTS), radius)));
    gg_add_handle(things, GG_HANDLE_MOVE, pixel_of(edited, at));
    gg_vector aim = gg_unit_vector(isnan(candle.aim) ? 0 : candle.aim / 360);
    if (is_smooth)
        gg_add_handle(things, GG_HANDLE_TURN, pixel_of(edited, gg_along(at, aim, arm_of(edited))));
    gg_vector step = gg_scaled(edited->viewport->pitch, is_smooth && place.x == 0 ? 0.2 : 1);
    return gg_add_thing(things, edited,
                        (gg_listed_thing){{"candle", .line = place.y, place.x, .step = step},
                                          .is_solid = true,
                                          .drag = drag_candle,
                                          .remove = remove_candle,
                                          .candle = candle});
}

/* ---- Shapes ---- */

/* A shape's first three handles move, resize and turn it. Any others are its points. */
enum { FIRST_POINT_HANDLE = 3 };

static gg_vector axis_of(const gg_element *element)
{
    return gg_unit_vector((element->turn + element->modifiers.degrees) / 360);
}

static void turn_shape(const gg_editing *editing, const gg_listed_thing *thing, double degrees)
{
    const gg_element *element = thing->element;
    gg_slice value = gg_typed_value(editing->rewrite, thing->shown.line);
    /* An '=' in a text or in a file's name does not start the shape's words. */
    size_t length = element->kind == GG_TEXT ? strlen(element->words) : 0;
    bool ends_in_text = length > 0 && (int)length <= gg_slice_length(value) &&
                        memcmp(value.end - length, element->words, length) == 0;
    if (element->turn != 0)
        gg_set_numbers(editing->rewrite, thing->shown.line,
                       (double[]){NAN, NAN, NAN, NAN, remainder(element->turn + degrees, 360)}, 5);
    else if (degrees != 0)
        gg_set_word(editing->rewrite, thing->shown.line, !ends_in_text,
                    "rotate:", remainder(element->modifiers.degrees + degrees, 360));
}

/* A circle is an ellipse whose second radius was not typed. */
static gg_status resize_shape(const gg_editing *editing, const gg_listed_thing *thing,
                              double factor)
{
    const gg_edited_panel *edited = &editing->edited;
    const gg_element *element = thing->element;
    size_t count = element->count > 0 ? 2 * element->count : 3 + (element->kind == GG_ELLIPSE);
    double *numbers = NULL;
    GG_TRY(GG_ALLOCATE(&editing->rewrite->pool, numbers, count));
    for (size_t i = 0; i < element->count; i++) {
        gg_vector change = gg_scaled(gg_minus(element->points[i], thing->pivot), factor - 1);
        numbers[2 * i] = element->points[i].x + round(change.x * 1000) / 1000;
        numbers[2 * i + 1] = element->points[i].y + round(change.y * 1000) / 1000;
    }
    for (size_t i = 0; element->count == 0 && i < count; i++) {
        double radius = i == 2 ? element->radii.x : element->radii.y;
        numbers[i] = i < 2 ? NAN : fmax(radius + snapped(edited, radius * (factor - 1)), 0.05);
    }
    gg_set_numbers(editing->rewrite, thing->shown.line, numbers, count);
    return GG_OK;
}

static gg_status drag_shape(const gg_editing *editing, const gg_listed_thing *thing)
{
    const gg_edited_panel *edited = &editing->edited;
    const gg_element *element = thing->element;
    size_t handle = editing->gesture->handle;
    gg_vector moved = travel(editing);
    gg_vector before = gg_minus(grabbed(editing, thing), thing->pivot);
    gg_vector after = gg_along(before, moved, 1);
    gg_vector axis = axis_of(element);
    switch (thing->shown.handles[handle].kind) {
    case GG_HANDLE_MOVE:
        gg_shift_numbers(editing->rewrite, thing->shown.line, snapped_point(edited, moved),
                         element->count > 0 ? SIZE_MAX : 0);
        return GG_OK;
    case GG_HANDLE_TURN:
        turn_shape(editing, thing,
                   degrees_of((gg_vector){gg_dot(before, after), gg_cross(before, after)}));
        return GG_OK;
    case GG_HANDLE_RESIZE:
        return resize_shape(
            editing, thing,
            fmax(round(100 * gg_length_of(after) / gg_length_of(before)) / 100, 0.05));
    default: /* the typed points are those before the shape is turned */
        moved = gg_turned_by(moved, (gg_vector){axis.x, -axis.y});
        gg_shift_numbers(editing->rewrite, thing->shown.line, snapped_point(edited, moved),
                         handle - FIRST_POINT_HANDLE);
        return GG_OK;
    }
}

/* Outlines a shape's surfaces, and returns the distance from `pivot` to the furthest of them. */
static double outline_surfaces(gg_things *things, const gg_edited_panel *edited,
                               const gg_surfaces *surfaces, gg_vector pivot)
{
    double reach = 0;
    for (size_t i = 0; i < surfaces->count; i++) {
        const gg_surface *surface = &surfaces->items[i];
        int steps = surface->kind == GG_CONIC ? CIRCLE_POINTS : CURVE_POINTS;
        steps = surface->kind == GG_SEGMENT ? 1 : steps;
        bool starts = i == 0 || surface->contour != surface[-1].contour;
        if (starts)
            gg_lift_pen(things);
        for (int step = !starts; step <= steps; step++) {
            gg_vector at = gg_minus(gg_point_on(surface, (double)step / steps), half_a_cell);
            reach = fmax(reach, gg_distance(at, pivot));
            gg_add_point(&things->outline, pixel_of(edited, at));
        }
    }
    return reach;
}

static gg_status list_shape(gg_things *things, const gg_edited_panel *edited,
                            const gg_element *element)
{
    gg_pool *pool = &edited->job->prepared;
    gg_element traced = *element;
    gg_surfaces surfaces = {.count = 0};
    GG_TRY(gg_trace_element(&traced, edited->plan->style.font, pool, &edited->job->report));
    GG_TRY(gg_add_surfaces(&traced, pool, &surfaces));
    bool has_centre = traced.count == 0 || element->kind == GG_TEXT;
    gg_vector pivot = has_centre ? element->centre : gg_centre_of_outline(&traced);
    double reach = outline_surfaces(things, edited, &surfaces, pivot);
    /* These two stand clear of the outline, where the shape's points may be. */
    double distance = reach + arm_of(edited) / 2;
    gg_vector axis = axis_of(element);
    bool is_round = element->kind == GG_ELLIPSE && element->radii.x == element->radii.y;
    gg_add_handle(things, GG_HANDLE_MOVE, pixel_of(edited, pivot));
    gg_add_handle(things, GG_HANDLE_RESIZE, pixel_of(edited, gg_along(pivot, axis, distance)));
    if (!is_round)
        gg_add_handle(things, GG_HANDLE_TURN,
                      pixel_of(edited, gg_along(pivot, gg_turned_by(axis, gg_unit_vector(-0.125)),
                                                distance)));
    for (size_t i = 0; i < element->count && element->count + FIRST_POINT_HANDLE <= GG_MOST_HANDLES;
         i++)
        gg_add_handle(
            things, GG_HANDLE_POINT,
            pixel_of(edited,
                     gg_along(pivot, gg_turned_by(gg_minus(element->points[i], pivot), axis), 1)));
    return gg_add_thing(
        things, edited,
        (gg_listed_thing){{element->is_glass ? "glass" : "mirror", .line = element->position.line,
                           .step = gg_scaled(edited->viewport->pitch, 0.2)},
                          .is_solid = surfaces.count > 0 && surfaces.items->is_solid,
                          .drag = drag_shape,
                          .remove = gg_remove_line,
                          .element = element,
                          .pivot = pivot});
}

gg_status gg_list_optics(gg_things *things, const gg_edited_panel *edited)
{
    const gg_lit_room *lit = gg_as_room(edited->panel->result);
    const gg_element_options *options = gg_values_of(&edited->plan->values, &gg_element_group);
    const gg_elements *stated = &options->elements;
    const gg_elements *composed = &lit->composition.elements;
    for (size_t i = 0; i < stated->count && gg_has_room_for_things(things); i++)
        if (gg_shows_optics(edited) && gg_is_in_figure(edited, stated->items[i].position))
            GG_TRY(list_shape(things, edited, &stated->items[i]));
    for (size_t i = 0; i < composed->count && gg_has_room_for_things(things); i++)
        if (gg_shows_optics(edited) && gg_can_write_out(edited))
            GG_TRY(list_shape(things, edited, &composed->items[i]));
    gg_rect near =
        gg_rect_intersect(gg_rect_expand(edited->viewport->window, 1), lit->room->bounds);
    GG_EACH_POINT (cell, near)
        if (gg_cell_at(lit->room, cell) == GG_CELL_CANDLE && gg_has_room_for_things(things))
            GG_TRY(list_candle(things, edited, cell));
    return GG_OK;
}

/* ---- Adding ---- */

/* A drag aims the new candle as a thin white beam, which shows glass best. Among other beams so
 * does a click, at the middle of the picture, since a bare flame would drown them. */
static void add_dragged_candle(const gg_editing *editing, gg_vector at, bool is_dragged)
{
    const gg_edited_panel *edited = &editing->edited;
    const gg_candles *others = stated_candles(edited);
    gg_point cell = gg_nearest_cell(edited, editing->first);
    gg_rect window = edited->viewport->window;
    gg_vector middle = {window.x + (window.width - 1) / 2.0, window.y + (window.height - 1) / 2.0};
    gg_candle candle = gg_candle_at(gg_shows_optics(edited) ? at : (gg_vector){cell.x, cell.y});
    bool is_beam = gg_shows_optics(edited) &&
                   (is_dragged || (others->count > 0 && gg_is_aimed(others->items)));
    if (is_beam) {
        candle.aim = degrees_of(is_dragged ? travel(editing) : gg_minus(middle, at));
        candle.width = 0.3;
    }
    add_candle(editing, candle, is_beam ? "white" : "");
}

gg_status gg_add_optics(const gg_editing *editing)
{
    const gg_edited_panel *edited = &editing->edited;
    const char *what = editing->gesture->what;
    bool is_dragged = gg_distance(editing->first, editing->last) >= LEAST_DRAG;
    gg_vector at =
        gg_point_in_hundredths(snapped_point(edited, position_of(edited, editing->first)));
    gg_vector arm = is_dragged ? travel(editing) : (gg_vector){0, -1.5 * arm_of(edited)};
    double radius = fmax(round(gg_length_of(arm) * 20), 1) / 20;
    gg_vector points[3];
    gg_element shape = {GG_ELLIPSE, .is_glass = true, at, .radii = {radius, radius}};
    if (strcmp(what, "candle") == 0) {
        add_dragged_candle(editing, at, is_dragged);
        return GG_OK;
    }
    if (strcmp(what, "prism") == 0) {
        shape = (gg_element){GG_POLYLINE, .is_glass = true, .points = points, .count = 3};
        for (int i = 0; i < 3; i++)
            points[i] =
                gg_point_in_hundredths(gg_along(at, gg_turned_by(arm, gg_unit_vector(i / 3.0)), 1));
    } else if (strcmp(what, "mirror") == 0) {
        shape = (gg_element){GG_POLYLINE, .points = points, .count = 2};
        points[0] = is_dragged ? at : gg_point_in_hundredths(gg_minus(at, arm));
        points[1] = gg_point_in_hundredths(snapped_point(edited, gg_along(at, arm, 1)));
    } else if (strcmp(what, "lens") == 0) {
        shape.radii.x = fmax(round(radius * 7), 1) / 20;
        shape.turn = remainder(degrees_of(arm) + 90, 180) + 0.0;
    } else if (strcmp(what, "ball") != 0) {
        return GG_DIFFERENT;
    }
    gg_buffer value = {.pool = &editing->rewrite->pool};
    gg_write_shape(&shape, &value);
    GG_TRY(gg_buffer_status(&value));
    if (edited->plan->named_view && !gg_shows_optics(edited))
        gg_set_line(editing->rewrite, edited->plan, "view", "light");
    add_statement(editing, shape.is_glass ? "glass" : "mirror", value.text);
    return GG_OK;
}
