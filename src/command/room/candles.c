/* --candle X,Y=WORDS: reading it, writing it, and finding what it said of a cell. */
#include "command/room/room.h"

#include "base/text/number.h"
#include "option/template.h"
#include "scene/palette.h"

#include <stdlib.h>
#include <string.h>

/* clang-format off */
static const struct {
    const char *name;
    size_t member;
    double least, most;
    const char *expected;
} words[] = {
    {"power:", offsetof(gg_candle, power), 0.001, 1000, "a candle whose power is from 0.001 to 1000"},
    {"aim:", offsetof(gg_candle, aim), -3600, 3600, "a candle whose aim is from -3600 to 3600 degrees"},
    {"fan:", offsetof(gg_candle, fan), 0.01, 360, "a candle whose fan is from 0.01 to 360 degrees"},
    {"width:", offsetof(gg_candle, width), 0.001, 1000, "a candle whose width is from 0.001 to 1000 cells"},
};
/* clang-format on */

static double *number_of(gg_candle *candle, size_t word)
{
    return (double *)((char *)candle + words[word].member);
}

static bool take_coordinate(const char **text, double *value)
{
    *text += strspn(*text, " ");
    bool is_valid = gg_take_real(text, value) && *value >= 0 && *value <= GG_LARGEST_OPTION;
    *text += strspn(*text, " ");
    return is_valid;
}

/* A colour is left in `colour`. */
static gg_status read_word(const char *word, gg_candle *candle, char colour[64], const char **fault)
{
    for (size_t i = 0; i < GG_COUNT(words); i++) {
        if (!gg_take_word(&word, words[i].name))
            continue;
        double *number = number_of(candle, i);
        bool is_valid =
            gg_take_real(&word, number) && *number >= words[i].least && *number <= words[i].most;
        *fault = is_valid ? NULL : words[i].expected;
        return gg_valid_if(is_valid && !*word);
    }
    if (gg_is_word(word, "hidden")) {
        candle->is_hidden = true;
        return GG_OK;
    }
    bool is_first = !colour[0];
    (void)snprintf(colour, 64, "%s", word);
    return gg_valid_if(is_first && gg_parse_palette(word, false, &(gg_palette){.count = 0}));
}

static gg_status read_candle(const char *text, gg_candle *candle, char colour[64],
                             const char **fault)
{
    gg_vector at;
    if (!take_coordinate(&text, &at.x) || !gg_take_word(&text, ",") ||
        !take_coordinate(&text, &at.y))
        return GG_BAD_USAGE;
    *candle = gg_candle_at(at);
    if (!gg_take_word(&text, "="))
        return gg_valid_if(!*text);
    do {
        char word[64];
        GG_TRY(gg_valid_if(gg_take_item(&text, word, sizeof word)));
        GG_TRY(read_word(word, candle, colour, fault));
    } while (*text);
    bool has_both = !isnan(candle->fan) && !isnan(candle->width);
    *fault = has_both ? "a candle with a fan or a width, and not both" : NULL;
    return gg_valid_if(!has_both);
}

GG_PARSER(parse_candle)
{
    gg_candles *candles = field;
    gg_candle candle;
    char colour[64] = "";
    GG_TRY(read_candle(text, &candle, colour, &(const char *){NULL}));
    candle.position = statement->position;
    if (colour[0] && !(candle.colour = gg_pool_string(pool, colour)))
        return GG_NO_MEMORY;
    return GG_PUSH(pool, candles, candle);
}

static const char *diagnose_candle(const char *text)
{
    const char *fault = NULL;
    read_candle(text, &(gg_candle){.colour = NULL}, (char[64]){""}, &fault);
    return fault;
}

static const char *without_colour(const char *text, gg_pool *pool)
{
    gg_candle candle;
    char written[256] = "";
    if (read_candle(text, &candle, (char[64]){""}, &(const char *){NULL}) != GG_OK)
        return text;
    gg_write_candle(candle, "", written, sizeof written);
    return gg_pool_string(pool, written);
}

static gg_status make_template(const gg_statement *statement, gg_buffer *text)
{
    gg_candle candle;
    char colour[64] = "";
    GG_TRY(read_candle(statement->value, &candle, colour, &(const char *){NULL}));
    candle.power = isnan(candle.power) ? 1 : candle.power;
    if (gg_is_aimed(&candle)) {
        candle.aim = isnan(candle.aim) ? 0 : candle.aim;
        candle.fan = isnan(candle.fan) && isnan(candle.width) ? GG_USUAL_FAN : candle.fan;
    }
    char written[256] = "";
    gg_write_candle(candle, "", written, sizeof written);
    gg_buffer_add(text, written);
    if (colour[0]) {
        gg_buffer_add(text, ",");
        gg_add_marked(text, GG_COLOUR_TEXT, colour);
    }
    return GG_OK;
}

const gg_value_kind gg_candle_value = {
    parse_candle,
    .expected =
        "a column and a row from 0, such as 4,2 or 4,2=amber or 4,2=white,power:2,aim:-19,fan:1",
    .diagnose = diagnose_candle, .make_template = make_template, .without_colour = without_colour};

void gg_write_candle(gg_candle candle, const char *colour, char *text, size_t size)
{
    gg_append(text, size, "%s,%s%s%s", gg_format_real(candle.at.x, GG_EXACT_DIGITS).text,
              gg_format_real(candle.at.y, GG_EXACT_DIGITS).text, *colour ? "=" : "", colour);
    for (size_t i = 0; i < GG_COUNT(words); i++)
        if (!isnan(*number_of(&candle, i)))
            gg_append(text, size, "%s%s%s", strchr(text, '=') ? "," : "=", words[i].name,
                      gg_format_real(*number_of(&candle, i), GG_EXACT_DIGITS).text);
    if (candle.is_hidden)
        gg_append(text, size, "%shidden", strchr(text, '=') ? "," : "=");
}

static int compare_cells(const void *first, const void *second)
{
    gg_point a = ((const gg_candle *)first)->cell;
    gg_point b = ((const gg_candle *)second)->cell;
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

static gg_candle *find(const gg_candles *candles, gg_point cell)
{
    return candles->count == 0 ? NULL
                               : bsearch(&(gg_candle){.cell = cell}, candles->items, candles->count,
                                         sizeof *candles->items, compare_cells);
}

static void merge(gg_candle *kept, gg_candle later)
{
    kept->at = later.at;
    kept->is_hidden |= later.is_hidden;
    kept->fan = isnan(later.width) ? kept->fan : NAN;
    kept->width = isnan(later.fan) ? kept->width : NAN;
    kept->turn = gg_max(kept->turn, later.turn);
    if (later.colour) {
        kept->colour = later.colour;
        kept->is_by_seed = later.is_by_seed;
    }
    for (size_t i = 0; i < GG_COUNT(words); i++)
        if (!isnan(*number_of(&later, i)))
            *number_of(kept, i) = *number_of(&later, i);
}

/* The result outlives the options. */
static gg_status keep_colours(const gg_candles *candles, gg_pool *pool)
{
    for (size_t i = 0; i < candles->count; i++) {
        const char **colour = &candles->items[i].colour;
        if (*colour && !(*colour = gg_pool_string(pool, *colour)))
            return GG_NO_MEMORY;
    }
    return GG_OK;
}

gg_status gg_describe_candles(const gg_candles *given, bool is_tweened, gg_lit_room *lit)
{
    const gg_candles *lists[] = {&lit->composition.candles, given};
    gg_candles *kept = &lit->described;
    gg_candles *moving = &lit->moving;
    gg_pool *pool = &lit->result.pool;
    for (size_t list = 0; list < GG_COUNT(lists); list++) {
        for (size_t i = 0; i < lists[list]->count; i++) {
            gg_point cell = lists[list]->items[i].cell;
            GG_TRY(GG_PUSH(pool, kept, gg_candle_at((gg_vector){cell.x, cell.y})));
        }
    }
    if (kept->count == 0)
        return GG_OK;
    /* A cell may be listed twice, but a search always finds the same one of its entries. */
    qsort(kept->items, kept->count, sizeof *kept->items, compare_cells);
    for (size_t list = 0; list < GG_COUNT(lists); list++) {
        for (size_t i = 0; i < lists[list]->count; i++) {
            gg_candle candle = lists[list]->items[i];
            gg_candle *entry = find(kept, candle.cell);
            /* A keyframe's candle is one of its own, unless it stands exactly on one that the room
             * has. If it only passes through that one's cell, it must leave that one as it is. */
            bool is_taken = gg_cell_at(lit->room, candle.cell) == GG_CELL_CANDLE;
            bool moves = is_tweened && lists[list] == given &&
                         !(is_taken && gg_distance(entry->at, candle.at) == 0);
            candle.turn = moves ? (int)i : candle.turn;
            if (moves)
                GG_TRY(GG_PUSH(pool, moving, candle));
            if (!moves || !is_taken)
                merge(entry, candle);
            entry->is_moving |= moves && !is_taken;
        }
    }
    GG_TRY(keep_colours(moving, pool));
    return keep_colours(kept, pool);
}

gg_candle gg_find_candle(const gg_result *result, gg_point cell)
{
    const gg_candle *found = find(&gg_as_room(result)->described, cell);
    return found ? *found : gg_candle_at((gg_vector){cell.x, cell.y});
}
