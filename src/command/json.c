/* JSON: one object, streamed. */
#include "command/json.h"

#include "base/number.h"
#include "command/text.h"

#include <inttypes.h>

typedef struct json_writer {
    const gg_result *result;
    gg_rect window;
    const gg_report *report;
    gg_sink *sink;
    const char *separator; /* before the next item of the list being written */
    bool is_in_string;
} json_writer;

static void begin_list(json_writer *json, const char *key)
{
    gg_put_format(json->sink, ",\n  \"%s\": [", key);
    json->separator = "\n    ";
}

static void begin_item(json_writer *json)
{
    gg_put(json->sink, json->separator);
    json->separator = ",\n    ";
}

static void end_list(const json_writer *json)
{
    gg_put(json->sink, json->separator[0] == ',' ? "\n  ]" : "]");
}

static void put_count(gg_sink *sink, const char *key, int64_t count)
{
    gg_put_format(sink, ",\n  \"%s\": %" PRId64, key, count);
}

static void put_point(gg_sink *sink, const char *before, gg_point point)
{
    gg_put(sink, before);
    gg_put_byte(sink, '[');
    gg_put_integer(sink, point.x);
    gg_put_byte(sink, ',');
    gg_put_integer(sink, point.y);
    gg_put_byte(sink, ']');
}

/* Makes a string of each line of the ASCII output, which has no other control character. */
static bool quote_lines(void *context, const void *bytes, size_t size)
{
    json_writer *json = context;
    for (const unsigned char *byte = bytes; size > 0; byte++, size--) {
        if (!json->is_in_string) {
            begin_item(json);
            gg_put_byte(json->sink, '"');
        }
        if (*byte == '"' || *byte == '\\')
            gg_put_byte(json->sink, '\\');
        json->is_in_string = *byte != '\n';
        gg_put_byte(json->sink, json->is_in_string ? *byte : '"');
    }
    return json->sink->status == GG_OK;
}

static void put_heat(gg_sink *sink, const gg_room *room, gg_point cell, bool as_energy)
{
    if (gg_cell_at(room, cell) != GG_CELL_FLOOR)
        gg_put(sink, "null");
    else if (as_energy && gg_room_headings(room, cell))
        gg_put(sink, gg_format_real(gg_room_energy(room, cell), 12).text);
    else
        gg_put_integer(sink, gg_room_passes(room, cell));
}

static gg_status write_heat(json_writer *json, const char *key, bool as_energy)
{
    gg_rect window = json->window;
    begin_list(json, key);
    for (int y = 0; y < window.height; y++) {
        begin_item(json);
        for (int x = 0; x < window.width; x++) {
            gg_put_byte(json->sink, x == 0 ? '[' : ',');
            put_heat(json->sink, json->result->room, (gg_point){window.x + x, window.y + y},
                     as_energy);
        }
        gg_put_byte(json->sink, ']');
        GG_TRY(gg_sink_progress(json->sink, json->report, y + 1, window.height));
    }
    end_list(json);
    return GG_OK;
}

static gg_status write_stretch(void *context, const gg_stretch *stretch)
{
    json_writer *json = context;
    gg_sink *sink = json->sink;
    if (stretch->reflections == 0) {
        begin_item(json);
        put_point(sink, "{\"candle\": ", stretch->candle);
        gg_put(sink, ", \"heading\": \"");
        gg_put(sink, gg_heading_name(stretch->first_heading));
        put_point(sink, "\", \"points\": [", stretch->candle);
    }
    if (stretch->steps > 0)
        put_point(sink, ",", stretch->to);
    if (stretch->end == GG_RAY_TURNED)
        return GG_OK;
    gg_put(sink, stretch->end == GG_RAY_ESCAPED ? "], \"end\": \"escaped\"}"
                                                : "], \"end\": \"absorbed\"}");
    return gg_sink_progress(sink, json->report, stretch->candle.y,
                            json->result->grid.bounds.height);
}

static gg_status write_room(json_writer *json, const gg_room *room)
{
    int64_t counts[2] = {0};
    GG_EACH_POINT (at, room->bounds)
        counts[gg_room_headings(room, at) == 0] += gg_cell_at(room, at) == GG_CELL_FLOOR;
    put_count(json->sink, "lit", counts[0]);
    put_count(json->sink, "dark", counts[1]);
    GG_TRY(write_heat(json, "passes", false));
    GG_TRY(write_heat(json, "energy", true));
    begin_list(json, "rays");
    GG_TRY(gg_room_each_stretch(room, write_stretch, json));
    end_list(json);
    return GG_OK;
}

static gg_status write_walk(json_writer *json, const gg_result *result)
{
    const gg_walk *walk = &result->walk;
    gg_sink *sink = json->sink;
    put_count(sink, "seed", (int64_t)result->seed);
    begin_list(json, "steps");
    gg_point at = walk->start;
    for (size_t i = 0; i < walk->move_count; i++) {
        gg_move move = walk->moves[i];
        const char *quote = move.asked == GG_STILL ? "" : "\"";
        begin_item(json);
        put_point(sink, "{\"from\": ", at);
        gg_put(sink, ", \"asked\": ");
        gg_put(sink, quote);
        gg_put(sink, move.asked == GG_STILL ? "null" : gg_heading_name(move.asked));
        gg_put(sink, quote);
        at = gg_step(at, move.taken);
        put_point(sink, ", \"to\": ", at);
        gg_put(sink, move.other == GG_STILL ? ", \"tie\": false}" : ", \"tie\": true}");
        if (i % 1024 == 0)
            GG_TRY(gg_sink_progress(sink, json->report, (int64_t)i, (int64_t)walk->move_count));
    }
    end_list(json);
    return GG_OK;
}

gg_status gg_write_json(const gg_result *result, gg_rect window, gg_sink *sink, gg_pool *scratch,
                        const gg_report *report)
{
    json_writer json = {result, window, report, .sink = sink};
    gg_sink *lines = gg_sink_new(scratch, quote_lines, &json);
    if (!lines)
        return GG_NO_MEMORY;
    gg_put_format(sink, "{\n  \"width\": %d", window.width);
    put_count(sink, "height", window.height);
    begin_list(&json, "rows");
    GG_TRY(gg_write_plain_text(result, window, lines, report));
    GG_TRY(gg_sink_flush(lines));
    end_list(&json);

    if (result->room)
        GG_TRY(write_room(&json, result->room));
    if (result->walk.is_floor)
        GG_TRY(write_walk(&json, result));
    if (result->flake) {
        put_count(sink, "level", result->flake->level);
        put_count(sink, "cells", result->flake->count);
    }
    gg_put(sink, "\n}\n");
    return GG_OK;
}
