#include "command/room/room.h"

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
    {"candle", "X,Y[=WORDS]", &gg_candle_value, FIELD(candles), GG_TOPIC_PUZZLE,
     "put a candle on this floor cell; repeatable",
     "The words are a colour, `power:P`, `aim:DEGREES`, `fan:DEGREES`, `width:W` and `hidden`, with commas between. The "
     "colour shows in `glow` and `light`, and may be a palette's name such as `amber`. The other "
     "words and any fractions in X and Y show only in `light`, which a beam implies for a picture. "
     "On a cell that has a candle, it "
     "changes that candle.", .flags = GG_REPEATS | GG_RESTARTS},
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
     "The default is `scatter`, but with `--random auto` the seed picks one of the other layouts. "
     "It never picks `optics` or those after it, which imply the light view. With no input, a layout implies `--random auto`.",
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

static const gg_option elements[] = {
    {"glass", "SHAPE", &gg_glass_value, offsetof(gg_element_options, elements), GG_TOPIC_PICTURE,
     "put glass in the light, such as 'circle 8,5,2'; repeatable",
     "A shape is `circle X,Y,R`, `ellipse X,Y,RX,RY[,TURN]`, `arc X,Y,R,FROM,TO`, a list of points, "
     "`curve` and a list of points, `text X,Y,HEIGHT WORDS` or `image X,Y,WIDTH FILE`. After a final `=` it "
     "takes `hidden`, `black`, `coated`, a colour and `rotate:DEGREES`. It implies the light view for a picture.",
     .flags = GG_REPEATS | GG_RESTARTS, .needs = "not-data", .wants = GG_WANTS_OPTICS},
    {"mirror", "SHAPE", &gg_mirror_value, offsetof(gg_element_options, elements), GG_TOPIC_PICTURE,
     "put a mirror of any shape that --glass takes; repeatable",
     .flags = GG_REPEATS | GG_RESTARTS, .needs = "not-data", .wants = GG_WANTS_OPTICS},
    {"dispersion", "N", &gg_real_value, offsetof(gg_element_options, dispersion), GG_TOPIC_PICTURE,
     "how far glass parts the colours, from 0 to 10", "The default is 1, but a layout with glass has its own.", .most = 10, .needs = "not-data"},
};
/* clang-format on */

static const gg_room_options defaults = {
    .layout = GG_UNSET, .level = GG_UNSET, .mirror_density = GG_UNSET, .fading.reflectance = 0.9};
const gg_option_group gg_room_group = GG_OPTION_GROUP(rows, defaults);
const gg_option_group gg_measure_group = GG_OPTION_GROUP(measure, defaults);
const gg_option_group gg_reach_group = GG_OPTION_GROUP(reach, defaults);
const gg_option_group gg_reflectance_group = GG_OPTION_GROUP(reflectance, defaults);

static const gg_element_options no_elements = {.dispersion = GG_UNSET};
const gg_option_group gg_element_group = GG_OPTION_GROUP(elements, no_elements);
