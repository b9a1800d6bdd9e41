/* Finds which rows and fields of a table are names, or asks. */
#include "grid/table/tally.h"

#include "base/text/unicode.h"

enum { TOP = GG_HEADER_ON_TOP, LEFT = GG_HEADER_AT_LEFT, BOTH = GG_BOTH_HEADERS };

/* The first word that stands among numbers: in the first row if that is mixed, and otherwise in the
 * first column. */
static gg_slice find_odd_word(const gg_table_reader *reader, const gg_table_layout *layout,
                              int headers)
{
    gg_tally top = gg_tally_row(reader->rows);
    bool is_top_mixed = (headers & TOP) && gg_numbers_in(&top) > 0;
    gg_field_cursor cursor =
        gg_cursor_at(reader->rows, layout->left + (top.kinds[GG_ENTRY_WORD] > 1));
    while (is_top_mixed && gg_next_field(&cursor))
        if (gg_holds_word(cursor.field))
            return cursor.field;
    size_t y = (headers & TOP) != 0;
    while (y + 1 < reader->count && !gg_holds_word(gg_field_at(&reader->rows[y], layout->left)))
        y++;
    return gg_field_at(&reader->rows[y], layout->left);
}

static gg_status choose(gg_table_reader *reader, const gg_table_layout *layout,
                        gg_header_guess found)
{
    static const char *const conditions[] = {"there are no names", "only the first row is names",
                                             "only the first column is names",
                                             "the first row and column are names"};
    const char *at = gg_field_at(reader->rows, layout->left).begin;
    bool is_ragged = reader->rows[reader->count - 1].fields < layout->right; /* which is refused */
    if (found.other == GG_UNSET || is_ragged ||
        (reader->separator == GG_IN_BRACKETS && found.first == 0))
        return GG_OK;
    if (found.other != found.first)
        return gg_refuse_ambiguous(
            reader, at,
            "this table has two readings; give --headers %s if %s, or --headers %s if %s",
            gg_header_names[found.first], conditions[found.first], gg_header_names[found.other],
            conditions[found.other]);
    gg_slice word = find_odd_word(reader, layout, found.first);
    return gg_refuse_ambiguous(reader, word.begin,
                               "'%.*s' is %s; mend it, or give --headers %s if %s",
                               gg_min(gg_slice_length(word), 40), word.begin,
                               gg_holds_word(word) ? "not a number" : "unlike the other numbers",
                               gg_header_names[found.first], conditions[found.first]);
}

static bool has_alphanumeric(gg_slice text)
{
    while (text.begin < text.end)
        if (gg_is_alphanumeric(gg_utf8_next(&text.begin)))
            return true;
    return false;
}

/* Finds the only column of words, if that is not the first. Row numbers with no name, as pandas
 * and R print before it, are left out. */
static void find_name_field(const gg_table_reader *reader, gg_table_layout *layout)
{
    size_t count = reader->count - 1;
    const gg_table_row *last = &reader->rows[reader->count - 1];
    int field = 0;
    if (count == 0 || reader->separator == GG_NO_SEPARATOR || reader->separator == GG_ALIGNED ||
        gg_tally_row(last).kinds[GG_ENTRY_WORD] != 1)
        return;
    for (gg_field_cursor cursor = gg_cursor_at(last, 0);
         gg_next_field(&cursor) && gg_read_entry(cursor.field, 0).kind != GG_ENTRY_WORD;)
        field++;
    gg_tally column = gg_tally_block(reader->rows + 1, reader->count - 1, field, field + 1);
    gg_tally first =
        gg_tally_block(reader->rows + 1, reader->count - 1, layout->left, layout->left + 1);
    gg_tally top = gg_tally_block(reader->rows, 1, field, field + 1);
    if (field == layout->left || !has_alphanumeric(gg_field_at(last, field)) ||
        gg_numbers_in(&column) + gg_numbers_in(&top) > 0 || first.kinds[GG_ENTRY_WORD] > 0 ||
        2 * column.kinds[GG_ENTRY_WORD] <= (int)reader->count - 1 ||
        (count == 1 && layout->right - layout->left < 3))
        return;
    layout->name_field = field;
    layout->left += gg_counts_up(&first) && first.first <= 1 &&
                    (gg_lacks_corner(reader, layout) || reader->rows->first > layout->left);
}

/* A header may take several rows, as with a row of units, but none of the later ones has numbers.
 */
static gg_status find_body(gg_table_reader *reader, gg_table_layout *layout)
{
    int first_value = layout->left + (layout->right > layout->left + 1);
    for (layout->body = 1; layout->body + 1 < reader->count;) {
        const gg_table_row *row = &reader->rows[layout->body];
        gg_tally values = gg_tally_block(row, 1, first_value, INT32_MAX);
        gg_tally all = gg_tally_row(row);
        if (reader->known_header
                ? row->text.begin > reader->known_header
                : values.kinds[GG_ENTRY_WORD] <= (layout->name_field != GG_UNSET) ||
                      gg_numbers_in(&values) > 0 || gg_tally_row(row - 1).kinds[GG_ENTRY_WORD] == 0)
            break;
        if (reader->known_header || gg_numbers_in(&all) == 0) {
            layout->body++;
            continue;
        }
        gg_slice word = gg_field_at(row, first_value);
        GG_TRY(gg_refuse_ambiguous(reader, word.begin,
                                   "'%.*s' is not a number; write '-' for no value",
                                   gg_min(gg_slice_length(word), 40), word.begin));
        gg_drop_rows(reader, layout->body, 1);
    }
    return GG_OK;
}

static bool repeats_a_name(const gg_table_row *row, int field)
{
    gg_slice first = gg_field_at(row, field);
    gg_slice second = gg_field_at(row, field + 1);
    return first.begin < first.end && gg_slice_length(first) == gg_slice_length(second) &&
           memcmp(first.begin, second.begin, (size_t)gg_slice_length(first)) == 0;
}

/* Looks more closely at a header with an empty corner. pandas writes names of several levels as
 * several rows, and then gives the name of the row names a line of its own. */
static gg_status check_header(gg_table_reader *reader, gg_table_layout *layout)
{
    enum { MOST_LEVELS = 4 };
    const gg_table_row *top = reader->rows;
    int left = layout->left;
    if (top->first == left || top->fields < layout->right)
        return GG_OK;
    if (top->first > left + 1 && layout->body == 1)
        return gg_refuse_ambiguous(
            reader, gg_field_at(top, left + 1).begin,
            "this column has no name; give --headers both if it holds values, or "
            "remove it if it holds more row names");
    bool repeats = repeats_a_name(top, left + 1);
    for (size_t y = 2;
         y <= MOST_LEVELS && y + 1 < reader->count && reader->options.rule != GG_TAKE_PICTURED;
         y++) {
        gg_tally names = gg_tally_block(top + y + 1, reader->count - y - 1, left, left + 1);
        if (top[y].past == left + 1 && gg_holds_word(gg_field_at(top + y, left)) &&
            (repeats || layout->body == y || names.kinds[GG_ENTRY_WORD] == 0)) {
            layout->body = y + 1;
            return GG_OK;
        }
    }
    if (!repeats || layout->body > 1 || reader->count < 3)
        return GG_OK;
    return gg_refuse_ambiguous(reader, top[1].text.begin,
                               "this may be a second row of names; give --headers both if it holds "
                               "values, or save the table with one name for each column");
}

/* Spreadsheets leave empty rows around a table and within it, and those are left out. But programs
 * write a row with no values in the same way, unless it has a name. */
static gg_status check_empty_rows(gg_table_reader *reader, const gg_table_layout *layout)
{
    const gg_table_row *top = reader->rows;
    bool has_margin = reader->has_empty_top_row || layout->left > 0;
    /* One column has no separators, but a file may have a blank line after every row. */
    bool has_blank_gaps =
        layout->right == 1 && reader->count > 2 && !(top[1].follows_blank && top[2].follows_blank);
    if ((has_margin || reader->empty_last_row) && layout->body == 0 &&
        layout->name_field == GG_UNSET && reader->options.form.headers == GG_UNSET &&
        gg_tally_block(top, reader->count, layout->left, layout->right).kinds[GG_ENTRY_EMPTY] > 0)
        return gg_refuse_ambiguous(
            reader, top->text.begin,
            "this table has empty rows or columns around it; give --headers none to "
            "leave them out, or write '-' in a field of each to keep them");
    if (reader->empty_last_row)
        gg_note(reader->report, GG_AT(gg_place_of_byte(reader->text, reader->empty_last_row)),
                "the empty rows at the end are left out");
    if (layout->name_field != GG_UNSET || has_margin)
        return GG_OK;
    for (size_t i = 1; i < reader->count; i++)
        if (top[i].follows_empty ||
            (top[i].follows_blank && has_blank_gaps && reader->separator != GG_NO_SEPARATOR))
            return gg_refuse_ambiguous(
                reader, top[i].text.begin - 1,
                "this row is empty; remove it, or write '-' in a field of it to "
                "keep it as a row with no values");
    if (layout->body == 0 && reader->count > 1 && top->past == 1 && layout->right > 2 &&
        reader->separator < GG_SPACES && reader->options.form.headers == GG_UNSET)
        return gg_refuse_ambiguous(
            reader, top->text.begin,
            "this line has two readings; give --headers none if it is a row of "
            "values, or remove it if it is a title");
    return GG_OK;
}

gg_status gg_lay_out_table(gg_table_reader *reader, gg_table_layout *layout)
{
    int given = reader->options.form.headers;
    *layout = (gg_table_layout){.left = INT32_MAX, .name_field = GG_UNSET};
    for (const gg_table_row *row = reader->rows; row < reader->rows + reader->count; row++) {
        layout->left = gg_min(layout->left, row->first);
        layout->right = gg_max(layout->right, row->past);
    }
    if (given == GG_UNSET || (given & LEFT))
        find_name_field(reader, layout);
    layout->body = 1;
    if (given == GG_UNSET || (given & TOP))
        GG_TRY(find_body(reader, layout));
    gg_header_guess found = gg_guess_headers(reader, layout);
    int headers = given == GG_UNSET ? found.first : given;
    if (given == GG_UNSET)
        GG_TRY(choose(reader, layout, found));
    if (given == GG_UNSET && headers == BOTH && layout->name_field == GG_UNSET &&
        found.other == GG_UNSET)
        GG_TRY(check_header(reader, layout));
    /* If an option says that there are names where the text has only blanks, they are blank. */
    int blank = headers & ~found.first;
    layout->has_blank_header = (blank & TOP) && reader->rows->follows_empty &&
                               strchr(reader->rest.begin, '\n') + 1 == reader->rows->text.begin;
    layout->left -= (blank & LEFT) && layout->left > 0;
    if (!(headers & TOP) || reader->count == 1 || layout->has_blank_header)
        layout->body = 0;
    if ((headers & LEFT) && layout->name_field == GG_UNSET && layout->right > layout->left + 1)
        layout->name_field = layout->left;
    return check_empty_rows(reader, layout);
}
