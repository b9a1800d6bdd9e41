/* Where a room comes from: a drawing, --random or --puzzle. */
#include "command/room/room.h"

#include "base/limits.h"
#include "base/text/number.h"
#include "grid/map/title_lines.h"
#include "solve/room/layouts.h"
#include "solve/room/outside.h"
#include "solve/room/random_room.h"

#include <inttypes.h>
#include <string.h>

/* The tile of a character in a room. A character that means nothing in a room is GG_TILE_LETTER. */
static gg_tile room_tile(const gg_map *map, bool is_moving_ai, const gg_glyph *glyph)
{
    uint32_t code = glyph->code;
    gg_tile tile;
    if (gg_assigned_tile(map, is_moving_ai, glyph, &tile))
        return code == ' ' && tile.kind == GG_TILE_FLOOR ? gg_tile_of(' ') : tile;
    if (code == 'C')
        return (gg_tile){GG_TILE_CANDLE, 0};
    if (code == '=' || code == '_')
        return gg_tile_of('-');
    if (code == '@' || (tile.kind == GG_TILE_LETTER && gg_glyph_in_list(map->glyphs, glyph)))
        return gg_tile_of('.');
    return tile;
}

/* Spaces start as GG_CELL_OUTSIDE. gg_room_find_floor decides later which spaces are floor. */
static gg_cell cell_of_tile(gg_tile tile)
{
    static const uint8_t mirrors[] = {[GG_CELL_SLASH] = GG_ARMS_SLASH,
                                      [GG_CELL_BACKSLASH] = GG_ARMS_BACKSLASH,
                                      [GG_CELL_VERTICAL] = GG_ARMS_VERTICAL,
                                      [GG_CELL_HORIZONTAL] = GG_ARMS_HORIZONTAL};
    for (gg_cell cell = GG_CELL_SLASH; tile.arms && cell <= GG_CELL_HORIZONTAL; cell++)
        if ((tile.arms & ~mirrors[cell]) == 0)
            return cell;
    if (tile.kind == GG_TILE_BLANK)
        return GG_CELL_OUTSIDE;
    if (tile.kind == GG_TILE_FLOOR)
        return GG_CELL_FLOOR;
    return tile.kind == GG_TILE_CANDLE ? GG_CELL_CANDLE : GG_CELL_SOLID;
}

static gg_status assign_tiles(const gg_map *map, gg_result *result)
{
    GG_TRY(gg_result_allocate_tiles(result));
    for (size_t symbol = 0; symbol < result->grid.glyph_count; symbol++) {
        uint32_t code = result->grid.glyphs[symbol].code;
        bool is_moving_ai = result->grid.text.is_moving_ai && code != '@' && code != 'C';
        result->terrain.tiles[symbol] = room_tile(map, is_moving_ai, &result->grid.glyphs[symbol]);
    }
    return GG_OK;
}

static gg_status refuse_character(const gg_map *map, const gg_result *result, gg_point first,
                                  gg_report *report)
{
    const gg_grid *grid = &result->grid;
    char unknown[320] = "";
    GG_EACH_POINT (at, grid->bounds) {
        gg_symbol symbol = *gg_grid_cell(grid, at);
        uint32_t code = grid->glyphs[symbol].code;
        if (result->terrain.tiles[symbol].kind == GG_TILE_LETTER &&
            strlen(unknown) + sizeof(gg_utf8) < sizeof unknown && !gg_utf8_contains(unknown, code))
            gg_append(unknown, sizeof unknown, "%s", gg_utf8_encode(code).text);
    }
    const gg_glyph *glyph = &grid->glyphs[*gg_grid_cell(grid, first)];
    gg_place place = gg_grid_place(grid, first);
    gg_line top = gg_first_line(&grid->text);
    gg_quote start = gg_quote_line(&grid->text, &top);
    if (first.y == 0 && grid->bounds.height > 1 && gg_is_digit((unsigned char)start.text[0]) &&
        !start.text[strspn(start.text, "0123456789 ,x")])
        return GG_FAIL(report, GG_BAD_INPUT, &place,
                       "this line is numbers, such as the room's size; skip it with --lines %d-",
                       top.number + 1);
    char code[16] = "";
    if (glyph->code >= GG_ASCII_SYMBOLS)
        gg_append(code, sizeof code, " (U+%04X)", (unsigned)glyph->code);
    return GG_FAIL(report, GG_BAD_INPUT, &place,
                   "'%s'%s is not a room character%s; try --wall %s or --floor %s, "
                   "or choose the room with --lines",
                   glyph->text, code, glyph->code == 'c' ? " (a candle is 'C')" : "",
                   gg_quote_with(map->walls, unknown).text,
                   gg_quote_with(map->floors, unknown).text);
}

static gg_status build_room(const gg_map *map, gg_lit_room *lit, gg_report *report)
{
    gg_result *result = &lit->result;
    const gg_grid *grid = &result->grid;
    uint8_t *cell_of_symbol = NULL;
    GG_TRY(GG_ALLOCATE(&result->pool, cell_of_symbol, grid->glyph_count));
    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++)
        cell_of_symbol[symbol] = (uint8_t)cell_of_tile(result->terrain.tiles[symbol]);
    GG_TRY(gg_room_new(grid->bounds.width, grid->bounds.height, NULL, &lit->room));
    uint8_t *cell = lit->room->cells;
    GG_EACH_POINT (at, grid->bounds) {
        gg_symbol symbol = *gg_grid_cell(grid, at);
        if (result->terrain.tiles[symbol].kind == GG_TILE_LETTER)
            return refuse_character(map, result, at, report);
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

static bool allows_candle(const gg_room *room, bool is_random, gg_point at)
{
    /* The user cannot know where a random room's mirrors will be, so a candle may replace any cell
     * inside the outer wall. */
    if (is_random)
        return gg_rect_contains(gg_rect_expand(room->bounds, -1), at);
    gg_cell cell = gg_cell_at(room, at);
    if (cell != GG_CELL_OUTSIDE)
        return gg_is_open(cell);
    /* Allow a space that has something drawn to its left and right, or above and below it. Such a
     * space is floor even if the wall has a gap. */
    return (meets_drawing(room, at, GG_W) && meets_drawing(room, at, GG_E)) ||
           (meets_drawing(room, at, GG_N) && meets_drawing(room, at, GG_S));
}

static gg_status check_candle(const gg_lit_room *lit, bool is_random, gg_point at,
                              gg_report *report)
{
    const gg_grid *grid = &lit->result.grid;
    GG_TRY(gg_check_on_grid(grid, "candle", at, report));
    if (allows_candle(lit->room, is_random, at))
        return GG_OK;
    gg_place place = is_random ? (gg_place){0} : gg_grid_place(grid, at);
    place.options = "candle";
    return GG_FAIL(
        report, GG_BAD_INPUT, &place,
        "--candle %d,%d is %s; choose a floor cell, counting from 0,0 at the top left", at.x, at.y,
        gg_cell_at(lit->room, at) == GG_CELL_OUTSIDE ? "outside the room" : "on a wall or mirror");
}

static gg_status place_candles(const gg_request *request, const gg_room_options *options,
                               gg_lit_room *lit, gg_report *report)
{
    const gg_grid *grid = &lit->result.grid;
    bool is_random = options->random_size[0] != 0;
    for (size_t i = 0; i < options->candles.count; i++) {
        const gg_candle *candle = &options->candles.items[i];
        if (check_candle(lit, is_random, candle->cell, report) != GG_OK) {
            gg_move_message(&report->error, candle->position);
            return GG_BAD_INPUT;
        }
    }
    GG_TRY(gg_describe_candles(&options->candles, request->is_tweened, lit));
    /* Place the candles only after all are checked. Otherwise meets_drawing would mistake an
     * earlier candle for a wall. */
    for (size_t i = 0; i < options->candles.count; i++) {
        gg_point at = options->candles.items[i].cell;
        gg_room_set_cell(lit->room, at, GG_CELL_CANDLE);
        *gg_grid_cell(grid, at) = 'C';
    }
    return GG_OK;
}

static bool is_unknown(const void *map, uint32_t code)
{
    return room_tile(map, false, &(gg_glyph){.code = code}).kind == GG_TILE_LETTER;
}

/* Some work has a lower limit than a room has. Making a huge room takes seconds, so this comes
 * first. */
static gg_status check_size(const gg_request *request, const gg_room_options *options,
                            gg_point size, gg_report *report)
{
    const struct {
        bool applies;
        const char *work;
        int most;
    } limits[] = {
        {options->search.kind != GG_NO_SEARCH, "--solve", GG_MAX_SEARCHED_CELLS},
        {options->measure == GG_GAIN && (request->wants & GG_WANTS_FIELD), "--measure gain",
         GG_MAX_SEARCHED_CELLS},
        {options->layout >= GG_OPTICS || (request->wants & GG_WANTS_OPTICS),
         "glass or curved mirrors", GG_MAX_OPTICS_CELLS},
    };
    int64_t cells = (int64_t)size.x * size.y;
    for (size_t i = 0; i < GG_COUNT(limits); i++)
        if (limits[i].applies && cells > limits[i].most)
            return GG_FAIL(report, GG_TOO_LARGE, GG_AT_OPTION("random puzzle"),
                           "a room of %" PRId64 " cells is too large for %s; %d would fit", cells,
                           limits[i].work, limits[i].most);
    return GG_OK;
}

gg_status gg_read_room(const gg_request *request, const gg_room_options *options, gg_lit_room *lit,
                       gg_report *report)
{
    const gg_map *map = gg_values_of(request->options, &gg_map_group);
    gg_result *result = &lit->result;
    gg_grid *grid = &result->grid;
    gg_text text;
    GG_TRY(gg_open_map(request, GG_TILDES_FENCE, result, &text, report));
    gg_skip_moving_ai_header(&text);
    if (!text.is_moving_ai)
        gg_skip_title_lines(&text, is_unknown, map, report);
    gg_transcribe_lines(result, &text);
    GG_TRY(gg_grid_read(grid, &result->pool, &text, false, report));
    GG_TRY(
        check_size(request, options, (gg_point){grid->bounds.width, grid->bounds.height}, report));
    gg_rewrite_moving_ai_walls(map, grid);
    GG_TRY(assign_tiles(map, result));
    if (result->terrain.tiles['c'].kind == GG_TILE_LETTER && options->candles.count == 0 &&
        gg_grid_count(grid, 'c') == 1 &&
        (result->terrain.tiles['C'].kind != GG_TILE_CANDLE || gg_grid_count(grid, 'C') == 0))
        result->terrain.tiles['c'].kind = GG_TILE_CANDLE;
    GG_TRY(build_room(map, lit, report));
    GG_TRY(place_candles(request, options, lit, report));

    bool has_candle = memchr(lit->room->cells, GG_CELL_CANDLE, (size_t)gg_rect_area(grid->bounds));
    bool searches = options->search.kind != GG_NO_SEARCH;
    if (!has_candle &&
        (options->search.kind == GG_MOVE_CANDLES || (!searches && options->measure != GG_GAIN)))
        return GG_FAIL(report, GG_BAD_INPUT, GG_AT(gg_place_of_text(&text)),
                       "the room has no candle; draw a 'C', or place one with --candle X,Y");
    gg_opening opening;
    GG_TRY(gg_room_find_floor(lit->room, searches || !has_candle, &opening));
    if (opening.is_open && (searches || !has_candle))
        return GG_FAIL(report, GG_BAD_INPUT, GG_AT(gg_grid_place(grid, opening.gap)),
                       "the wall is open at %d,%d, so the floor would depend on where the candles "
                       "stand; close it, or draw the floor as dots",
                       opening.gap.x, opening.gap.y);
    if (opening.pocket.x != GG_UNSET)
        gg_warn(report, GG_AT(gg_grid_place(grid, opening.pocket)),
                "the spaces at %d,%d are open to the outside, so they are not floor; if they "
                "should be, close the wall",
                opening.pocket.x, opening.pocket.y);
    if (opening.is_open)
        gg_note(report, GG_AT(gg_grid_place(grid, opening.gap)),
                "the wall is open at %d,%d, so only spaces between drawn characters are floor",
                opening.gap.x, opening.gap.y);
    return GG_OK;
}

int gg_layout_of(const gg_room_options *options, uint64_t seed)
{
    bool seed_picks = options->random_size[0] == GG_UNSET && options->candle_count == 0 &&
                      options->mirror_density < 0;
    if (options->layout != GG_UNSET)
        return options->layout;
    return seed_picks ? gg_layout_from_seed(seed) : GG_SCATTER;
}

/* A solid cell is '+' where it is a corner of an outer wall made of lines, and '#' elsewhere. */
void gg_room_to_grid(const gg_room *room, gg_symbol floor_symbol, gg_grid *grid)
{
    gg_rect floor = gg_rect_expand(room->bounds, -1);
    bool has_lines = gg_cell_at(room, (gg_point){1, 0}) != GG_CELL_SOLID;
    GG_EACH_POINT (at, room->bounds) {
        const char *symbols = has_lines && !gg_rect_contains(floor, at) ? "  /\\|-+C" : "  /\\|-#C";
        *gg_grid_cell(grid, at) = gg_cell_at(room, at) == GG_CELL_FLOOR
                                      ? floor_symbol
                                      : (gg_symbol)symbols[gg_cell_at(room, at)];
    }
}

/* Gives a room that a seed has made its grid and tiles, and the candles of --candle. */
static gg_status finish_made_room(const gg_request *request, const gg_room_options *options,
                                  gg_symbol floor_symbol, gg_lit_room *lit, gg_report *report)
{
    gg_result *result = &lit->result;
    result->used_chance = true;
    GG_TRY(gg_grid_allocate(&result->grid, &result->pool, lit->room->bounds.width,
                            lit->room->bounds.height));
    gg_room_to_grid(lit->room, floor_symbol, &result->grid);
    GG_TRY(assign_tiles(&(gg_map){0}, result));
    return place_candles(request, options, lit, report);
}

gg_status gg_make_puzzle_room(const gg_request *request, const gg_room_options *options,
                              gg_lit_room *lit, gg_report *report)
{
    gg_point size = gg_puzzle_size(options->level);
    GG_TRY(gg_room_new(size.x, size.y, NULL, &lit->room));
    lit->puzzle = gg_make_puzzle(lit->room, options->level, request->seed);
    lit->result.chance_made = "puzzle";
    gg_append(lit->result.title, sizeof lit->result.title, "%d candles", lit->puzzle.count);
    if (!request->is_game)
        gg_note(report, GG_AT_OPTION("puzzle"),
                "light every cell with %d candles; there is exactly one way", lit->puzzle.count);
    return finish_made_room(request, options, '.', lit, report);
}

/* An empty room is for placing things by hand, so its size depends on neither seed nor canvas. The
 * floor is 32 by 18, from 1,1. */
static const gg_point empty_size = {34, 20};

gg_status gg_make_random_room(const gg_request *request, const gg_room_options *options,
                              gg_lit_room *lit, gg_report *report)
{
    gg_result *result = &lit->result;
    int layout = gg_layout_of(options, request->seed);
    gg_point size = {options->random_size[0], options->random_size[1]};
    if (size.x == GG_UNSET && layout == GG_EMPTY) {
        size = empty_size;
    } else if (size.x == GG_UNSET) {
        size = request->screen.x > 0
                   ? (gg_point){gg_max(request->screen.x, 3), gg_max(request->screen.y, 3)}
                   : gg_room_size_from_seed(request->seed, layout, request->aspect);
        char *chosen = result->chosen_options;
        const size_t room = sizeof result->chosen_options;
        gg_append(chosen, room, "--random %dx%d --layout %s ", size.x, size.y,
                  gg_layout_name((size_t)layout));
        if (options->candle_count > 0)
            gg_append(chosen, room, "--candle-count %d ", options->candle_count);
        if (options->mirror_density >= 0)
            gg_append(chosen, room, "--mirror-density %s ",
                      gg_format_real(options->mirror_density, 15).text);
    }
    GG_TRY(gg_check_grid_size(report, NULL, size.x, size.y));
    GG_TRY(check_size(request, options, size, report));
    int floor = (size.x - 2) * (size.y - 2);
    if (options->candle_count > floor)
        return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION("candle-count"),
                       "--candle-count %d is too many for a %dx%d room; %d would fit",
                       options->candle_count, size.x, size.y, floor);
    GG_TRY(gg_room_new(size.x, size.y, NULL, &lit->room));
    if (layout == GG_SCATTER)
        gg_scatter_room(lit->room, (gg_scatter_options){options->candle_count,
                                                        options->mirror_density, request->seed});
    else
        gg_lay_out_room(lit->room, layout, request->seed);
    if (layout == GG_WORDS)
        GG_TRY(gg_compose_poster(request, lit, report));
    else if (layout >= GG_OPTICS && layout != GG_EMPTY)
        GG_TRY(gg_compose_optics(lit->room->bounds,
                                 layout == GG_OPTICS ? GG_UNSET : layout - GG_FIRST_KIND,
                                 request->seed, &result->pool, &lit->composition));
    for (size_t i = 0; i < lit->composition.candles.count; i++)
        gg_room_set_cell(lit->room, lit->composition.candles.items[i].cell, GG_CELL_CANDLE);
    GG_TRY(finish_made_room(request, options, ' ', lit, report));
    result->chance_made = "room";
    result->used_chance = layout != GG_EMPTY;
    return GG_OK;
}
