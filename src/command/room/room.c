/* room: the room as it was drawn, with its dark floor as '@'. */
#include "command/room/room.h"

#include "command/game.h"
#include "solve/room/layouts.h"

#include <inttypes.h>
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

#define FIELD(member) offsetof(gg_room_settings, member)

/* clang-format off */
static const gg_option options[] = {
    {"candle", "X,Y", &gg_point_list_value, FIELD(candles), GG_TOPIC_PUZZLE,
     "put a candle on this floor cell; repeatable", .flags = GG_REPEATS | GG_RESTARTS},
    {"random", "WxH|auto", &room_size_value, FIELD(random_size), GG_TOPIC_PUZZLE,
     "make a closed room instead of reading one", 
     "The size includes its walls. `auto` takes the shape of the picture or the terminal, or 16:9.",
     .flags = GG_REPLACES_INPUT},
    {"layout", "NAME", &gg_choice_value, FIELD(layout), GG_TOPIC_PUZZLE, "the kind of random room",
     "The default is the first, but with `auto` the seed picks one of the others.",
     .name_at = gg_layout_name, .requires = "random"},
    {"candle-count", "N", &gg_integer_value, FIELD(candle_count), GG_TOPIC_PUZZLE,
     "candles in a random room, whose layout is then scatter", "The default suits its size.", .least = 1, .most = 1e9,
     .requires = "random"},
    {"mirror-density", "FRACTION", &gg_real_value, FIELD(mirror_density), GG_TOPIC_PUZZLE,
     "the share of such a room's floor that is mirrors",
     "The default is 16 mirrors a candle, up to 0.04.", .most = 1, .requires = "random"},
    {"measure", "WHAT", &gg_choice_value, FIELD(counts_passes), GG_TOPIC_PUZZLE,
     "what heat shows", "The first is the default.", .flags = GG_OF_SOME_VIEWS,
     GG_NAMES("energy", "passes"), .need = GG_NEEDS_VIEW},
    {"reach", "N", &gg_real_value, FIELD(fading.reach), GG_TOPIC_PUZZLE,
     "cells over which energy halves (default: the longer side)", .flags = GG_OF_SOME_VIEWS,
     .least = 0.001, .most = 1e15},
    {"reflectance", "R", &gg_real_value, FIELD(fading.reflectance), GG_TOPIC_PUZZLE,
     "the share of energy that a mirror keeps (default 0.9)", .flags = GG_OF_SOME_VIEWS, .most = 1},
};
/* clang-format on */

static const gg_room_settings defaults = {
    .layout = GG_UNSET, .mirror_density = GG_UNSET, .fading.reflectance = 0.9};
static const gg_option_group room_options = GG_OPTION_GROUP(options, defaults);

static gg_status check(const gg_settings *settings, gg_report *report)
{
    const gg_room_settings *asked = gg_values(settings, &room_options);
    if (asked->counts_passes && (gg_given(settings, "reach") || gg_given(settings, "reflectance")))
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "--reach and --reflectance need --measure energy");
    if (gg_given(settings, "random") && settings->input.name)
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "--random makes a room, so no file is read; leave out one of them");
    if (asked->layout > GG_SCATTER && (asked->candle_count > 0 || asked->mirror_density >= 0))
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "--candle-count and --mirror-density need --layout scatter");
    if (gg_given(settings, "keys") && !gg_given(settings, "play"))
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "in a room, --keys needs --play");
    return gg_check_map(settings, report);
}

static const char *reads_no_grid(const gg_settings *settings)
{
    return gg_given(settings, "random")
               ? "is for a room that is read; leave it out, or leave out --random"
               : NULL;
}

static void warn_of_escapes(const gg_map *map, const gg_lit_room *lit, gg_report *report)
{
    const gg_room *room = lit->room;
    gg_point at = room->first_escape;
    gg_cell last = gg_cell_at(room, at);
    char advice[GG_MESSAGE_SIZE] = "";
    if (last == GG_CELL_HORIZONTAL || last == GG_CELL_VERTICAL)
        gg_append(advice, sizeof advice, "; if its corners are drawn as '-', try --wall %s",
                  gg_quote_with(map->walls, "-|").text);
    const gg_text *text = &lit->result.grid.text;
    if (text->source.bytes &&
        memchr(text->source.bytes + text->begin, '\t', text->end - text->begin))
        gg_append(advice, sizeof advice,
                  "; it has tabs, so if its walls do not line up, try --tabs %d",
                  text->tab_width == 4 ? 8 : 4);
    gg_place place = gg_grid_place(&lit->result.grid, at);
    gg_warn(report, &place, "%" PRId64 " ray%s escaped from the room, %s %d,%d%s", room->escapes,
            gg_plural(room->escapes), room->escapes == 1 ? "at" : "the first at", at.x, at.y,
            advice);
}

static void mark_dark_floor(gg_lit_room *lit)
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

static gg_status keep_drawing(const gg_request *request, gg_lit_room *lit)
{
    const gg_map *map = gg_values(request->settings, &gg_map_options);
    gg_result *result = &lit->result;
    if (!map->glyphs && !gg_given(request->settings, "play"))
        return GG_OK;
    size_t size = (size_t)gg_rect_area(result->grid.bounds) * sizeof *lit->drawn;
    lit->drawn = gg_pool_alloc(&result->pool, size, 1);
    if (!lit->drawn)
        return GG_NO_MEMORY;
    memcpy(lit->drawn, result->grid.cells, size);
    result->terrain.typed = map->glyphs ? lit->drawn : NULL;
    return gg_letter_glyphs(map, result);
}

gg_status gg_relight_room(gg_lit_room *lit)
{
    const gg_grid *grid = &lit->result.grid;
    GG_TRY(gg_room_shine(lit->room, &lit->fading, NULL));
    gg_measure_room(lit, lit->result.field.kind == GG_FIELD_COUNTS);
    memcpy(grid->cells, lit->drawn, (size_t)gg_rect_area(grid->bounds) * sizeof *lit->drawn);
    mark_dark_floor(lit);
    return GG_OK;
}

static gg_tile tile_at(const gg_result *result, gg_point at)
{
    size_t index = gg_rect_index(result->grid.bounds, at);
    switch (gg_as_room(result)->room->cells[index]) {
    case GG_CELL_FLOOR:
        return (gg_tile){GG_TILE_FLOOR, 0};
    case GG_CELL_OUTSIDE:
        return (gg_tile){GG_TILE_BLANK, 0};
    case GG_CELL_CANDLE:
        return (gg_tile){GG_TILE_CANDLE, 0};
    default:
        return result->terrain.tiles[result->grid.cells[index]];
    }
}

static gg_status solve(const gg_request *request, gg_result *result, gg_report *report)
{
    const gg_room_settings *asked = gg_values(request->settings, &room_options);
    gg_lit_room *lit = (gg_lit_room *)result;
    result->terrain = (gg_terrain){.at = tile_at, .has_floor = true, .lines_are_mirrors = true};
    GG_TRY(
        (asked->random_size[0] ? gg_make_random_room : gg_read_room)(request, asked, lit, report));
    lit->fading = asked->fading;
    if (lit->fading.reach <= 0)
        lit->fading.reach = gg_max(result->grid.bounds.width, result->grid.bounds.height);
    bool wants_field = request->wants & GG_WANTS_FIELD;
    GG_TRY(gg_room_shine(lit->room, wants_field ? &lit->fading : NULL, report));
    if (wants_field)
        gg_measure_room(lit, asked->counts_passes);
    if (lit->room->escapes > 0)
        warn_of_escapes(gg_values(request->settings, &gg_map_options), lit, report);
    GG_TRY(keep_drawing(request, lit));
    mark_dark_floor(lit);
    return GG_OK;
}

static void release(gg_result *result)
{
    gg_room_free(gg_as_room(result)->room);
}

const gg_command gg_room_command = {
    "room",
    "light a mirror room",
    "gridglow room room.txt\n"
    "gridglow room room.txt -o rays.png\n"
    "gridglow room room.txt --view heat --theme dark -o heat.png\n"
    "gridglow room --random 96x54 --view glow --size 3840x2160 -o wallpaper.png\n"
    "gridglow room --random auto --view light --size 1179x2556 -o phone.png\n",
    .groups = {&room_options, &gg_map_options, &gg_keys_options},
    .views = "rays heat glow light cells",
    .result_size = sizeof(gg_lit_room),
    .solve = solve,
    .release = release,
    .write_json = gg_write_room_json,
    .check = check,
    .reads_no_grid = reads_no_grid,
    .game = &gg_room_game,
};
