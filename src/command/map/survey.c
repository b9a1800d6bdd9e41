/* Looks at the start of a table before it is planned, to choose its view and to measure it. */
#include "command/map/table.h"

#include "base/text/number.h"
#include "command/reading.h"
#include "grid/split.h"
#include "grid/table/entry.h"

/* Most inputs are maps, which get only a glance. */
enum { GLANCED_BYTES = 1 << 10, SAMPLED_BYTES = 1 << 16, LONGEST_SAMPLE = 1 << 20 };

/* The whole lines among the first bytes. In UTF-16, a line's end has a second byte. */
static gg_source sample_of(gg_source source, size_t size)
{
    size_t most = size * (LONGEST_SAMPLE / SAMPLED_BYTES);
    while (size < source.size && size < most && source.bytes[size - 1] != '\n')
        size++;
    if (size < source.size)
        source.size = size + (source.bytes[size] == 0 && size % 2 == 1);
    return source;
}

static gg_status read_sample(const gg_request *request, size_t size, bool keeps_words,
                             gg_pool *pool, gg_table *table)
{
    gg_report silent = {.drops_notes = true};
    gg_reading reading = *(const gg_reading *)gg_values_of(request->options, &gg_reading_group);
    reading.is_table = reading.is_replayed = true;
    gg_source source = reading.lines[0] > 0 ? request->input : sample_of(request->input, size);
    if (request->is_split) {
        gg_sources pieces;
        GG_TRY(gg_split_source(source, reading, 1, pool, &pieces, &silent));
        source = pieces.items[0];
        reading.lines[0] = 0;
    }
    gg_text text;
    GG_TRY(gg_text_open(source, reading, pool, &text, &silent));
    gg_table_options options = {.form = gg_table_form_of(request), .keeps_words = keeps_words};
    return gg_read_table(&text, options, pool, table, &silent);
}

/* What the cells of a table hold. Its first row and column may be names, so words count only in the
 * others. */
typedef struct contents {
    int filled, numbers, words;
    bool has_codes;
} contents;

/* Digits such as 0010, or those of a long id, would not all survive as a number. */
static bool is_code(const char *text)
{
    enum { MOST_EXACT_DIGITS = 15 };
    size_t digits = strspn(text, "0123456789");
    return (digits > 1 && text[0] == '0') || (digits > MOST_EXACT_DIGITS && !text[digits]);
}

static contents contents_of(const gg_table *table, const gg_table *numbers)
{
    contents found = {.filled = 0};
    bool may_have_side =
        !table->row_names && (numbers ? numbers->row_names != NULL : table->bounds.width > 1);
    bool may_have_top = !table->column_names &&
                        (numbers ? numbers->column_names != NULL : table->bounds.height > 1);
    GG_EACH_POINT (at, table->bounds) {
        const char *text = table->words[gg_rect_index(table->bounds, at)];
        gg_entry entry = gg_read_entry(gg_slice_from(text), 0);
        bool may_be_name = (at.x == 0 && may_have_side) || (at.y == 0 && may_have_top);
        found.filled += entry.kind != GG_ENTRY_EMPTY;
        found.numbers += entry.kind == GG_ENTRY_NUMBER || entry.kind == GG_ENTRY_PERCENT;
        found.words += !may_be_name && !gg_is_value(entry);
        found.has_codes |= !may_be_name && is_code(text);
    }
    return found;
}

/* A table of numbers that has two readings holds numbers all the same, and its reader will ask.
 * `numbers` is NULL if it cannot be read as numbers. */
static bool holds_numbers(const gg_table *words, const gg_table *numbers)
{
    contents found = contents_of(words, numbers);
    if (found.numbers == 0 || found.has_codes)
        return false;
    if (found.words == 0)
        return numbers || !words->is_ragged;
    return numbers && 2 * found.numbers >= found.filled;
}

static int widest_name(const char *const *names, int first, int count)
{
    int widest = 0;
    for (int i = first; names && i < first + count; i++)
        widest = gg_max(widest, gg_columns_of(names[i]));
    return widest;
}

/* The characters that a table of numbers needs across, once they are rounded. */
static int64_t width_as_text(const gg_table *table)
{
    int64_t width = widest_name(table->row_names, 0, table->bounds.height);
    for (int x = 0; x < table->bounds.width; x++) {
        int widest = widest_name(table->column_names, x, 1);
        for (int y = 0; y < table->bounds.height; y++) {
            double value = table->values[gg_rect_index(table->bounds, (gg_point){x, y})];
            gg_numeral numeral = gg_spell_value(value, fabs(value) < 1 ? 2 : 4, false);
            widest = gg_max(widest, (int)strlen(numeral.text) + table->is_percent);
        }
        width += widest + 1;
    }
    return width;
}

/* Whether text that is not named as a table is plainly one, and no map. */
static bool looks_like_table(const gg_table *table)
{
    int separator = table->form.separator;
    if (table->bounds.width + (table->row_names != NULL) < 2 ||
        table->bounds.height + (table->column_names != NULL) < 2 || separator == GG_NO_SEPARATOR)
        return false;
    return !table->words || (table->column_names && !table->is_ragged && separator != GG_SPACES);
}

static bool has_single_characters(const gg_table *words)
{
    for (int64_t i = 0; i < gg_rect_area(words->bounds); i++) {
        const char *text = words->words[i];
        gg_glyph glyph;
        if (*text && (!gg_take_glyph(&text, &glyph) || *text))
            return false;
    }
    return true;
}

/* As {"a": 1} and [{"a": 1}] do. */
static bool starts_with_object(gg_source source)
{
    char start[32] = "";
    memcpy(start, source.bytes, source.size < sizeof start ? source.size : sizeof start - 1);
    const char *brace = start + strspn(start, "[ \t\r\n");
    return *brace == '{' && brace[1 + strspn(brace + 1, " \t\r\n")] == '"';
}

static gg_status survey(const gg_request *request, gg_pool *pool, gg_implications *implied)
{
    const gg_map *map = gg_values_of(request->options, &gg_map_group);
    gg_table_form form = gg_table_form_of(request);
    bool may_choose = !request->has_view && request->input.owner != GG_OF_PICTURE &&
                      !(map->walls || map->floors || map->glyphs);
    bool is_table = form.headers != GG_UNSET || form.decimal != GG_UNSET ||
                    (request->input.bytes && gg_is_named_as_table(&request->input));
    if (!request->input.bytes && may_choose && is_table)
        implied->input_view = "heat"; /* so that the options can be checked before a pipe is read */
    if (!request->input.bytes || (!may_choose && !request->is_shown))
        return GG_OK;
    implied->has_records = starts_with_object(request->input);
    size_t size = is_table || !may_choose ? SAMPLED_BYTES : GLANCED_BYTES;
    gg_table numbers;
    gg_status status = read_sample(request, size, false, pool, &numbers);
    if (status == GG_OK && numbers.form.separator != GG_NO_SEPARATOR)
        implied->table_width = width_as_text(&numbers);
    if (status == GG_NO_MEMORY || !may_choose)
        return status;
    gg_table words;
    gg_status as_words = read_sample(request, size, true, pool, &words);
    bool is_heat = as_words != GG_OK || holds_numbers(&words, status == GG_OK ? &numbers : NULL);
    if (is_table)
        implied->input_view = is_heat ? "heat" : "table";
    else if (status == GG_OK && looks_like_table(&numbers))
        implied->likely_view = "heat";
    else if (as_words == GG_OK && looks_like_table(&words))
        implied->likely_view = is_heat ? "heat" : "table";
    implied->may_be_board = as_words != GG_OK || has_single_characters(&words);
    implied->is_numeric = status == GG_OK || (is_heat && as_words == GG_OK);
    return as_words;
}

/* A fault in the table is left for its real reading to report. */
gg_status gg_survey_table(const gg_request *request, gg_implications *implied,
                          GG_UNUSED gg_report *report)
{
    gg_pool pool = {0};
    gg_status status = survey(request, &pool, implied);
    gg_pool_free(&pool);
    return status == GG_NO_MEMORY ? status : GG_OK;
}
