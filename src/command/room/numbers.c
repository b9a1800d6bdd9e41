/* Reports the light in a room: as dark floor, as a field of numbers, and as JSON. */
#include "command/room/room.h"

void gg_mark_dark_floor(gg_lit_room *lit)
{
    const gg_grid *grid = &lit->result.grid;
    const gg_room *room = lit->room;
    if (lit->puzzle.count > 0 && gg_count_cells(room, GG_CELL_CANDLE) == 0)
        return; /* a puzzle is shown bare */
    gg_symbol floor = gg_floor_symbol(&lit->result);
    int64_t area = gg_rect_area(grid->bounds);
    for (int64_t i = 0; i < area; i++) {
        if (room->cells[i] != GG_CELL_FLOOR)
            continue;
        if (!room->headings[i])
            grid->cells[i] = '@';
        else if (grid->cells[i] == '@')
            grid->cells[i] = floor;
    }
}

static double value_of(const gg_room *room, size_t index, double if_lit)
{
    if (room->cells[index] != GG_CELL_FLOOR)
        return NAN;
    return room->headings[index] ? if_lit : GG_NOTHING;
}

static void passes_row(const gg_result *result, gg_span span, double *values)
{
    const gg_room *room = gg_as_room(result)->room;
    size_t first = gg_rect_index(room->bounds, span.from);
    for (int i = 0; i < span.count; i++)
        values[i] = value_of(room, first + i,
                             gg_room_passes(room, (gg_point){span.from.x + i, span.from.y}));
}

static void energy_row(const gg_result *result, gg_span span, double *values)
{
    const gg_room *room = gg_as_room(result)->room;
    size_t first = gg_rect_index(room->bounds, span.from);
    for (int i = 0; i < span.count; i++)
        values[i] = value_of(room, first + i, room->energy[first + i]);
}

static void gain_row(const gg_result *result, gg_span span, double *values)
{
    const gg_lit_room *lit = gg_as_room(result);
    size_t first = gg_rect_index(lit->room->bounds, span.from);
    for (int i = 0; i < span.count; i++)
        values[i] =
            lit->room->cells[first + i] == GG_CELL_FLOOR ? (double)lit->gains[first + i] : NAN;
}

/* Rebuilds the field at an earlier moment, in two passes over the rays. The first pass has no
 * `values`, and only measures the longest ray. The second adds up the light as far as `front`. */
typedef struct past_light {
    const gg_lit_room *lit;
    double front; /* how far the light has travelled */
    double *values;
} past_light;

static gg_status add_stretch(void *context, const gg_stretch *stretch)
{
    past_light *light = context;
    const gg_lit_room *lit = light->lit;
    if (!light->values) {
        light->front = fmax(light->front, gg_distance_at(stretch, stretch->steps));
        return GG_OK;
    }
    gg_point at = stretch->from;
    for (int i = 1; i <= stretch->steps && gg_distance_at(stretch, i) <= light->front; i++) {
        at = gg_step(at, stretch->heading);
        double *value = &light->values[gg_rect_index(lit->room->bounds, at)];
        double gain =
            lit->result.field.kind == GG_FIELD_COUNTS ? 1 : gg_energy_at(lit->fading, stretch, i);
        *value = *value == GG_NOTHING ? gain : *value + gain;
    }
    return GG_OK;
}

static gg_status find_past(const gg_result *result, double moment, gg_pool *pool,
                           const double **values)
{
    const gg_room *room = gg_as_room(result)->room;
    past_light light = {gg_as_room(result), .front = 0};
    GG_TRY(gg_room_each_stretch(room, add_stretch, &light));
    light.front = gg_front_at(moment, light.front);
    GG_TRY(GG_ALLOCATE(pool, light.values, gg_rect_area(room->bounds)));
    *values = light.values;
    for (int64_t i = 0; i < gg_rect_area(room->bounds); i++)
        light.values[i] = room->cells[i] == GG_CELL_FLOOR ? GG_NOTHING : NAN;
    return gg_room_each_stretch(room, add_stretch, &light);
}

static gg_status describe_gains(gg_lit_room *lit, gg_field *field)
{
    GG_TRY(gg_measure_gains(lit));
    for (int64_t i = 0; i < gg_rect_area(lit->room->bounds); i++)
        if (lit->room->cells[i] == GG_CELL_FLOOR)
            gg_cover_value(field, lit->gains[i]);
    field->low = fmin(field->low, field->high);
    return GG_OK;
}

gg_status gg_measure_room(gg_lit_room *lit)
{
    /* Each has the range that it starts from, before any cell widens it. */
    static const gg_field measures[] = {
        [GG_ENERGY] = {energy_row, "energy", GG_FIELD_REAL, .least_positive = INFINITY},
        [GG_PASSES] = {passes_row, "passes", GG_FIELD_COUNTS, .low = 1, .high = 1,
                       .least_positive = 1},
        [GG_GAIN] = {gain_row, "gain", GG_FIELD_WHOLE, .low = INFINITY, .least_positive = INFINITY},
    };
    const gg_room *room = lit->room;
    gg_field *field = &lit->result.field;
    *field = measures[lit->measure];
    field->nothing_name = "dark";
    field->nothing_character = "@";
    if (lit->measure == GG_GAIN)
        return describe_gains(lit, field);
    field->nothing_is_least = true;
    field->past = find_past;
    GG_EACH_POINT (at, room->bounds) {
        size_t index = gg_rect_index(room->bounds, at);
        if (room->headings[index])
            gg_cover_value(field, lit->measure == GG_PASSES ? gg_room_passes(room, at)
                                                            : room->energy[index]);
    }
    return GG_OK;
}

typedef struct ray_writer {
    gg_json *json;
    int rows;
} ray_writer;

static gg_status write_stretch(void *context, const gg_stretch *stretch)
{
    const ray_writer *writer = context;
    gg_json *json = writer->json;
    gg_sink *sink = json->sink;
    if (stretch->reflections == 0) {
        gg_json_begin_item(json);
        gg_json_point(json, "{\"candle\": ", stretch->candle);
        gg_put(sink, ", \"heading\": \"");
        gg_put(sink, gg_heading_name(stretch->first_heading));
        gg_json_point(json, "\", \"points\": [", stretch->candle);
    }
    if (stretch->steps > 0)
        gg_json_point(json, ",", stretch->to);
    if (stretch->end == GG_RAY_TURNED)
        return GG_OK;
    gg_put(sink, stretch->end == GG_RAY_ESCAPED ? "], \"end\": \"escaped\"}"
                                                : "], \"end\": \"absorbed\"}");
    return gg_sink_progress(sink, json->report, stretch->candle.y, writer->rows);
}

static void write_answer(const gg_lit_room *lit, gg_json *json)
{
    gg_json_begin_list(json, "added");
    for (size_t i = 0; i < lit->result.ringed_count; i++) {
        gg_json_begin_item(json);
        gg_json_point(json, "", lit->result.ringed[i]);
    }
    gg_json_end_list(json);
    gg_json_key(json, "proven");
    gg_put(json->sink, lit->answer.is_proven ? "true" : "false");
    gg_json_count(json, "bound", lit->answer.bound);
}

gg_status gg_write_room_json(const gg_result *result, gg_json *json)
{
    const gg_lit_room *lit = gg_as_room(result);
    const gg_room *room = lit->room;
    gg_json_count(json, "lit", gg_count_cells(room, GG_CELL_FLOOR) - gg_count_dark(room));
    gg_json_count(json, "dark", gg_count_dark(room));
    if (lit->puzzle.count > 0)
        gg_json_count(json, "candles", lit->puzzle.count);
    if (lit->is_searched)
        write_answer(lit, json);
    if (lit->measure == GG_GAIN)
        GG_TRY(gg_json_field(json, "gain", result, gain_row, json->window, 1));
    GG_TRY(gg_json_field(json, "passes", result, passes_row, json->window, 1));
    GG_TRY(gg_json_field(json, "energy", result, energy_row, json->window, 12));
    gg_json_begin_list(json, "rays");
    GG_TRY(gg_room_each_stretch(room, write_stretch, &(ray_writer){json, room->bounds.height}));
    gg_json_end_list(json);
    return GG_OK;
}
