/* Reports the light in a room: as dark floor, as a field of numbers, and as JSON. */
#include "command/room/room.h"

void gg_mark_dark_floor(gg_lit_room *lit)
{
    const gg_grid *grid = &lit->result.grid;
    const gg_room *room = lit->room;
    bool uses_dots =
        lit->result.terrain.tiles['.'].kind == GG_TILE_FLOOR && gg_grid_count(grid, '.') > 0;
    int64_t area = gg_rect_area(grid->bounds);
    for (int64_t i = 0; i < area; i++) {
        if (room->cells[i] != GG_CELL_FLOOR)
            continue;
        if (!room->headings[i])
            grid->cells[i] = '@';
        else if (grid->cells[i] == '@')
            grid->cells[i] = uses_dots ? '.' : ' ';
    }
}

static double value_of(const gg_room *room, size_t index, double if_lit)
{
    return room->cells[index] != GG_CELL_FLOOR ? NAN : room->headings[index] ? if_lit : GG_NOTHING;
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
    *values = light.values =
        gg_pool_alloc(pool, (size_t)gg_rect_area(room->bounds), sizeof(double));
    if (!light.values)
        return GG_NO_MEMORY;
    for (int64_t i = 0; i < gg_rect_area(room->bounds); i++)
        light.values[i] = room->cells[i] == GG_CELL_FLOOR ? GG_NOTHING : NAN;
    return gg_room_each_stretch(room, add_stretch, &light);
}

void gg_measure_room(gg_lit_room *lit, bool counts_passes)
{
    const gg_room *room = lit->room;
    gg_field *field = &lit->result.field;
    *field = counts_passes ? (gg_field){passes_row, "passes", GG_FIELD_COUNTS,  1, 1, "dark", "@",
                                        true,       1,        .past = find_past}
                           : (gg_field){energy_row, "energy", GG_FIELD_REAL,    0, 0, "dark", "@",
                                        true,       INFINITY, .past = find_past};
    GG_EACH_POINT (at, room->bounds) {
        size_t index = gg_rect_index(room->bounds, at);
        if (!room->headings[index])
            continue;
        double value = counts_passes ? gg_room_passes(room, at) : room->energy[index];
        field->high = gg_clamp(value, field->high, INFINITY);
        field->least_positive =
            value > 0 && value < field->least_positive ? value : field->least_positive;
    }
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

gg_status gg_write_room_json(const gg_result *result, gg_json *json)
{
    const gg_room *room = gg_as_room(result)->room;
    int64_t counts[2] = {0};
    GG_EACH_POINT (at, room->bounds)
        counts[gg_room_headings(room, at) == 0] += gg_cell_at(room, at) == GG_CELL_FLOOR;
    gg_json_count(json, "lit", counts[0]);
    gg_json_count(json, "dark", counts[1]);
    GG_TRY(gg_json_field(json, "passes", result, passes_row, json->window, 1));
    GG_TRY(gg_json_field(json, "energy", result, energy_row, json->window, 12));
    gg_json_begin_list(json, "rays");
    GG_TRY(gg_room_each_stretch(room, write_stretch, &(ray_writer){json, room->bounds.height}));
    gg_json_end_list(json);
    return GG_OK;
}
