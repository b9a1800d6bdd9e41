/* The public calls that ask about a picture's things, and apply gestures to them. */
#include "edit/things.h"

#include "base/text/number.h"
#include "base/text/unicode.h"

enum { MOST_GESTURE_POINTS = 10000 };

/* No canvas is nearly this wide, and any smaller number can be cast to an int. */
static const double furthest_pixel = 1e8;

static bool is_room(const gg_edited_panel *edited)
{
    return edited->panel->result->type == GG_ROOM_RESULT;
}

static bool has_cells(const gg_edited_panel *edited)
{
    return edited->panel->backdrop[0] == 0 && !edited->panel->has_no_cells;
}

/* A list of seeds is the user's own choice of several. */
static bool takes_seed(const gg_edited_panel *edited)
{
    return (edited->panel->result->used_chance || (edited->plan->request.wants & GG_WANTS_SEED)) &&
           !edited->plan->options->seeds.is_list;
}

/* Starts a public call: prepares the job unless it has a picture, and lists its things. */
static gg_status list_things(gg_job *job)
{
    gg_purpose purpose = job->context.destination.purpose;
    GG_TRY(gg_job_prepare_for(job, job->is_prepared && purpose == GG_FOR_BUFFER ? purpose
                                                                                : GG_FOR_DRAFT));
    if (job->document.kind != GG_FIGURE_FILE ||
        memchr(job->figure_source.bytes, 0, job->figure_source.size))
        return GG_FAIL(&job->report, GG_BAD_USAGE, NULL,
                       "only a .glow file in UTF-8 can be edited; gg_job_write_source makes one");
    if (job->things)
        return GG_OK;
    gg_things *things = NULL;
    GG_TRY(GG_ALLOCATE(&job->prepared, things, 1));
    things->outline.pool = &job->prepared;
    for (int i = 0; i < job->figure.count; i++) {
        gg_edited_panel edited = gg_edited_panel_of(job, i);
        GG_TRY(is_room(&edited) ? gg_list_optics(things, &edited) : GG_OK);
        GG_TRY(gg_list_pointers(things, &edited));
    }
    job->things = things;
    return GG_OK;
}

gg_status gg_job_traits(gg_job *job, unsigned *traits)
{
    *traits = 0;
    gg_status status = list_things(job);
    for (int i = 0; status == GG_OK && i < job->figure.count; i++) {
        gg_edited_panel edited = gg_edited_panel_of(job, i);
        *traits |= (has_cells(&edited) ? GG_TAKES_POINTERS : 0) |
                   (is_room(&edited) ? GG_TAKES_OPTICS : 0) |
                   (takes_seed(&edited) ? GG_TAKES_SEED : 0) |
                   (gg_can_write_out(&edited) ? GG_NEEDS_WRITING_OUT : 0) |
                   (gg_can_move(edited.plan) ? GG_HAS_FRAMES : 0) |
                   (gg_shows_optics(&edited) ? GG_HAS_DRAFT : 0);
    }
    return gg_job_end_call(job, status);
}

gg_status gg_job_thing(gg_job *job, size_t index, const gg_thing **thing)
{
    gg_status status = list_things(job);
    *thing =
        status == GG_OK && index < job->things->count ? &job->things->items[index].shown : NULL;
    return gg_job_end_call(job, status);
}

/* ---- Picking ---- */

/* How far a pixel is from a thing's outline. Inside a solid thing, that is at most `reach`. */
static double distance_to(const gg_listed_thing *thing, gg_vector pixel, double reach)
{
    gg_outline outline = thing->shown.outline;
    double nearest = INFINITY;
    bool is_inside = false;
    for (size_t i = 0; i < outline.count; i++) {
        gg_vector to = outline.points[i];
        gg_vector from = i > 0 && !isnan(outline.points[i - 1].x) ? outline.points[i - 1] : to;
        if (isnan(to.x))
            continue;
        gg_vector run = gg_minus(to, from);
        double along = gg_dot(gg_minus(pixel, from), run) / fmax(gg_dot(run, run), 1e-12);
        nearest = fmin(nearest, gg_distance(pixel, gg_along(from, run, gg_clamp(along, 0, 1))));
        if ((from.y > pixel.y) != (to.y > pixel.y))
            is_inside ^= pixel.x < from.x + run.x * (pixel.y - from.y) / run.y;
    }
    return is_inside && thing->is_solid ? fmin(nearest, reach) : nearest;
}

/* Later things are smaller or are drawn on top, so they win a tie. */
static int thing_under(const gg_things *things, gg_vector pixel, double reach)
{
    int found = GG_UNSET;
    double nearest = reach;
    for (size_t i = 0; i < things->count; i++) {
        double distance = distance_to(&things->items[i], pixel, reach);
        found = distance <= nearest ? (int)i : found;
        nearest = fmin(nearest, distance);
    }
    return found;
}

static void describe_cell(const gg_result *result, gg_point cell, char *value, size_t size)
{
    double number = result->field.row && !result->words ? gg_value_at(result, cell) : NAN;
    gg_numeral numeral =
        gg_with_unit(gg_format_real(number, result->field.is_typed ? 15 : 4), result->field.unit);
    const char *text = numeral.text;
    if (result->words)
        text = result->words[gg_rect_index(result->grid.bounds, cell)];
    else if (number == GG_NOTHING)
        text = result->field.nothing_name;
    else if (isnan(number))
        text = result->grid.glyphs[gg_result_symbol(result, cell)].text;
    size_t length = strnlen(text, size - 1);
    while (length > 0 && (text[length] & 0xC0) == 0x80) /* a character is not cut in two */
        length--;
    memcpy(value, text, length);
}

static gg_status find_cell(const gg_edited_panel *edited, gg_vector pixel, gg_spot *spot)
{
    gg_point cell = gg_cell_under(edited->viewport, (gg_point){(int)pixel.x, (int)pixel.y});
    if (!has_cells(edited) || !gg_rect_contains(edited->viewport->window, cell))
        return GG_OK;
    gg_pool pool = {0};
    gg_path_builder corners = {.pool = &pool};
    gg_trace_block(&edited->pen, (gg_rect){cell.x, cell.y, 1, 1}, 0, &corners);
    for (; spot->corner_count < corners.count; spot->corner_count++)
        spot->corners[spot->corner_count] = corners.path.points[spot->corner_count];
    gg_pool_free(&pool);
    spot->cell = cell;
    /* The light view does not show which floor the puzzle's rays leave dark. */
    if (!gg_shows_optics(edited) || gg_tile_at(edited->panel->result, cell).kind != GG_TILE_FLOOR)
        describe_cell(edited->panel->result, cell, spot->value, sizeof spot->value);
    return corners.out_of_memory ? GG_NO_MEMORY : GG_OK;
}

gg_status gg_job_pick(gg_job *job, double x, double y, double reach, gg_spot *spot)
{
    *spot = (gg_spot){GG_UNSET, .thing = GG_UNSET};
    gg_vector pixel = {x, y};
    gg_status status = list_things(job);
    if (status == GG_OK) {
        spot->panel = gg_panel_under(job, pixel);
        spot->thing = thing_under(job->things, pixel, reach);
    }
    if (spot->panel != GG_UNSET) {
        gg_edited_panel edited = gg_edited_panel_of(job, spot->panel);
        status = find_cell(&edited, pixel, spot);
    }
    return gg_job_end_call(job, status);
}

/* ---- Gestures ---- */

static gg_status change_thing(gg_editing *editing)
{
    gg_job *job = editing->edited.job;
    const gg_gesture *gesture = editing->gesture;
    if (gesture->thing >= job->things->count)
        return GG_REFUSE_GESTURE(editing, "the picture has no such thing");
    const gg_listed_thing *thing = &job->things->items[gesture->thing];
    editing->edited = gg_edited_panel_of(job, thing->shown.panel);
    if (thing->shown.line == 0)
        return GG_REFUSE_GESTURE(editing, "a seed placed this; write the room out first");
    if (gesture->kind == GG_REMOVE)
        return thing->remove(editing, thing);
    if (gesture->handle >= thing->shown.handle_count)
        return GG_REFUSE_GESTURE(editing, "this cannot be dragged; change it in the text");
    if (thing->shown.column == 0)
        gg_put_cursor_on(editing->rewrite, thing->shown.line);
    return thing->drag(editing, thing);
}

static gg_status set_seed(const gg_editing *editing)
{
    gg_job *job = editing->edited.job;
    const char *seed = editing->gesture->what;
    if (!gg_is_printable_text(seed, ""))
        return GG_REFUSE_GESTURE(editing, "a seed is a number or a name");
    for (int i = 0; i < job->figure.count; i++) {
        gg_edited_panel edited = gg_edited_panel_of(job, i);
        if (takes_seed(&edited)) {
            gg_set_line(editing->rewrite, edited.plan, "seed", seed);
            editing->rewrite->selected = SIZE_MAX;
            return GG_OK;
        }
    }
    return GG_REFUSE_GESTURE(editing, "nothing here is left to chance");
}

static gg_status draw_on_panel(gg_editing *editing)
{
    int panel = gg_panel_under(editing->edited.job, editing->first);
    editing->edited = gg_edited_panel_of(editing->edited.job, gg_max(panel, 0));
    if (panel == GG_UNSET || !has_cells(&editing->edited))
        return GG_REFUSE_GESTURE(editing, "there is no cell there; start on the grid");
    if (editing->gesture->kind == GG_PAINT)
        return gg_paint_room(editing);
    gg_status status = gg_add_pointer(editing);
    status = status == GG_DIFFERENT && is_room(&editing->edited) ? gg_add_optics(editing) : status;
    return status == GG_DIFFERENT ? GG_REFUSE_GESTURE(editing, "a '%.40s' cannot be added here",
                                                      editing->gesture->what)
                                  : status;
}

/* Checks what the caller gave, and sets the first point and the last. */
static gg_status read_gesture(gg_editing *editing)
{
    const gg_gesture *gesture = editing->gesture;
    gg_gesture_kind kind = gesture->kind;
    if ((unsigned)kind > GG_WRITE_OUT)
        return GG_REFUSE_GESTURE(editing, "there is no such kind of gesture");
    if (!gesture->what && (kind == GG_ADD || kind == GG_PAINT || kind == GG_SET_SEED))
        return GG_REFUSE_GESTURE(editing, "the gesture lacks its word");
    if (kind != GG_DRAG && kind != GG_ADD && kind != GG_PAINT)
        return GG_OK;
    if (gesture->point_count == 0 || gesture->point_count > MOST_GESTURE_POINTS)
        return GG_REFUSE_GESTURE(editing, "a gesture needs from 1 to %d points",
                                 MOST_GESTURE_POINTS);
    for (size_t i = 0; i < gesture->point_count; i++)
        if (!(gg_length_of(gesture->points[i]) < furthest_pixel))
            return GG_REFUSE_GESTURE(editing, "a point of the gesture is nowhere near the picture");
    editing->first = gesture->points[0];
    editing->last = gesture->points[gesture->point_count - 1];
    return GG_OK;
}

static gg_status apply(gg_editing *editing)
{
    gg_gesture_kind kind = editing->gesture->kind;
    GG_TRY(read_gesture(editing));
    if (kind == GG_DRAG || kind == GG_REMOVE)
        return change_thing(editing);
    if (kind == GG_ADD || kind == GG_PAINT)
        return draw_on_panel(editing);
    return kind == GG_SET_SEED ? set_seed(editing) : gg_write_out_room(editing);
}

gg_status gg_job_edit(gg_job *job, const gg_gesture *gesture, size_t selection[2],
                      gg_write_fn *write, void *context)
{
    selection[0] = selection[1] = SIZE_MAX;
    gg_status status = list_things(job);
    if (status != GG_OK)
        return gg_job_end_call(job, status);
    gg_rewrite rewrite;
    gg_begin_rewrite(&rewrite, job->figure_source);
    gg_editing editing = {gg_edited_panel_of(job, 0), gesture, .rewrite = &rewrite};
    status = rewrite.out_of_memory ? GG_NO_MEMORY : apply(&editing);
    status = gg_end_rewrite(&rewrite, status, selection, write, context);
    /* A refusal is about the gesture, so it gets no place in the figure. */
    return status == GG_BAD_USAGE ? status : gg_job_end_call(job, status);
}
