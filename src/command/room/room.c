/* room: the room as it was drawn, with its dark floor as '@'. */
#include "command/room/room.h"

#include "command/game.h"
#include "solve/room/layouts.h"

#include <inttypes.h>
#include <string.h>

static gg_status imply(const gg_request *request, gg_implications *implied, gg_report *report)
{
    const gg_room_options *options = gg_values_of(request->options, &gg_room_group);
    bool is_puzzle = options->level != GG_UNSET;
    const gg_element_options *optics = gg_values_of(request->options, &gg_element_group);
    bool is_optical =
        optics->elements.count > 0 || (options->layout >= GG_OPTICS && options->random_size[0]);
    for (size_t i = 0; i < options->candles.count; i++)
        is_optical |= gg_is_aimed(&options->candles.items[i]);
    if (is_optical || is_puzzle)
        implied->picture_view = is_optical ? "light" : "board";
    if (options->measure == GG_GAIN)
        implied->picture_view = implied->text_view = "heat";
    if (options->random_size[0] == 0 && !is_puzzle)
        return GG_OK;
    if (request->input.name)
        return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION("puzzle random"),
                       "--%s makes a room, so no file is read; leave out one of them",
                       is_puzzle ? "puzzle" : "random");
    if (is_puzzle) {
        implied->no_grid_advice = "is for a room that is read; leave it out, or leave out --puzzle";
        return GG_OK;
    }
    implied->no_grid_advice = "is for a room that is read; leave it out, or leave out --random";
    implied->takes_words = options->layout == GG_WORDS;
    bool is_by_seed = options->layout != GG_EMPTY;
    implied->artwork =
        (gg_artwork){.is_bare = true,
                     .can_be_cropped = !implied->takes_words || options->random_size[0] == GG_UNSET,
                     .fits_canvas = options->random_size[0] == GG_UNSET && is_by_seed,
                     .has_own_colours = is_by_seed};
    return GG_OK;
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
        gg_append(advice, sizeof advice, "%s if its tabs misalign the walls, try --tabs %d",
                  advice[0] ? ", or" : ";", text->tab_width == 4 ? 8 : 4);
    gg_warn(report, GG_AT(gg_grid_place(&lit->result.grid, at)),
            "%" PRId64 " ray%s escaped from the room, %s %d,%d%s", room->escapes,
            gg_plural(room->escapes), room->escapes == 1 ? "at" : "the first at", at.x, at.y,
            advice);
}

/* Judges the candles that --candle put in a puzzle. */
static void note_verdict(const gg_lit_room *lit, gg_report *report)
{
    int64_t dark = gg_count_dark(lit->room);
    int64_t candles = gg_count_cells(lit->room, GG_CELL_CANDLE);
    if (dark > 0)
        gg_note(report, NULL, "not solved: %" PRId64 " cell%s left dark", dark, gg_plural(dark));
    else if (candles > lit->puzzle.count)
        gg_note(report, NULL, "not solved: that is %" PRId64 " candles", candles);
    else
        gg_note(report, NULL, "solved");
}

static gg_status keep_drawing(const gg_request *request, gg_lit_room *lit)
{
    const gg_map *map = gg_values_of(request->options, &gg_map_group);
    gg_result *result = &lit->result;
    if (!map->glyphs && !request->is_game)
        return GG_OK;
    size_t area = (size_t)gg_rect_area(result->grid.bounds);
    GG_TRY(GG_ALLOCATE(&result->pool, lit->drawn, area));
    memcpy(lit->drawn, result->grid.cells, area * sizeof *lit->drawn);
    result->terrain.typed = map->glyphs ? lit->drawn : NULL;
    return gg_letter_glyphs(map, result);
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
    const gg_room_options *options = gg_values_of(request->options, &gg_room_group);
    gg_lit_room *lit = (gg_lit_room *)result;
    result->terrain = (gg_terrain){.at = tile_at, .has_floor = true, .lines_are_mirrors = true};
    lit->composition.dispersion = 1;
    if (options->level != GG_UNSET)
        GG_TRY(gg_make_puzzle_room(request, options, lit, report));
    else if (options->random_size[0])
        GG_TRY(gg_make_random_room(request, options, lit, report));
    else
        GG_TRY(gg_read_room(request, options, lit, report));
    if (result->transcript)
        return GG_OK;
    if (options->search.kind != GG_NO_SEARCH)
        GG_TRY(gg_search_room(options->search, lit, report));
    lit->measure = (gg_measure)options->measure;
    lit->fading = options->fading;
    if (lit->fading.reach <= 0)
        lit->fading.reach = gg_max(result->grid.bounds.width, result->grid.bounds.height);
    bool wants_field = request->wants & GG_WANTS_FIELD;
    GG_TRY(gg_room_trace(lit->room, wants_field ? &lit->fading : NULL, report));
    if (wants_field)
        GG_TRY(gg_measure_room(lit));
    if (lit->puzzle.count > 0 && options->candles.count > 0 && !request->is_game &&
        !lit->is_searched)
        note_verdict(lit, report);
    if (lit->room->escapes > 0)
        warn_of_escapes(gg_values_of(request->options, &gg_map_group), lit, report);
    GG_TRY(keep_drawing(request, lit));
    gg_mark_dark_floor(lit);
    return GG_OK;
}

static void release(gg_result *result)
{
    gg_room_free(gg_as_room(result)->room);
}

static const gg_game_rules *choose_game(const gg_result *result)
{
    return gg_as_room(result)->puzzle.count > 0 ? &gg_puzzle_game : &gg_room_game;
}

const gg_command gg_room_command = {
    .name = "room",
    .summary = "light a mirror room",
    .examples = "gridglow room room.txt -o rays.png\n"
                "gridglow room room.txt --solve all\n"
                "gridglow room --puzzle easy --play\n"
                "gridglow room room.txt\n"
                "gridglow room room.txt --view heat --theme dark -o heat.png\n"
                "gridglow room --random 96x54 --view glow --size 3840x2160 -o wallpaper.png\n"
                "gridglow room --random auto --view light --size 1179x2556 -o phone.png\n"
                "gridglow room --random auto --layout optics -o glass.png\n",
    .groups = {&gg_room_group, &gg_measure_group, &gg_reach_group, &gg_reflectance_group,
               &gg_map_group, &gg_keys_group},
    .result_size = sizeof(gg_lit_room),
    .result_type = GG_ROOM_RESULT,
    .solve = solve,
    .imply = imply,
    .release = release,
    .write_json = gg_write_room_json,
    .spell_out = gg_spell_out_room,
    .game = choose_game,
};
