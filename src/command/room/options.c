#include "command/room/room.h"

#include "scene/palette.h"
#include "solve/room/layouts.h"

#include <string.h>

GG_PARSER(parse_room_size)
{
    int *size = field;
    size[0] = size[1] = GG_UNSET;
    return gg_valid_if(strcmp(text, "auto") == 0 || gg_read_integers(text, "x", 2, 3, field) ||
                       gg_read_integers(text, "×", 2, 3, field));
}

static const gg_value_kind room_size_value = {
    parse_room_size, .expected = "a size of at least 3x3, such as 96x54, or auto"};

GG_PARSER(parse_candle)
{
    gg_candles *candles = field;
    const char *equals = strchr(text, '=');
    gg_candle candle = {.colour = equals ? equals + 1 : NULL};
    char cell[48];
    (void)snprintf(cell, sizeof cell, "%.*s", (int)strcspn(text, "="), text);
    GG_TRY(gg_point_value.parse(option, strlen(cell) + 1 < sizeof cell ? cell : text, &candle.cell,
                                pool));
    if (equals &&
        (strchr(equals, ',') || !gg_parse_palette(candle.colour, false, &(gg_palette){.count = 0})))
        return GG_BAD_USAGE;
    return GG_APPEND(pool, candles->items, candles->count, candles->capacity, candle);
}

static const gg_value_kind candle_value = {
    parse_candle, .expected = "a column and a row from 0, and perhaps '=' and a colour or a "
                              "palette, such as 4,2 or 4,2=amber"};

GG_PARSER(parse_search)
{
    gg_search_option *search = field;
    bool moves = strcmp(text, "move") == 0;
    *search = (gg_search_option){moves ? GG_MOVE_CANDLES : GG_ADD_CANDLES, GG_ENOUGH_CANDLES};
    return gg_valid_if(moves || strcmp(text, "all") == 0 ||
                       gg_read_integers(text, "", 1, 0, &search->most));
}

static const gg_value_kind search_value = {parse_search,
                                           .expected = "all, move, or a number of candles"};

#define FIELD(member) offsetof(gg_room_options, member)

/* clang-format off */
static const gg_option rows[] = {
    {"candle", "X,Y[=COLOUR]", &candle_value, FIELD(candles), GG_TOPIC_PUZZLE,
     "put a candle on this floor cell; repeatable",
     "The colour shows in `glow` and `light`, and may be a palette's name such as `amber`. On a "
     "cell that has a candle, it only sets the colour.", .flags = GG_REPEATS | GG_RESTARTS},
    {"solve", "all|N|move", &search_value, FIELD(search), GG_TOPIC_PUZZLE,
     "add the fewest candles that light it all, or the best N; or move its own",
     "The room may have no candle. A note says whether the answer is proven best.", .flags = 0},
    {"puzzle", "LEVEL", &gg_choice_value, FIELD(level), GG_TOPIC_PUZZLE,
     "make a small room that a few candles light in exactly one way",
     "`--play` makes it a game, and `--solve all` gives the answer.",
     GG_NAMES("easy", "medium", "hard"), .flags = GG_REPLACES_INPUT, .needs = "!--random"},
    {"random", "WxH|auto", &room_size_value, FIELD(random_size), GG_TOPIC_PUZZLE,
     "make a closed room instead of reading one",
     "The size includes the walls. `auto` matches the shape of the picture or the terminal, and "
     "otherwise uses 16:9.", .flags = GG_REPLACES_INPUT},
    {"layout", "NAME", &gg_choice_value, FIELD(layout), GG_TOPIC_PUZZLE, "the kind of random room",
     "The default is `scatter`, but with `--random auto` the seed picks one of the other layouts.",
     .name_at = gg_layout_name, .needs = "--random"},
    {"candle-count", "N", &gg_integer_value, FIELD(candle_count), GG_TOPIC_PUZZLE,
     "how many candles a random room has",
     "It implies `--layout scatter`. The default suits the room's size.", .least = 1, .most = 1e9,
     .needs = "--random --layout=scatter"},
    {"mirror-density", "FRACTION", &gg_real_value, FIELD(mirror_density), GG_TOPIC_PUZZLE,
     "the share of a random room's floor that is mirrors",
     "It implies `--layout scatter`. The default is 16 mirrors per candle, up to 0.04.", .most = 1,
     .needs = "--random --layout=scatter"},
};

static const gg_option measure[] = {
    {"measure", "WHAT", &gg_choice_value, FIELD(measure), GG_TOPIC_PUZZLE,
     "what the heat view shows",
     "The default is `energy`. `gain` is how many dark cells a candle on each cell would light, "
     "and implies the heat view.", GG_NAMES("energy", "passes", "gain"),
     .needs = "energy:not-data passes:not-data"},
};

static const gg_option reach[] = {
    {"reach", "N", &gg_real_value, FIELD(fading.reach), GG_TOPIC_PUZZLE,
     "cells over which energy halves (default: the longer side)", .least = 0.001, .most = 1e15,
     .needs = "--measure=energy"},
};

static const gg_option reflectance[] = {
    {"reflectance", "R", &gg_real_value, FIELD(fading.reflectance), GG_TOPIC_PUZZLE,
     "the share of energy that a mirror keeps (default 0.9)", .most = 1,
     .needs = "--measure=energy"},
};
/* clang-format on */

static const gg_room_options defaults = {
    .layout = GG_UNSET, .level = GG_UNSET, .mirror_density = GG_UNSET, .fading.reflectance = 0.9};
const gg_option_group gg_room_group = GG_OPTION_GROUP(rows, defaults);
const gg_option_group gg_measure_group = GG_OPTION_GROUP(measure, defaults);
const gg_option_group gg_reach_group = GG_OPTION_GROUP(reach, defaults);
const gg_option_group gg_reflectance_group = GG_OPTION_GROUP(reflectance, defaults);
