/* --candle X,Y=WORDS: reading it, writing it, and finding what it said of a cell. */
#include "command/room/room.h"

#include "base/number.h"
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

/* Takes one word, up to a comma. A colour is left in `colour`. */
static gg_status take_word(const char **text, gg_candle *candle, char colour[64],
                           const char **fault)
{
    *text += strspn(*text, " ");
    for (size_t i = 0; i < GG_COUNT(words); i++) {
        if (!gg_take_word(text, words[i].name))
            continue;
        double *number = number_of(candle, i);
        bool is_valid =
            gg_take_real(text, number) && *number >= words[i].least && *number <= words[i].most;
        *fault = is_valid ? NULL : words[i].expected;
        *text += strspn(*text, " ");
        return gg_valid_if(is_valid);
    }
    int length = (int)strcspn(*text, ",");
    if (colour[0] || length >= 64)
        return GG_BAD_USAGE;
    int kept = length;
    while (kept > 0 && (*text)[kept - 1] == ' ')
        kept--;
    gg_append(colour, 64, "%.*s", kept, *text);
    *text += length;
    return gg_valid_if(gg_parse_palette(colour, false, &(gg_palette){.count = 0}));
}

static gg_status read_candle(const char *text, gg_candle *candle, char colour[64],
                             const char **fault)
{
    gg_vector at;
    if (!take_coordinate(&text, &at.x) || !gg_take_word(&text, ",") ||
        !take_coordinate(&text, &at.y))
        return GG_BAD_USAGE;
    *candle = gg_candle_at(at);
    for (const char *before = "="; gg_take_word(&text, before); before = ",")
        GG_TRY(take_word(&text, candle, colour, fault));
    return gg_valid_if(!*text);
}

GG_PARSER(parse_candle)
{
    gg_candles *candles = field;
    gg_candle candle;
    char colour[64] = "";
    GG_TRY(read_candle(text, &candle, colour, &(const char *){NULL}));
    candle.position = statement->position;
    if (colour[0] && !(candle.colour = gg_pool_copy(pool, colour, strlen(colour))))
        return GG_NO_MEMORY;
    return GG_APPEND(pool, candles->items, candles->count, candles->capacity, candle);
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
    return gg_pool_copy(pool, written, strlen(written));
}

const gg_value_kind gg_candle_value = {
    parse_candle,
    .expected =
        "a column and a row from 0, such as 4,2 or 4,2=amber or 4,2=white,power:2,aim:-19,fan:1",
    .diagnose = diagnose_candle, .without_colour = without_colour};

void gg_write_candle(gg_candle candle, const char *colour, char *text, size_t size)
{
    gg_append(text, size, "%s,%s%s%s", gg_format_real(candle.at.x, GG_EXACT_DIGITS).text,
              gg_format_real(candle.at.y, GG_EXACT_DIGITS).text, *colour ? "=" : "", colour);
    for (size_t i = 0; i < GG_COUNT(words); i++)
        if (!isnan(*number_of(&candle, i)))
            gg_append(text, size, "%s%s%s", strchr(text, '=') ? "," : "=", words[i].name,
                      gg_format_real(*number_of(&candle, i), GG_EXACT_DIGITS).text);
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
    kept->turn = gg_max(kept->turn, later.turn);
    if (later.colour) {
        kept->colour = later.colour;
        kept->is_by_seed = later.is_by_seed;
    }
    for (size_t i = 0; i < GG_COUNT(words); i++)
        if (!isnan(*number_of(&later, i)))
            *number_of(kept, i) = *number_of(&later, i);
}

gg_status gg_describe_candles(const gg_candles *given, gg_lit_room *lit)
{
    const gg_candles *lists[] = {&lit->composition.candles, given};
    gg_candles *kept = &lit->described;
    for (size_t list = 0; list < GG_COUNT(lists); list++)
        for (size_t i = 0; i < lists[list]->count; i++)
            GG_TRY(GG_APPEND(&lit->result.pool, kept->items, kept->count, kept->capacity,
                             gg_candle_at(lists[list]->items[i].at)));
    if (kept->count == 0)
        return GG_OK;
    /* A cell may be listed twice, but a search always finds the same one of its entries. */
    qsort(kept->items, kept->count, sizeof *kept->items, compare_cells);
    for (size_t list = 0; list < GG_COUNT(lists); list++)
        for (size_t i = 0; i < lists[list]->count; i++)
            merge(find(kept, lists[list]->items[i].cell), lists[list]->items[i]);
    /* The result outlives the options. */
    for (gg_candle *candle = kept->items; candle < kept->items + kept->count; candle++)
        if (candle->colour && !(candle->colour = gg_pool_copy(&lit->result.pool, candle->colour,
                                                              strlen(candle->colour))))
            return GG_NO_MEMORY;
    return GG_OK;
}

gg_candle gg_find_candle(const gg_result *result, gg_point cell)
{
    const gg_candle *found = find(&gg_as_room(result)->described, cell);
    return found ? *found : gg_candle_at((gg_vector){cell.x, cell.y});
}

const char *gg_candle_colour(const gg_result *result, gg_point cell, bool has_palette)
{
    gg_candle candle = gg_find_candle(result, cell);
    return candle.is_by_seed && has_palette ? NULL : candle.colour;
}
