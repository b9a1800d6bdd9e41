#include "command/walk/player.h"

GG_PARSER(parse_keys)
{
    *(const char **)field = text;
    return gg_valid_if(gg_is_printable_text(text, "\t\r\n"));
}

const gg_value_kind gg_keys_value = {parse_keys,
                                     .expected = "keys, in UTF-8 with no control characters"};

static const gg_option rows[] = {
    {"keys", "LAYOUT", &gg_choice_value, 0, GG_TOPIC_PUZZLE, "the keys that name directions",
     "The default is `keypad`.", GG_NAMES("keypad", "phone", "vi"), .needs = "room:--play"},
};

static const int default_keys = GG_KEYS_KEYPAD;
const gg_option_group gg_keys_group = GG_OPTION_GROUP(rows, default_keys);

gg_keys gg_chosen_keys(const gg_request *request)
{
    const int *keys = gg_values_of(request->options, &gg_keys_group);
    return (gg_keys)*keys;
}

static const struct {
    const char *keys; /* clockwise from north, then standing still */
    const char *description;
} layouts[] = {
    [GG_KEYS_KEYPAD] = {"896321475", "1 to 9, as on the numeric keypad"},
    [GG_KEYS_PHONE] = {"236987415", "1 to 9, as on a phone"},
    [GG_KEYS_VI] = {"kulnjbhy.", "h j k l y u b n and '.'"},
};

bool gg_key_heading(gg_keys keys, uint32_t key, gg_heading *heading)
{
    for (*heading = GG_N; *heading < GG_STILL; ++*heading)
        if (key == (uint32_t)layouts[keys].keys[*heading])
            return true;
    return key == (uint32_t)layouts[keys].keys[GG_STILL];
}

bool gg_arrow_heading(uint32_t code, gg_heading *heading)
{
    static const char *const arrows[GG_HEADINGS] = {"^↑", "↗", ">→", "↘", "v↓", "↙", "<←", "↖"};
    for (*heading = GG_N; *heading < GG_STILL; ++*heading)
        if (gg_utf8_contains(arrows[*heading], code))
            return true;
    return false;
}

char gg_key_for(gg_keys keys, gg_heading heading)
{
    return layouts[keys].keys[heading];
}

const char *gg_keys_description(gg_keys keys)
{
    return layouts[keys].description;
}

static gg_tile tile_at(const gg_result *result, gg_point at)
{
    if (gg_walk_is_floor(&gg_as_walk(result)->walk, at))
        return (gg_tile){GG_TILE_FLOOR, 0};
    gg_tile tile = result->terrain.tiles[gg_terrain_symbol(result, at)];
    return tile.kind == GG_TILE_FLOOR ? (gg_tile){GG_TILE_BLANK, 0} : tile;
}

void gg_finish_walk(gg_walked *walked)
{
    gg_result *result = &walked->result;
    gg_walk_run(&walked->walk, &(gg_random){result->seed});
    result->used_chance = walked->walk.met_tie;
    gg_symbol *end = gg_grid_cell(&result->grid, walked->walk.end);
    result->terrain = (gg_terrain){result->terrain.tiles,
                                   tile_at,
                                   .has_floor = true,
                                   .letters_block = true,
                                   .lettered = result->terrain.lettered,
                                   .covered_cell = walked->walk.end,
                                   .covered = *end};
    *end = '@';
}

gg_status gg_write_walk_json(const gg_result *result, gg_json *json)
{
    const gg_walk *walk = &gg_as_walk(result)->walk;
    gg_sink *sink = json->sink;
    gg_json_count(json, "seed", (int64_t)result->seed);
    if (gg_as_walk(result)->has_goal) {
        gg_json_key(json, "moves");
        gg_put_byte(sink, '"');
        for (size_t i = 0; i < walk->move_count; i++)
            gg_put_byte(sink, (unsigned char)gg_key_for(gg_as_walk(result)->keys,
                                                        walk->moves[i].direction));
        gg_put_byte(sink, '"');
    }
    gg_json_begin_list(json, "steps");
    gg_point at = walk->start;
    for (size_t i = 0; i < walk->move_count; i++) {
        gg_move move = walk->moves[i];
        const char *quote = move.direction == GG_STILL ? "" : "\"";
        gg_json_begin_item(json);
        gg_json_point(json, "{\"from\": ", at);
        gg_put(sink, ", \"asked\": ");
        gg_put(sink, quote);
        gg_put(sink, move.direction == GG_STILL ? "null" : gg_heading_name(move.direction));
        gg_put(sink, quote);
        at = gg_step(at, move.taken);
        gg_json_point(json, ", \"to\": ", at);
        gg_put(sink, move.other == GG_STILL ? ", \"tie\": false}" : ", \"tie\": true}");
        if (i % 1024 == 0)
            GG_TRY(gg_sink_progress(sink, json->report, (int64_t)i, (int64_t)walk->move_count));
    }
    gg_json_end_list(json);
    return GG_OK;
}
