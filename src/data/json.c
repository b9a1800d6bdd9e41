/* The JSON format: an object for each panel, with the keys that all share and then the command's.
 */
#include "command/command.h"
#include "command/plain_text.h"
#include "format/format.h"

/* Makes a string of each line of the ASCII output, which has no other control character. */
static bool quote_lines(void *context, const void *bytes, size_t size)
{
    gg_json *json = context;
    for (const unsigned char *byte = bytes; size > 0; byte++, size--) {
        if (!json->is_in_string) {
            gg_json_begin_item(json);
            gg_put_byte(json->sink, '"');
        }
        if (*byte == '"' || *byte == '\\')
            gg_put_byte(json->sink, '\\');
        json->is_in_string = *byte != '\n';
        gg_put_byte(json->sink, json->is_in_string ? *byte : '"');
    }
    return json->sink->status == GG_OK;
}

static gg_status write_panel(gg_panel_result panel, gg_json *json, gg_sink *lines)
{
    json->window = panel.window;
    gg_put_format(json->sink, "{\n  \"width\": %d", panel.window.width);
    gg_json_count(json, "height", panel.window.height);
    gg_json_begin_list(json, "rows");
    GG_TRY(gg_write_plain_text(panel.result, panel.window, lines, json->report));
    GG_TRY(gg_sink_flush(lines));
    gg_json_end_list(json);
    if (panel.result->command->write_json)
        GG_TRY(panel.result->command->write_json(panel.result, json));
    gg_put(json->sink, "\n}");
    return GG_OK;
}

static gg_status write_json(const gg_results *results, const gg_output *output)
{
    gg_json json = {output->sink, .report = output->report};
    gg_sink *lines = gg_sink_new(output->scratch, quote_lines, &json);
    if (!lines)
        return GG_NO_MEMORY;
    gg_put(json.sink, results->is_list ? "{\"panels\": [\n" : "");
    for (int i = 0; i < results->count; i++) {
        gg_put(json.sink, i > 0 ? ",\n" : "");
        GG_TRY(write_panel(results->panels[i], &json, lines));
    }
    gg_put(json.sink, results->is_list ? "\n]}\n" : "\n");
    return GG_OK;
}

const gg_format gg_json_format = {"json", "json", GG_MEDIUM_TEXT, .write_data = write_json};
