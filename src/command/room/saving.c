/* Spells out a random or played room for a saved figure: its grid, its candles and its framing. */
#include "command/room/room.h"

#include "base/limits.h"
#include "base/text/number.h"
#include "command/plain_text.h"
#include "solve/room/layouts.h"

static bool meets_wall(const gg_room *room, gg_point at, gg_heading heading)
{
    while (gg_rect_contains(room->bounds, at) && gg_is_open(gg_cell_at(room, at)))
        at = gg_step(at, heading);
    return gg_rect_contains(room->bounds, at) && gg_cell_at(room, at) != GG_CELL_OUTSIDE;
}

/* Whether a space in this cell would still be floor that --candle accepts. At the edge of an open
 * room it would be trimmed away. */
static bool is_between_walls(const gg_room *room, gg_point at)
{
    return meets_wall(room, at, GG_W) && meets_wall(room, at, GG_E);
}

/* Writes the grid with no marks of darkness. If `lists_candles`, they leave the grid too. */
static gg_status write_grid(const gg_lit_room *lit, bool lists_candles, gg_saving *saving)
{
    const gg_room *room = lit->room;
    gg_result bare = lit->result;
    bool has_header = bare.grid.text.is_moving_ai; /* which gave letters their meaning as floor */
    gg_symbol floor = has_header || gg_grid_count(&bare.grid, '.') > 0 ? '.' : ' ';
    GG_TRY(GG_ALLOCATE(saving->pool, bare.grid.cells, gg_rect_area(room->bounds)));
    GG_EACH_POINT (at, room->bounds) {
        gg_cell cell = gg_cell_at(room, at);
        size_t index = gg_rect_index(room->bounds, at);
        gg_symbol symbol = (lit->drawn ? lit->drawn : lit->result.grid.cells)[index];
        if (cell == GG_CELL_CANDLE)
            symbol = lists_candles && (floor == '.' || is_between_walls(room, at)) ? floor : 'C';
        else if (cell == GG_CELL_FLOOR && (!lit->drawn || has_header))
            symbol = floor;
        bare.grid.cells[index] = symbol;
    }
    gg_buffer text = {.pool = saving->pool};
    gg_sink *sink = gg_sink_new(saving->pool, gg_buffer_write, &text);
    bool is_written = sink && gg_write_plain_text(&bare, room->bounds, sink, NULL) == GG_OK &&
                      gg_sink_flush(sink) == GG_OK;
    return is_written ? saving->set(saving, "input", text.text) : GG_NO_MEMORY;
}

static gg_status list_candles(const gg_lit_room *lit, size_t count, gg_saving *saving)
{
    const char **names = NULL;
    GG_TRY(saving->name_colours(saving, count, &names));
    GG_EACH_POINT (at, lit->room->bounds) {
        char value[256] = "";
        if (gg_cell_at(lit->room, at) != GG_CELL_CANDLE)
            continue;
        gg_write_candle(gg_find_candle(&lit->result, at), *names++, value, sizeof value);
        GG_TRY(saving->set(saving, "candle", value));
    }
    return GG_OK;
}

static gg_status list_elements(const gg_composition *composition, gg_saving *saving)
{
    const gg_elements *elements = &composition->elements;
    for (size_t i = 0; i < elements->count; i++) {
        gg_buffer text = {.pool = saving->pool};
        gg_write_shape(&elements->items[i], &text);
        GG_TRY(gg_buffer_status(&text));
        GG_TRY(saving->set(saving, elements->items[i].is_glass ? "glass" : "mirror", text.text));
    }
    if (composition->exposure != 0)
        GG_TRY(saving->set_default(saving, "exposure",
                                   gg_format_real(composition->exposure, 15).text));
    if (composition->dispersion == 1)
        return GG_OK;
    return saving->set_default(saving, "dispersion",
                               gg_format_real(composition->dispersion, 15).text);
}

static gg_status fix_size(const gg_room_options *options, const gg_result *result,
                          gg_saving *saving)
{
    char size[32] = "";
    gg_append(size, sizeof size, "%dx%d", result->grid.bounds.width, result->grid.bounds.height);
    GG_TRY(saving->set(saving, "random", size));
    return saving->set(saving, "layout",
                       gg_layout_name((size_t)gg_layout_of(options, result->seed)));
}

gg_status gg_spell_out_room(const gg_request *request, const gg_result *result, gg_saving *saving)
{
    static const char *const spent[] = {"candle",         "random", "layout",    "candle-count",
                                        "mirror-density", "seed",   "separator", "lines",
                                        "encoding",       "keys",   "solve",     "puzzle"};
    const gg_room_options *options = gg_values_of(request->options, &gg_room_group);
    const gg_lit_room *lit = gg_as_room(result);
    size_t candles = (size_t)gg_count_cells(lit->room, GG_CELL_CANDLE);
    if (request->is_game && lit->puzzle.count > 0) {
        GG_TRY(saving->set_default(saving, "view", "board"));
        GG_TRY(saving->set_default(saving, "title", result->title));
        if (candles == 0) /* a grid with no candle could not be drawn again */
            return saving->set(saving, "seed", gg_format_integer((int64_t)result->seed).text);
    }
    bool lists_candles = candles <= GG_MAX_LISTED_CANDLES;
    /* A random room with too many candles to list keeps its seed, which keeps their colours. So
     * does one that is searched, whose new candles are marked, and a keyframe, whose candles must
     * stay in their order. */
    bool keeps_seed = !lists_candles || lit->is_searched || saving->is_list || request->is_tweened;
    bool writes_grid =
        request->is_game || (saving->saves_figure && options->random_size[0] &&
                             (result->used_chance || saving->needs_grid) && !keeps_seed);
    bool fixes_size = saving->is_reshaped && saving->artwork.fits_canvas && !saving->is_list;
    if (saving->covers && (writes_grid || fixes_size))
        GG_TRY(saving->set_default(saving, "fit", "cover"));
    /* A grid is not bare by default. A random room is, but may follow a panel that says no-bare. */
    if (saving->artwork.is_bare && (writes_grid || saving->saves_figure))
        GG_TRY(saving->set_default(saving, "bare", ""));

    if (!writes_grid)
        return fixes_size ? fix_size(options, result, saving) : GG_OK;
    bool keeps_candles = saving->needs_grid && !result->used_chance; /* all are the user's own */
    for (size_t i = keeps_candles; i < GG_COUNT(spent); i++)
        GG_TRY(saving->set(saving, spent[i], NULL));

    if (request->words)
        GG_TRY(saving->set(saving, "text", NULL));
    GG_TRY(write_grid(lit, lists_candles, saving));
    GG_TRY(lists_candles && !keeps_candles ? list_candles(lit, candles, saving) : GG_OK);
    return list_elements(&lit->composition, saving);
}
