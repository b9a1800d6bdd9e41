/* Cuts a text into a table's rows, whichever way it is written. */
#include "grid/table/rows.h"

#include "base/unicode.h"

#include <string.h>

/* The longest line of digits that might be meant as one number. */
enum { LONGEST_WHOLE = 6 };

static gg_piece without_padding(gg_piece line, gg_separator separator)
{
    if (separator != GG_NO_SEPARATOR)
        return separator == GG_PIPES ? gg_within_pipes(line) : line;
    return (gg_piece){line.begin + strspn(line.begin, "\t"), gg_trimmed(line).end};
}

static gg_status split_lines(gg_table_rows *rows)
{
    gg_separator separator = rows->separator;
    gg_piece rest = gg_piece_of(rows->text);
    bool follows_blank = false;
    for (gg_piece line; gg_take_record(&rest, separator, &line);) {
        if ((separator == GG_PIPES || separator == GG_SPACES) && gg_is_rule(line)) {
            if (!rows->known_header && rows->count > 0 && separator == GG_PIPES && !follows_blank &&
                memchr(line.begin, '|', (size_t)gg_piece_length(line)))
                rows->known_header = rows->items[rows->count - 1].text.begin;
            continue;
        }
        gg_table_row row = gg_measure_row(without_padding(line, separator), separator);
        if (separator == GG_TABS && row.fields == 1 && rows->count > 0 &&
            rows->items[rows->count - 1].fields > 1 && !gg_has_letter(line))
            row = gg_measure_row(line, GG_SPACES); /* an editor turned its tabs into spaces */
        /* In one column, a gap is written as "", since a blank line would be skipped. */
        if (row.fields == 1 && row.past == 0 && *gg_trimmed(line).begin == '"' &&
            gg_piece_length(gg_trimmed(line)) > 0)
            row.past = 1;
        if (row.past == 0 && row.fields > 1 && separator != GG_NO_SEPARATOR && !rows->empty_row)
            rows->empty_row = line.begin;
        row.follows_blank = follows_blank;
        follows_blank = row.past == 0;
        GG_TRY(gg_add_row(rows, row));
    }
    return GG_OK;
}

/* What lines with no separator could be. */
typedef struct readings {
    const char *first; /* the first line that is a value; NULL if a later line is not */
    bool is_block, is_ragged;
    bool has_whole, has_fraction, has_long_whole;
} readings;

static readings find_readings(gg_piece rest)
{
    readings found = {.is_block = true};
    int width = 0;
    for (gg_piece line; gg_take_record(&rest, GG_COMMAS, &line);) {
        gg_field_cursor cursor = {gg_trimmed(line), .separator = GG_COMMAS};
        int length = gg_piece_length(cursor.rest);
        bool is_digits = (int)strspn(cursor.rest.begin, "0123456789#.-") >= length;
        gg_next_field(&cursor);
        gg_entry entry = gg_read_entry(cursor.field, 0);
        if (length == 0 || (!found.first && !is_digits && !gg_is_value(entry)))
            continue; /* a title or a header */
        if (!gg_is_value(entry) || !cursor.is_done)
            return (readings){.is_block = true};
        found.is_ragged |= found.first && length != width;
        found.first = found.first ? found.first : line.begin;
        found.is_block &= is_digits;
        bool is_fraction =
            entry.mark && entry.mark > cursor.field.begin && entry.mark + 1 < cursor.field.end;
        found.has_fraction |= is_fraction;
        found.has_whole |= !is_fraction;
        found.has_long_whole |=
            !is_fraction && length > 1 && (length > LONGEST_WHOLE || *cursor.field.begin == '0');
        width = length;
    }
    return found;
}

/* Lines with no separator are a block of digits, unless they cannot be. */
static gg_status choose_block_or_column(gg_table_rows *rows)
{
    readings found = find_readings(gg_piece_of(rows->text));
    if (!found.first)
        return GG_OK;
    bool is_column = !found.is_block || (found.is_ragged && found.has_fraction);
    if (!is_column && !found.has_whole)
        return GG_FAIL(rows->report, GG_BAD_INPUT, GG_AT(gg_place_of_byte(rows->text, found.first)),
                       "this may be a block of digits or a column of numbers; for a column, give "
                       "--separator comma");
    bool may_be_column = !found.is_ragged && !found.has_long_whole;
    /* With one digit on each line, both readings agree, and a column keeps its header. */
    if (is_column ||
        (may_be_column &&
         gg_piece_length(gg_trimmed((gg_piece){found.first, strchr(found.first, '\n')})) == 1))
        rows->separator = GG_TABS; /* one column, whose header is unlikely to hold a tab */
    else if (may_be_column)
        gg_add_doubt(rows, (gg_doubt){found.first, "each digit was read as a value",
                                      "each line is one number", .other = {GG_COMMAS, GG_UNSET}});
    return GG_OK;
}

gg_status gg_find_rows(gg_table_rows *rows, int separator)
{
    gg_piece all = gg_piece_of(rows->text);
    const char *array = gg_find_array(all, separator != GG_UNSET);
    rows->separator = array                   ? GG_IN_BRACKETS
                      : separator != GG_UNSET ? (gg_separator)separator
                                              : gg_find_separator(all);
    if (array)
        return gg_find_array_rows(rows, array);
    if (rows->separator == GG_NO_SEPARATOR && separator == GG_UNSET)
        GG_TRY(choose_block_or_column(rows));
    GG_TRY(split_lines(rows));
    if (rows->separator == GG_SPACES) {
        gg_warn_of_shifted_columns(rows);
        gg_cut_aligned_columns(rows);
    }
    return GG_OK;
}
