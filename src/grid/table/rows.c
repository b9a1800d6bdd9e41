#include "grid/table/rows.h"

#include "base/limits.h"
#include "base/number.h"
#include "base/unicode.h"

#include <string.h>

/* Whether a row has no quotes, and no empty field at either end. Its delimiters can then simply be
 * counted, which is several times faster than splitting it. */
static bool is_simple(gg_piece text)
{
    return text.begin < text.end && *text.begin >= '-' && *text.begin <= '9' &&
           gg_is_digit((unsigned char)text.end[-1]) &&
           !memchr(text.begin, '"', (size_t)gg_piece_length(text));
}

gg_table_row gg_measure_row(gg_piece text, gg_separator separator)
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

gg_status gg_add_row(gg_table_rows *rows, gg_table_row row)
{
    if (row.past == 0)
        return GG_OK;
    if (rows->count == GG_MAX_TABLE_ROWS)
        return GG_FAIL(rows->report, GG_TOO_LARGE,
                       GG_AT(gg_place_of_byte(rows->text, row.text.begin)),
                       "the table is past the limit; %d rows would fit", GG_MAX_TABLE_ROWS);
    return GG_APPEND(rows->pool, rows->items, rows->count, rows->capacity, row);
}

gg_field_cursor gg_cursor_at(const gg_table_row *row, int field)
{
    gg_field_cursor cursor = {row->text, .separator = row->separator};
    for (int i = 0; i < field && gg_next_field(&cursor); i++)
        continue;
    return cursor;
}

bool gg_has_letter(gg_piece text)
{
    for (; text.begin < text.end; text.begin++)
        if ((gg_is_ascii_letter((unsigned char)*text.begin) && !strchr("eE", *text.begin)) ||
            (unsigned char)*text.begin >= 0x80)
            return true;
    return false;
}
