#include "grid/table/reader.h"

#include "base/limits.h"
#include "base/text/number.h"
#include "base/text/unicode.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *const gg_header_names[] = {"none", "top", "left", "both", NULL};
const char *const gg_separator_names[] = {"comma", "semicolon", "tab", "space", "none", NULL};
const char *const gg_decimal_names[] = {"point", "comma", NULL};

gg_status gg_refuse_ambiguous(gg_table_reader *reader, const char *at, const char *format, ...)
{
    char question[GG_MESSAGE_SIZE / 2];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(question, sizeof question, format, arguments);
    va_end(arguments);
    gg_ambiguity_rule rule = reader->options.rule;
    if (rule == GG_TAKE_FIRST)
        gg_note(reader->report, GG_AT(gg_place_of_byte(reader->text, at)),
                "the new figure has the reading that gridglow 1.2 took here: %s", question);
    if (rule == GG_TAKE_FIRST || rule == GG_TAKE_PICTURED)
        return GG_OK;
    return GG_FAIL_AT(reader, at, "%s%s", question,
                      rule == GG_REFUSE
                          ? ""
                          : ", or keep 1.2's reading with 'gridglow draw old.glow -o new.glow'");
}

/* Whether a row has no quotes, and no empty field at either end. Its delimiters can then simply be
 * counted, which is several times faster than splitting it. */
static bool is_simple(gg_slice text)
{
    return text.begin < text.end && *text.begin >= '-' && *text.begin <= '9' &&
           gg_is_digit((unsigned char)text.end[-1]) &&
           !memchr(text.begin, '"', (size_t)gg_slice_length(text));
}

gg_table_row gg_measure_row(gg_slice text, gg_separator separator)
{
    gg_table_row row = {text, .separator = (uint8_t)separator};
    if (separator < GG_SPACES && is_simple(text)) {
        char delimiter = gg_delimiter_of(separator);
        for (const char *at = text.begin; at < text.end; at++)
            row.fields += *at == delimiter;
        row.past = ++row.fields;
        return row;
    }
    for (gg_field_cursor cursor = {text, .separator = separator}; gg_next_field(&cursor);
         row.fields++) {
        if (cursor.field.begin == cursor.field.end || *cursor.field.begin == ' ')
            continue;
        row.first = row.past == 0 ? row.fields : row.first;
        row.past = row.fields + 1;
    }
    return row;
}

gg_status gg_add_row(gg_table_reader *reader, gg_table_row row)
{
    if (row.past == 0 && !(reader->has_words && row.fields > 1))
        return GG_OK;
    if (reader->count == GG_MAX_TABLE_ROWS)
        return GG_FAIL(reader->report, GG_TOO_LARGE,
                       GG_AT(gg_place_of_byte(reader->text, row.text.begin)),
                       "the table is past the limit; %d rows would fit", GG_MAX_TABLE_ROWS);
    return GG_APPEND(reader->scratch, reader->rows, reader->count, reader->capacity, row);
}

void gg_realign_row(gg_table_row *row, int fields)
{
    gg_table_row measured = gg_measure_row(row->text, GG_ALIGNED);
    measured.follows_blank = row->follows_blank;
    measured.fields = fields;
    *row = measured;
}

void gg_drop_rows(gg_table_reader *reader, size_t first, size_t count)
{
    reader->count -= count;
    memmove(reader->rows + first, reader->rows + first + count,
            (reader->count - first) * sizeof *reader->rows);
}

void gg_note_skipped(const gg_table_reader *reader, const char *first, size_t count,
                     const char *what)
{
    if (count == 0)
        return;
    gg_place place = gg_place_of_byte(reader->text, first);
    place.excerpt[0] = '\0';
    gg_note(reader->report, &place, "%zu line%s %s", count,
            count == 1 ? " was skipped" : "s were skipped", what);
}

gg_field_cursor gg_cursor_at(const gg_table_row *row, int field)
{
    gg_field_cursor cursor = {row->text, .separator = row->separator};
    for (int i = 0; i < field && gg_next_field(&cursor); i++)
        continue;
    return cursor;
}

gg_slice gg_field_at(const gg_table_row *row, int field)
{
    gg_field_cursor cursor = gg_cursor_at(row, field);
    return gg_next_field(&cursor) ? cursor.field : (gg_slice){row->text.end, row->text.end};
}

bool gg_has_letter(gg_slice text)
{
    for (; text.begin < text.end; text.begin++)
        if ((gg_is_ascii_letter((unsigned char)*text.begin) && !strchr("eE", *text.begin)) ||
            (unsigned char)*text.begin >= 0x80)
            return true;
    return false;
}

void gg_transcribe_slice(const gg_table_reader *reader, gg_slice text)
{
    for (char *at = (char *)text.begin; reader->separator == GG_ALIGNED && at < text.end; at++)
        *at = (char)(*at == '\t' ? ' ' : *at);
    if (reader->options.transcript)
        gg_buffer_write(reader->options.transcript, text.begin, (size_t)gg_slice_length(text));
}
