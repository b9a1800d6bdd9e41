/* Cuts plain text into a table's rows. */
#include "grid/table/reader.h"

static gg_slice without_padding(gg_slice line, gg_separator separator)
{
    if (separator != GG_NO_SEPARATOR)
        return separator == GG_PIPES ? gg_within_pipes(line) : line;
    return (gg_slice){line.begin + strspn(line.begin, "\t"), gg_trimmed(line).end};
}

/* Among words, "| --- | --- |" is a rule only under the header, and "+++ ===" is never one. */
static bool is_rule(const gg_table_reader *reader, gg_slice line)
{
    if ((reader->separator != GG_PIPES && reader->separator != GG_SPACES) || !gg_is_rule(line))
        return false;
    if (!reader->has_words || !gg_has_byte(gg_trimmed(line), ' '))
        return true;
    bool is_in_body = reader->count > 1 && reader->rows[reader->count - 2].fields > 1;
    return !gg_has_byte(line, '+') && (reader->separator == GG_SPACES || !is_in_body);
}

static gg_status split_lines(gg_table_reader *reader)
{
    gg_separator separator = reader->separator;
    gg_slice rest = reader->rest;
    gg_table_row above = {.past = 1};
    for (gg_slice line; gg_take_record(&rest, separator, &line);) {
        if (is_rule(reader, line)) {
            above.past |= reader->has_words && above.fields > 1; /* a header may be empty */
            if (!reader->known_header && reader->count > 0 && above.past > 0 &&
                separator == GG_PIPES && gg_has_byte(line, '|'))
                reader->known_header = above.text.begin;
            continue;
        }
        gg_table_row row = gg_measure_row(without_padding(line, separator), separator);
        if (separator == GG_TABS && row.fields == 1 && above.fields > 1 && !gg_has_letter(line) &&
            row.past > 0 && !reader->has_words)
            row = gg_measure_row(line, GG_SPACES); /* an editor turned its tabs into spaces */
        /* In one column, a gap is written as "", since a blank line would be skipped. */
        if (row.fields == 1 && gg_starts_with(gg_trimmed(line), "\""))
            row.past = 1;
        row.follows_blank = above.past == 0;
        row.follows_empty = row.follows_blank && (above.fields > 1 || above.follows_empty) &&
                            separator != GG_NO_SEPARATOR;
        GG_TRY(gg_add_row(reader, row));
        above = row;
    }
    reader->empty_last_row = above.past == 0 && above.fields > 1 ? above.text.begin : NULL;
    return GG_OK;
}

/* Whether a row heads the later columns of a table that was too wide to print in one piece. The
 * first row's name then comes again. */
static bool starts_later_block(const gg_table_row *row, gg_slice first_name)
{
    gg_slice name = gg_field_at(row + 1, 0);
    return *row->text.begin == ' ' && *row[1].text.begin != ' ' &&
           row[1].text.begin > first_name.begin && row[1].fields != row->fields &&
           gg_slice_length(name) == gg_slice_length(first_name) &&
           memcmp(name.begin, first_name.begin, (size_t)gg_slice_length(name)) == 0;
}

static gg_status refuse_wrapped(gg_table_reader *reader)
{
    const gg_table_row *rows = reader->rows;
    size_t last_block = 0;
    size_t top = 0;
    while (top + 1 < reader->count && *rows[top].text.begin != ' ')
        top++;
    gg_slice first_name = top + 1 < reader->count ? gg_field_at(&rows[top + 1], 0) : reader->rest;
    for (size_t i = 1; i < reader->count; i++) {
        gg_slice line = gg_trimmed(rows[i].text);
        if ((gg_starts_with(line, "Column") && gg_holds_value(gg_field_at(&rows[i], 1)) &&
             rows[i].follows_blank && rows[i].fields != 3) ||
            (i > top && i + 1 < reader->count && (rows[i].follows_blank || !reader->has_words) &&
             starts_later_block(&rows[i], first_name)))
            last_block = i;
    }
    if (last_block == 0)
        return GG_OK;
    GG_TRY(gg_refuse_ambiguous(
        reader, rows[last_block].text.begin,
        "the table was wrapped here as it was printed; save it as CSV, or print it "
        "wider"));
    gg_drop_rows(reader, 0, last_block);
    return GG_OK;
}

/* Programs print an ellipsis in place of the rows and columns that they have no room for. */
static gg_status refuse_shortened(gg_table_reader *reader)
{
    for (size_t i = 0; i < reader->count && i < GG_SAMPLED_ROWS && reader->separator >= GG_SPACES;
         i++) {
        const gg_table_row *row = &reader->rows[i];
        gg_slice last = gg_field_at(row, row->past - 1);
        if (!gg_holds_value(last) && !gg_is_ellipsis(gg_field_at(row, 0)))
            continue;
        for (gg_field_cursor cursor = gg_cursor_at(row, 0); gg_next_field(&cursor);)
            if (gg_is_ellipsis(cursor.field))
                return gg_check_entry(reader, cursor.field, (gg_entry){.kind = GG_ENTRY_WORD});
    }
    return GG_OK;
}

gg_status gg_find_rows(gg_table_reader *reader)
{
    GG_TRY(split_lines(reader));
    if (!reader->has_words)
        GG_TRY(refuse_shortened(reader));
    if (reader->separator != GG_SPACES)
        return GG_OK;
    GG_TRY(refuse_wrapped(reader));
    return reader->has_words ? gg_cut_at_gutters(reader) : gg_cut_aligned_columns(reader);
}
