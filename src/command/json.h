/* Functions with which a command adds its own members to a result's JSON object, while the object
 * is being written. */
#ifndef GG_COMMAND_JSON_H
#define GG_COMMAND_JSON_H

#include "base/sink.h"
#include "command/result.h"

typedef struct gg_json {
    gg_sink *sink;
    const gg_report *report;
    gg_rect window;        /* the --crop; arrays of rows cover only these cells */
    const char *separator; /* before the next item of the list being written */
    bool is_in_string;
} gg_json;

/* Each starts a member of the object. */
void gg_json_key(gg_json *json, const char *key);
void gg_json_count(gg_json *json, const char *key, int64_t count);
void gg_json_begin_list(gg_json *json, const char *key);

void gg_json_begin_item(gg_json *json);
void gg_json_end_list(gg_json *json);

/* `text` must be UTF-8. */
void gg_json_string(gg_json *json, const char *text);

/* Writes `before`, and then [x,y]. */
void gg_json_point(gg_json *json, const char *before, gg_point point);

/* Writes a member whose value is rows of numbers. A cell outside the field is null, and a
 * GG_NOTHING cell is 0. */
gg_status gg_json_field(gg_json *json, const char *key, const gg_result *result, gg_field_fn *row,
                        gg_rect cells, int digits);

#endif
