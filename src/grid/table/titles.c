/* Drops the lines that are not part of a table: titles above it, comments, and footers. A line
 * that holds a row of numbers is none of those. */
#include "grid/table/tally.h"

#include "base/text/number.h"

/* The shape of a row of values, which a title does not fit. */
typedef struct shape {
    int fields;
    int left, width; /* of the fields that are not always empty */
    gg_tally first_column;
    bool has_names;
} shape;

static int words_in(const gg_table_row *row, int from)
{
    return gg_tally_block(row, 1, from, INT32_MAX).kinds[GG_ENTRY_WORD];
}

/* Whether a row has more words than the one that a row of values may have as its name. */
static bool has_words(const gg_table_row *row)
{
    return words_in(row, 0) > (row->past > row->first + 1);
}

static bool is_like_header(const gg_table_row *row, const shape *usual)
{
    gg_tally all = gg_tally_row(row);
    return has_words(row) ||
           (all.kinds[GG_ENTRY_WORD] > 0 &&
            (row->first > usual->left ||
             (gg_numbers_in(&all) == 0 && row->fields < usual->left + usual->width) ||
             usual->width == 1));
}

/* The text after a '#' that starts a line, or NULLs. "#1" is a name. */
static gg_slice after_hash(const gg_table_row *row)
{
    gg_slice line = gg_trimmed(row->text);
    return gg_starts_with(line, "#") && !gg_is_digit((unsigned char)line.begin[1])
               ? (gg_slice){line.begin + 1, line.end}
               : (gg_slice){NULL, NULL};
}

/* A '#' before numbers is a wall. */
static bool is_comment(const gg_table_row *row, const shape *usual)
{
    gg_slice text = after_hash(row);
    if (!text.begin || row->separator == GG_NO_SEPARATOR)
        return false;
    return has_words(row) || (text.begin == text.end && usual->width > 1) ||
           (row->separator == GG_SPACES && *text.begin == ' ' && words_in(row, 0) > 0);
}

/* Whether a line that does not fit is a faulty row, rather than words that mention a number. */
static bool holds_numbers(const gg_table_row *row, const shape *usual)
{
    gg_tally all = gg_tally_row(row);
    int words = all.kinds[GG_ENTRY_WORD];
    int values = usual->width - usual->has_names;
    if (row->separator == GG_NO_SEPARATOR)
        return words <= 2 && 2 * words <= all.filled;
    gg_tally last = gg_tally_block(row, 1, gg_max(row->past - values, 0), row->past);
    return words == 0 || gg_numbers_in(&all) > words ||
           (values > 0 && gg_numbers_in(&last) == values) ||
           (usual->has_names && words == 1 && all.filled > 1);
}

/* The shape of the rows before `end`. The last are the example, since headers come first. */
static shape find_shape(const gg_table_reader *reader, size_t end)
{
    const gg_table_row *last = &reader->rows[end - 1];
    if (end > 2 && last[-1].fields == last[-2].fields && last->fields != last[-1].fields &&
        !has_words(last - 1)) {
        last--; /* it is faulty, and will be refused */
        end--;
    }
    int left = last->first;
    int right = last->past;
    size_t count = 1;
    for (; count + 1 < end && count < GG_SAMPLED_ROWS; count++) {
        const gg_table_row *row = last - count;
        bool is_only_name = row->past == row->first + 1 && last->past == last->first + 1;
        if (row->fields != last->fields ||
            (count + GG_MOST_TITLES > end && has_words(row) && !(is_only_name && row->fields > 2)))
            break;
        left = gg_min(left, row->first);
        right = gg_max(right, row->past);
    }
    gg_tally column = gg_tally_block(last + 1 - count, count, left, left + 1);
    return (shape){last->fields, left, right - left, column, column.kinds[GG_ENTRY_WORD] > 0};
}

/* Returns how many rows come before the footers, such as pandas's "[3 rows x 2 columns]". */
static size_t find_footers(const gg_table_reader *reader)
{
    size_t end = reader->count;
    while (end > 1 && reader->count - end < GG_SAMPLED_ROWS && has_words(&reader->rows[end - 1]))
        end--;
    shape usual = find_shape(reader, end);
    size_t kept = reader->count;
    for (; kept > end && reader->separator != GG_NO_SEPARATOR; kept--) {
        const gg_table_row *row = &reader->rows[kept - 1];
        bool fits = row->separator == GG_SPACES
                        ? row->fields == usual.fields && reader->separator == GG_SPACES
                        : row->fields > 1 || usual.fields == 1;
        if (!is_comment(row, &usual) &&
            (fits || holds_numbers(row, &usual) || !gg_has_letter(row->text) ||
             has_words(&reader->rows[end - 1])))
            break;
    }
    return kept;
}

/* Drops the footers, and the comments that come after the first row of values. */
static void skip_later_lines(gg_table_reader *reader)
{
    size_t end = find_footers(reader);
    shape usual = find_shape(reader, end);
    const char *first = NULL;
    size_t kept = 0;
    bool is_in_body = false;
    for (size_t i = 0; i < reader->count; i++) {
        const gg_table_row *row = &reader->rows[i];
        if (i >= end || (is_in_body && is_comment(row, &usual)))
            first = first ? first : row->text.begin;
        else
            reader->rows[kept++] = *row;
        is_in_body = is_in_body || (!after_hash(row).begin && !has_words(row));
    }
    gg_note_skipped(reader, first, reader->count - kept, "in or below the table, as remarks");
    reader->count = kept;
}

/* Whether a row may be the header: none follows it, and no blank line sets it apart. */
static bool is_last_above_values(const gg_table_row *row, const shape *usual)
{
    return !row[1].follows_blank && !is_like_header(row + 1, usual) && !is_comment(row + 1, usual);
}

/* Takes the '#' off a comment that has a name for each column. numpy writes the header as it was
 * given, so its separator may differ from the table's. */
static bool make_header(gg_table_reader *reader, gg_table_row *row, const shape *usual)
{
    const gg_separator separators[] = {reader->separator, GG_COMMAS, GG_SPACES};
    gg_slice text = after_hash(row);
    if (!text.begin || reader->separator > GG_SPACES || !is_last_above_values(row, usual) ||
        gg_has_byte(text, ':') || gg_starts_with(gg_field_at(row, 1), "# "))
        return false;
    /* As it stands, the line may be values after a wall or a name, or have '#' as its corner. */
    bool starts_with_word = gg_tally_block(row, 1, 0, 1).kinds[GG_ENTRY_WORD];
    if (row->fields == usual->fields &&
        (!starts_with_word || (!has_words(row) && (*text.begin != ' ' || usual->has_names))))
        return false;
    for (size_t i = 0; i < GG_COUNT(separators); i++) {
        gg_table_row header = gg_measure_row(text, separators[i]);
        if (header.fields == usual->fields && header.past > 0 && header.first >= usual->left &&
            (header.fields > 1 || gg_measure_row(text, GG_SPACES).fields == 1)) {
            *row = header;
            reader->known_header = text.begin;
            return true;
        }
    }
    return false;
}

/* A line with one field too few is a title, or else a header with no corner, as R writes. */
static gg_status judge_short_line(gg_table_reader *reader, const shape *usual, bool *is_title)
{
    const gg_table_row *row = reader->rows;
    const gg_tally *names = &usual->first_column;
    gg_table_form form = reader->options.form;
    gg_tally line = gg_tally_row(row);
    bool is_index = names->filled > 1 && gg_counts_up(names) && names->first <= 1;
    bool is_one_phrase =
        line.filled == 1 && !line.quoted && gg_has_byte(gg_trimmed(row->text), ' ');
    if (form.headers != GG_UNSET)
        *is_title = form.headers != GG_BOTH_HEADERS || row[1].first != usual->left;
    else
        *is_title = !((names->quoted == names->filled && line.quoted == line.filled) ||
                      (usual->has_names && !is_one_phrase) ||
                      (is_index && line.filled > 1 &&
                       (reader->separator != GG_SPACES || *row->text.begin == ' ')));
    if (!*is_title || form.headers != GG_UNSET || is_one_phrase)
        return GG_OK;
    if (reader->separator == GG_COMMAS && line.filled == 1 && names->fractions == 0 && !is_index &&
        form.separator == GG_UNSET && form.decimal == GG_UNSET && !usual->has_names)
        return gg_refuse_ambiguous(
            reader, row->text.begin,
            "this has two readings; give --separator comma for a title over two "
            "columns, or --decimal comma for one column with decimal commas");
    if (!is_index && (line.filled == 1 || reader->separator == GG_SPACES))
        return GG_OK;
    return gg_refuse_ambiguous(
        reader, row->text.begin,
        "this line has two readings; give --headers none if it is a title, or "
        "--headers both if it names the columns of named rows");
}

/* A spreadsheet pads a title with empty fields, so that it looks like a row with no values. */
static gg_status judge_padded_line(gg_table_reader *reader, const shape *usual, bool *is_title)
{
    const gg_table_row *row = reader->rows;
    int headers = reader->options.form.headers;
    bool may_be_row = usual->has_names && row->fields == usual->fields &&
                      row->first == usual->left && row[1].first == usual->left &&
                      is_last_above_values(row, usual);
    *is_title = !may_be_row || headers != GG_HEADER_AT_LEFT;
    if (!may_be_row || headers != GG_UNSET)
        return GG_OK;
    return gg_refuse_ambiguous(
        reader, row->text.begin,
        "this line has two readings; remove it if it is a title, or give --headers "
        "left if it is a row with no values");
}

/* Whether a first line with words is apart from the table. In one column, or with spaces between
 * the fields, a title may have the table's width by chance. */
static bool stands_apart(const gg_table_reader *reader, const shape *usual)
{
    const gg_table_row *row = reader->rows;
    gg_tally line = gg_tally_row(row);
    bool has_later_header = reader->count > 2 && is_like_header(row + 1, usual);
    bool is_remark = is_comment(row, usual);
    int span = row->past - row->first;
    if (row->fields != usual->fields && span != usual->width &&
        (span != usual->width - 1 || row->first <= usual->left))
        return has_later_header || is_remark || 2 * line.kinds[GG_ENTRY_WORD] >= line.filled;
    if (usual->width == 1)
        return reader->options.form.headers == 0 || has_later_header || is_remark ||
               row->fields != usual->fields;
    if (is_remark)
        return reader->separator == GG_SPACES || has_later_header;
    return has_later_header && (row[1].follows_blank || reader->separator == GG_SPACES);
}

/* A title has words, and does not fit the table's shape. */
static gg_status judge_first_line(gg_table_reader *reader, const shape *usual, bool *is_title)
{
    const gg_table_row *row = reader->rows;
    gg_tally line = gg_tally_row(row);
    int headers = reader->options.form.headers;
    bool is_remark = is_comment(row, usual);
    *is_title = true;
    if (reader->known_header) /* in Markdown, a header may have several lines */
        *is_title = row->text.begin < reader->known_header &&
                    (reader->separator != GG_PIPES || (row->fields == 1 && usual->fields > 1));
    else if ((line.kinds[GG_ENTRY_WORD] == 0 && !is_remark) || reader->separator == GG_IN_BRACKETS)
        *is_title = false;
    else if (reader->separator == GG_NO_SEPARATOR)
        *is_title = !holds_numbers(row, usual);
    else if (gg_starts_with(row->text, "sep=") || strchr(":=", gg_trimmed(row->text).end[-1]))
        *is_title = true; /* Excel's hint, or a line such as Octave's "x =" */
    else if (row->fields == usual->fields - 1 && line.filled == usual->width - 1 &&
             row->first == usual->left && is_last_above_values(row, usual) && !is_remark &&
             (gg_numbers_in(&line) == 0 || !holds_numbers(row, usual) ||
              headers == GG_BOTH_HEADERS))
        return judge_short_line(reader, usual, is_title);
    else if (line.filled == 1 && usual->width > 1 && row->first <= usual->left)
        return judge_padded_line(reader, usual, is_title);
    else
        *is_title = stands_apart(reader, usual);
    if (!*is_title || is_remark || !holds_numbers(row, usual) || line.filled == 1)
        return GG_OK;
    return gg_refuse_ambiguous(
        reader, row->text.begin,
        "this line holds numbers, but does not fit the table below; mend it, or "
        "remove it if it is a title");
}

gg_status gg_skip_table_titles(gg_table_reader *reader)
{
    skip_later_lines(reader);
    shape usual = find_shape(reader, reader->count);
    const char *first = reader->rows->text.begin;
    int headers = reader->options.form.headers;
    size_t count = 0;
    for (bool is_skipped = true; reader->count > 1; reader->rows++, reader->count--) {
        reader->has_empty_top_row |= reader->rows->follows_empty;
        if ((headers == GG_UNSET || (headers & GG_HEADER_ON_TOP)) &&
            make_header(reader, reader->rows, &usual))
            break;
        GG_TRY(judge_first_line(reader, &usual, &is_skipped));
        if (!is_skipped)
            break;
        count++;
    }
    gg_note_skipped(reader, first, count, "above the table, as its title");
    return GG_OK;
}
