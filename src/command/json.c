#include "command/json.h"

#include "base/text/number.h"

#include <math.h>

void gg_json_key(gg_json *json, const char *key)
{
    gg_put_format(json->sink, ",\n  \"%s\": ", key);
}

void gg_json_begin_list(gg_json *json, const char *key)
{
    gg_json_key(json, key);
    gg_put_byte(json->sink, '[');
    json->separator = "\n    ";
}

void gg_json_begin_item(gg_json *json)
{
    gg_put(json->sink, json->separator);
    json->separator = ",\n    ";
}

void gg_json_end_list(gg_json *json)
{
    gg_put(json->sink, json->separator[0] == ',' ? "\n  ]" : "]");
}

void gg_json_count(gg_json *json, const char *key, int64_t count)
{
    gg_json_key(json, key);
    gg_put_integer(json->sink, count);
}

void gg_json_point(gg_json *json, const char *before, gg_point point)
{
    gg_sink *sink = json->sink;
    gg_put(sink, before);
    gg_put_byte(sink, '[');
    gg_put_integer(sink, point.x);
    gg_put_byte(sink, ',');
    gg_put_integer(sink, point.y);
    gg_put_byte(sink, ']');
}

static void put_value(gg_sink *sink, double value, int digits)
{
    if (isnan(value))
        gg_put(sink, "null");
    else if (value == GG_NOTHING)
        gg_put_byte(sink, '0');
    else if (isinf(value)) /* JSON has no word for it, but readers round this to infinity */
        gg_put(sink, value > 0 ? "1e999" : "-1e999");
    else if (fabs(value) < 1e6 && value == floor(value)) /* a fast path for whole numbers */
        gg_put_integer(sink, (int64_t)value);
    else
        gg_put(sink, gg_format_real(value, digits).text);
}

gg_status gg_json_field(gg_json *json, const char *key, const gg_result *result, gg_field_fn *row,
                        gg_rect cells, int digits)
{
    gg_json_begin_list(json, key);
    for (int y = 0; y < cells.height; y++) {
        gg_json_begin_item(json);
        gg_field_reader values =
            gg_read_field(result, row, (gg_span){{cells.x, cells.y + y}, cells.width});
        for (int x = 0; x < cells.width; x++) {
            gg_put_byte(json->sink, x == 0 ? '[' : ',');
            put_value(json->sink, gg_next_value(&values), digits);
        }
        gg_put_byte(json->sink, ']');
        GG_TRY(gg_sink_progress(json->sink, json->report, y + 1, cells.height));
    }
    gg_json_end_list(json);
    return GG_OK;
}

void gg_json_string(gg_json *json, const char *text)
{
    gg_put_byte(json->sink, '"');
    for (; *text; text++) {
        if ((unsigned char)*text < ' ')
            gg_put_format(json->sink, *text == '\n' ? "\\n" : "\\u%04x", *text);
        else
            gg_put_format(json->sink, *text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
    }
    gg_put_byte(json->sink, '"');
}
