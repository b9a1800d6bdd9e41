/* room: from a drawing, or from --random, to the same room with its dark floor as '@'. */
#include "command/command.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "solve/outside.h"
#include "solve/random_room.h"

#include <inttypes.h>
#include <string.h>

gg_tile gg_room_tile(const gg_request *request, bool is_moving_ai, uint32_t code)
{
    gg_tile tile;
    if (gg_assigned_tile(request, is_moving_ai, code, &tile))
        return code == ' ' && tile.kind == GG_TILE_FLOOR ? gg_tile_of(' ') : tile;
    if (code == 'C')
        return (gg_tile){GG_TILE_CANDLE, 0};
    if (code == '@')
        return gg_tile_of('.');
    return code == '=' || code == '_' ? gg_tile_of('-') : tile;
}

/* Spaces start as outside: which of them are floor is found later. */
static gg_cell cell_of_tile(gg_tile tile)
{
    static const uint8_t mirrors[] = {[GG_CELL_SLASH] = GG_ARMS_SLASH,
                                      [GG_CELL_BACKSLASH] = GG_ARMS_BACKSLASH,
                                      [GG_CELL_VERTICAL] = GG_ARMS_VERTICAL,
                                      [GG_CELL_HORIZONTAL] = GG_ARMS_HORIZONTAL};
    for (gg_cell cell = GG_CELL_SLASH; tile.arms && cell <= GG_CELL_HORIZONTAL; cell++)
        if ((tile.arms & ~mirrors[cell]) == 0)
            return cell;
    return tile.kind == GG_TILE_BLANK    ? GG_CELL_OUTSIDE
           : tile.kind == GG_TILE_FLOOR  ? GG_CELL_FLOOR
           : tile.kind == GG_TILE_CANDLE ? GG_CELL_CANDLE
                                         : GG_CELL_SOLID;
}

static gg_status assign_tiles(const gg_request *request, gg_result *result)
{
    GG_TRY(gg_result_allocate_tiles(result));
    for (size_t symbol = 0; symbol < result->grid.glyph_count; symbol++) {
        uint32_t code = result->grid.glyphs[symbol].code;
        bool is_moving_ai = result->grid.text.is_moving_ai && code != '@' && code != 'C';
        result->tiles[symbol] = gg_room_tile(request, is_moving_ai, code);
    }
    return GG_OK;
}

typedef struct shell_word {
    char text[GG_MESSAGE_SIZE / 2];
} shell_word;

/* Only the last --wall or --floor counts, so advice repeats what was given, which may be NULL. */
static shell_word quote_with(const char *given, const char *more)
{
    char characters[160] = "";
    gg_append(characters, sizeof characters, "%.80s%s", given ? given : "", more);
    shell_word word = {"'"};
    for (const char *at = characters; *at; at++)
        gg_append(word.text, sizeof word.text, *at == '\'' ? "'\\%c'" : "%c", *at);
    gg_append(word.text, sizeof word.text, "'");
    return word;
}

static int64_t count_symbol(const gg_grid *grid, gg_symbol symbol)
{
    int64_t count = 0;
    int64_t area = gg_rect_area(grid->bounds);
    for (int64_t i = 0; i < area; i++)
        count += grid->cells[i] == symbol;
    return count;
}

static gg_status refuse_character(const gg_request *request, const gg_result *result,
                                  gg_point first, gg_report *report)
{
    const gg_grid *grid = &result->grid;
    char unknown[80] = "";
    GG_EACH_POINT (at, grid->bounds) {
        gg_symbol symbol = *gg_grid_cell(grid, at);
        uint32_t code = grid->glyphs[symbol].code;
        if (result->tiles[symbol].kind == GG_TILE_LETTER && strlen(unknown) < sizeof unknown / 2 &&
            !gg_utf8_contains(unknown, code))
            gg_append(unknown, sizeof unknown, "%s", gg_utf8_encode(code).text);
    }
    const gg_glyph *glyph = &grid->glyphs[*gg_grid_cell(grid, first)];
    gg_place place = gg_grid_place(grid, first);
    char code[16] = "";
    if (glyph->code >= GG_ASCII_SYMBOLS)
        gg_append(code, sizeof code, " (U+%04X)", (unsigned)glyph->code);
    return GG_FAIL(report, GG_BAD_INPUT, &place,
                   "'%s'%s is not a room character%s; try --wall %s or --floor %s, "
                   "or choose the room with --lines",
                   glyph->text, code, glyph->code == 'c' ? " (a candle is 'C')" : "",
                   quote_with(request->walls, unknown).text,
                   quote_with(request->floors, unknown).text);
}

static gg_status build_room(const gg_request *request, gg_result *result, gg_report *report)
{
    const gg_grid *grid = &result->grid;
    uint8_t *cell_of_symbol = gg_pool_alloc(&result->pool, grid->glyph_count, 1);
    if (!cell_of_symbol)
        return GG_NO_MEMORY;
    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++)
        cell_of_symbol[symbol] = (uint8_t)cell_of_tile(result->tiles[symbol]);
    GG_TRY(gg_room_new(grid->bounds.width, grid->bounds.height, NULL, &result->room));
    uint8_t *cell = result->room->cells;
    GG_EACH_POINT (at, grid->bounds) {
        gg_symbol symbol = *gg_grid_cell(grid, at);
        if (result->tiles[symbol].kind == GG_TILE_LETTER)
            return refuse_character(request, result, at, report);
        *cell++ = cell_of_symbol[symbol];
    }
    return GG_OK;
}

static bool meets_drawing(const gg_room *room, gg_point at, gg_heading heading)
{
    while (gg_rect_contains(room->bounds, at) && gg_cell_at(room, at) == GG_CELL_OUTSIDE)
        at = gg_step(at, heading);
    return gg_rect_contains(room->bounds, at);
}

static bool takes_candle(const gg_result *result, gg_point at)
{
    const gg_room *room = result->room;
    /* In a random room nobody can know where the mirrors will be, so the candle wins. */
    if (result->used_chance)
        return gg_rect_contains(gg_rect_expand(room->bounds, -1), at);
    gg_cell cell = gg_cell_at(room, at);
    if (cell != GG_CELL_OUTSIDE)
        return cell == GG_CELL_FLOOR || cell == GG_CELL_CANDLE;
    /* A space that would be floor even in an open room. */
    return (meets_drawing(room, at, GG_W) && meets_drawing(room, at, GG_E)) ||
           (meets_drawing(room, at, GG_N) && meets_drawing(room, at, GG_S));
}

static gg_status place_candles(const gg_request *request, gg_result *result, gg_report *report)
{
    const gg_grid *grid = &result->grid;
    for (size_t i = 0; i < request->candles.count; i++) {
        gg_point at = request->candles.points[i];
        GG_TRY(gg_check_on_grid(grid, "candle", at, report));
        gg_cell cell = gg_cell_at(result->room, at);
        if (!takes_candle(result, at)) {
            gg_place place = result->used_chance ? (gg_place){0} : gg_grid_place(grid, at);
            return GG_FAIL(
                report, GG_BAD_INPUT, place.source ? &place : NULL,
                "--candle %d,%d is %s; choose a floor cell, counting from 0,0 at the top left",
                at.x, at.y, cell == GG_CELL_OUTSIDE ? "outside the room" : "on a wall or mirror");
        }
    }
    /* Only now, so that no candle passes for a wall beside the next. */
    for (size_t i = 0; i < request->candles.count; i++) {
        gg_point at = request->candles.points[i];
        gg_room_set_cell(result->room, at, GG_CELL_CANDLE);
        *gg_grid_cell(grid, at) = 'C';
    }
    return GG_OK;
}

static gg_status read_room(const gg_request *request, gg_result *result, gg_report *report)
{
    gg_grid *grid = &result->grid;
    gg_text text;
    GG_TRY(gg_text_open(request->input, request->reading, &result->pool, &text, report));
    gg_skip_moving_ai_header(&text);
    if (!text.is_moving_ai)
        gg_skip_captions(&text, request, report);
    GG_TRY(gg_grid_read(grid, &result->pool, &text, false, report));
    gg_rewrite_moving_ai_walls(request, grid);
    GG_TRY(assign_tiles(request, result));
    if (result->tiles['c'].kind == GG_TILE_LETTER && request->candles.count == 0 &&
        count_symbol(grid, 'c') == 1 &&
        (result->tiles['C'].kind != GG_TILE_CANDLE || count_symbol(grid, 'C') == 0))
        result->tiles['c'].kind = GG_TILE_CANDLE;
    GG_TRY(build_room(request, result, report));
    GG_TRY(place_candles(request, result, report));

    if (!memchr(result->room->cells, GG_CELL_CANDLE, (size_t)gg_rect_area(grid->bounds))) {
        gg_place place = gg_place_of_text(&text);
        return GG_FAIL(report, GG_BAD_INPUT, &place,
                       "the room has no candle; draw a 'C', or place one with --candle X,Y");
    }
    gg_opening opening;
    GG_TRY(gg_room_find_floor(result->room, &opening));
    if (opening.is_open) {
        gg_place place = gg_grid_place(grid, opening.gap);
        gg_note(report, &place,
                "the wall is open at %d,%d, so only spaces between drawn characters are floor",
                opening.gap.x, opening.gap.y);
    }
    return GG_OK;
}

static gg_status make_random_room(const gg_request *request, gg_result *result, gg_report *report)
{
    int width = request->random_size[0];
    int height = request->random_size[1];
    if (!gg_grid_fits(width, height))
        return gg_refuse_grid_size(report, NULL, width, height);
    int floor = (width - 2) * (height - 2);
    if (request->candle_count > floor)
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "--candle-count %d is too many for a %dx%d room; %d would fit",
                       request->candle_count, width, height, floor);
    GG_TRY(gg_room_new(width, height, NULL, &result->room));
    gg_room_furnish(result->room, (gg_room_recipe){request->candle_count, request->mirror_density,
                                                   request->seed});
    result->used_chance = true;

    GG_TRY(gg_grid_allocate(&result->grid, &result->pool, width, height));
    for (int i = 0; i < width * height; i++)
        result->grid.cells[i] = (gg_symbol) "  /\\|-+C"[result->room->cells[i]];
    GG_TRY(assign_tiles(request, result));
    return place_candles(request, result, report);
}

static void warn_of_escapes(const gg_request *request, const gg_result *result, gg_report *report)
{
    const gg_room *room = result->room;
    gg_point at = room->first_escape;
    gg_cell last = gg_cell_at(room, at);
    char advice[GG_MESSAGE_SIZE] = "";
    if (last == GG_CELL_HORIZONTAL || last == GG_CELL_VERTICAL)
        gg_append(advice, sizeof advice, "; if its corners are drawn as '-', try --wall %s",
                  quote_with(request->walls, "-|").text);
    gg_place place = gg_grid_place(&result->grid, at);
    gg_warn(report, &place, "%" PRId64 " ray%s escaped from the room, %s %d,%d%s", room->escapes,
            gg_plural(room->escapes), room->escapes == 1 ? "at" : "the first at", at.x, at.y,
            advice);
}

static void mark_dark_floor(gg_result *result)
{
    const gg_grid *grid = &result->grid;
    const gg_room *room = result->room;
    bool uses_dots = result->tiles['.'].kind == GG_TILE_FLOOR && count_symbol(grid, '.') > 0;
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

gg_status gg_solve_room(const gg_request *request, gg_result *result, gg_report *report)
{
    if (request->random_size[0] > 0)
        GG_TRY(make_random_room(request, result, report));
    else
        GG_TRY(read_room(request, result, report));
    result->fading = request->fading;
    if (result->fading.reach <= 0)
        result->fading.reach = gg_max(result->grid.bounds.width, result->grid.bounds.height);
    GG_TRY(gg_room_shine(result->room, request->wants_energy ? &result->fading : NULL, report));
    if (result->room->escapes > 0)
        warn_of_escapes(request, result, report);
    mark_dark_floor(result);
    return GG_OK;
}
