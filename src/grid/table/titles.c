#include "grid/table/titles.h"

#include "base/number.h"

#include <string.h>

#define AS_TITLE "this line was read as a title"

enum { BOTH = GG_HEADER_ON_TOP | GG_HEADER_AT_LEFT };

/* The shape of a row of values, which a title does not fit. */
typedef struct shape {
    int fields;
    int left, right; /* the range of fields that are not always empty */
    gg_tally first_column;
    int headers; /* as in gg_table_form */
} shape;

static int words_in(const gg_table_row *row, int from)
{
    return gg_tally_block(row, 1, from, INT32_MAX).kinds[GG_ENTRY_WORD];
}

/* Whether a row has a word where a row of values could not: anywhere but in its name. */
static bool has_words(const gg_table_row *row)
{
    return words_in(row, row->first + (row->past > row->first + 1)) > 0;
}

static bool is_like_header(const gg_table_row *row, const shape *usual)
{
    bool has_name = usual->right > usual->left + 1 && row->fields >= usual->right;
    return words_in(row, usual->left + has_name) > 0;
}

/* The text after a '#' that starts a line, or NULLs. "#1" is a name. */
static gg_piece after_hash(const gg_table_row *row)
{
    gg_piece line = gg_trimmed(row->text);
    return line.begin < line.end && *line.begin == '#' && !gg_is_digit((unsigned char)line.begin[1])
               ? (gg_piece){line.begin + 1, line.end}
               : (gg_piece){NULL, NULL};
}

/* A '#' before numbers is a wall. */
static bool is_comment(const gg_table_row *row)
{
    return after_hash(row).begin && row->separator != GG_NO_SEPARATOR && has_words(row);
}

static bool ends_series(const gg_table_row *row)
{
    gg_piece line = gg_trimmed(row->text);
    while (line.end > line.begin && line.end[-1] != ' ')
        line.end--;
    size_t length = strlen("dtype: ");
    return gg_piece_length(line) >= (int)length &&
           memcmp(line.end - length, "dtype: ", length) == 0;
}

/* Whether a line under a row of values is only a remark, such as pandas's "[3 rows x 2 columns]".
 */
static bool is_footer(const gg_table_row *row)
{
    const gg_table_row *above = row - 1;
    bool fits = row->separator == GG_SPACES ? row->fields == above->fields
                                            : row->fields > 1 || above->fields == 1;
    return is_comment(row) || ends_series(row) ||
           (row->separator != GG_NO_SEPARATOR && !fits && has_words(row) &&
            gg_has_letter(row->text) && !has_words(above));
}

static void note_skipped(const gg_table_rows *rows, const char *first, size_t count,
                         const char *what)
{
    if (count == 0)
        return;
    gg_place place = gg_place_of_byte(rows->text, first);
    place.excerpt[0] = '\0';
    gg_note(rows->report, &place, "%zu line%s %s", count,
            count == 1 ? " was skipped" : "s were skipped", what);
}

/* Removes footers, and the comments that come after the first row of values. */
static void skip_later_lines(gg_table_rows *rows)
{
    const char *first = NULL;
    size_t count = rows->count;
    size_t kept = 0;
    rows->is_series = ends_series(&rows->items[count - 1]);
    while (rows->count > 1 && is_footer(&rows->items[rows->count - 1]))
        first = rows->items[--rows->count].text.begin;
    bool is_in_body = false;
    for (size_t i = 0; i < rows->count; i++) {
        const gg_table_row *row = &rows->items[i];
        if (is_in_body && is_comment(row))
            first = first && first < row->text.begin ? first : row->text.begin;
        else
            rows->items[kept++] = *row;
        is_in_body = is_in_body || (!after_hash(row).begin && !has_words(row));
    }
    rows->count = kept;
    note_skipped(rows, first, count - kept, "in or below the table, as remarks");
}

/* The last rows are the example, since titles and headers come first. */
static shape find_shape(const gg_table_rows *rows, int headers)
{
    const gg_table_row *last = &rows->items[rows->count - 1];
    shape found = {last->fields, last->first, last->past, .headers = headers};
    size_t count = 1;
    for (; count + 1 < rows->count && count < GG_SAMPLED_ROWS; count++) {
        const gg_table_row *row = last - count;
        if (row->fields != last->fields || (count + GG_MOST_TITLES > rows->count && has_words(row)))
            break;
        found.left = gg_min(found.left, row->first);
        found.right = gg_max(found.right, row->past);
    }
    found.first_column = gg_tally_block(last + 1 - count, count, found.left, found.left + 1);
    return found;
}

static bool has_row_names(const shape *usual)
{
    return usual->first_column.kinds[GG_ENTRY_WORD] > 0;
}

/* Whether a row may be the header: none follows it, and no blank line sets it apart. */
static bool is_last_above_values(const gg_table_row *row, const shape *usual)
{
    return !row[1].follows_blank && !is_like_header(row + 1, usual) && !is_comment(row + 1);
}

/* Takes the '#' off a comment that has a field for each column. numpy writes the header as it was
 * given, so its separator may differ from the table's. */
static bool make_header(gg_table_rows *rows, gg_table_row *row, const shape *usual)
{
    const gg_separator separators[] = {rows->separator, GG_COMMAS, GG_SPACES};
    gg_piece text = after_hash(row);
    if (!text.begin || rows->separator > GG_SPACES || !is_last_above_values(row, usual))
        return false;
    /* As it stands, the line may be values after a wall or a name, or a header whose corner is '#'.
     */
    bool starts_with_word = gg_tally_block(row, 1, 0, 1).kinds[GG_ENTRY_WORD];
    if (row->fields == usual->fields &&
        (!starts_with_word || (!has_words(row) && (*text.begin != ' ' || has_row_names(usual)))))
        return false;
    for (size_t i = 0; i < GG_COUNT(separators); i++) {
        gg_table_row header = gg_measure_row(text, separators[i]);
        if (header.fields == usual->fields && header.past > 0 && header.first >= usual->left &&
            (header.fields > 1 || gg_measure_row(text, GG_SPACES).fields == 1)) {
            *row = header;
            rows->known_header = text.begin;
            return true;
        }
    }
    return false;
}

/* Whether a line with one field too few is a header with no corner, as R writes. */
static bool lacks_corner(gg_table_rows *rows, const gg_table_row *row, const shape *usual)
{
    const gg_tally *names = &usual->first_column;
    gg_tally own = gg_tally_row(row);
    if (row->fields != usual->fields - 1 || own.filled != usual->right - usual->left - 1 ||
        row->first != usual->left || !is_last_above_values(row, usual) || is_comment(row))
        return false;
    if (usual->headers != GG_UNSET)
        return usual->headers == BOTH && row[1].first == usual->left;
    bool is_index = names->filled > 1 && (gg_counts_from(names, 0) || gg_counts_from(names, 1));
    if ((names->quoted == names->filled && own.quoted == own.filled) ||
        (own.filled > 1 && (has_row_names(usual) || (is_index && rows->separator != GG_SPACES))))
        return true;
    if (has_row_names(usual) || gg_is_sorted(names))
        gg_add_doubt(rows, (gg_doubt){row->text.begin, AS_TITLE,
                                      "it names the columns, and each row starts with its own name",
                                      .other = {GG_UNSET, BOTH}});
    if (rows->separator == GG_COMMAS && own.filled == 1 && names->fractions == 0)
        gg_add_doubt(rows, (gg_doubt){row->text.begin, AS_TITLE,
                                      "it names one column of numbers with decimal commas",
                                      .other = {GG_SEMICOLONS, GG_UNSET}});
    return false;
}

/* A spreadsheet pads a title with empty fields, so that it looks like a named row with no values.
 */
static bool is_padded_title(gg_table_rows *rows, const gg_table_row *row, const shape *usual)
{
    bool may_be_row = has_row_names(usual) && row->fields == usual->fields &&
                      row->first == usual->left && row[1].first == usual->left &&
                      is_last_above_values(row, usual);
    if (may_be_row)
        gg_add_doubt(rows, (gg_doubt){row->text.begin, AS_TITLE, "it is a row with no values",
                                      .other = {GG_UNSET, GG_HEADER_AT_LEFT}});
    return !may_be_row || usual->headers != GG_HEADER_AT_LEFT;
}

/* A title has words, and does not fit the table's shape. */
static bool is_title(gg_table_rows *rows, const gg_table_row *row, const shape *usual)
{
    gg_tally own = gg_tally_row(row);
    int words = own.kinds[GG_ENTRY_WORD];
    int width = usual->right - usual->left;
    bool may_have_header = usual->headers == GG_UNSET || (usual->headers & GG_HEADER_ON_TOP);
    if (rows->known_header) /* in Markdown, a header may have several lines */
        return row->text.begin < rows->known_header &&
               (rows->separator != GG_PIPES || (row->fields == 1 && usual->fields > 1));
    if (words == 0 || rows->separator == GG_IN_BRACKETS)
        return false;
    if (rows->separator == GG_NO_SEPARATOR)
        return words > 2 || 2 * words > own.filled;
    if (strncmp(row->text.begin, "sep=", 4) == 0 && gg_piece_length(row->text) == 5)
        return true; /* Excel's hint */
    if (lacks_corner(rows, row, usual))
        return false;
    if (own.filled == 1 && width > 1 && row->first <= usual->left)
        return is_padded_title(rows, row, usual);
    bool has_later_header = row + 2 < rows->items + rows->count && is_like_header(row + 1, usual);
    int span = row->past - row->first;
    if (row->fields != usual->fields && span != width &&
        (span != width - 1 || row->first <= usual->left))
        return has_later_header || is_comment(row) || 2 * words >= own.filled;
    /* It fits, but in one column or with spaces between, a title may do so by chance. */
    if (width == 1)
        return !may_have_header || has_later_header || is_comment(row) ||
               row->fields != usual->fields;
    return is_comment(row)
               ? rows->separator == GG_SPACES || has_later_header
               : has_later_header && (row[1].follows_blank || rows->separator == GG_SPACES);
}

static void take_factor(gg_table_rows *rows)
{
    gg_piece line = gg_trimmed(rows->items->text);
    double factor = 0;
    if (rows->count < 2 || strncmp(line.begin, "1.0e", strlen("1.0e")) != 0 ||
        !gg_take_real(&line.begin, &factor) || gg_piece_length(line) != 2 || line.begin[1] != '*')
        return;
    rows->factor = factor;
    rows->items++;
    rows->count--;
}

void gg_skip_table_titles(gg_table_rows *rows, int headers)
{
    skip_later_lines(rows);
    shape usual = find_shape(rows, headers);
    const char *first = rows->items->text.begin;
    bool may_have_header = headers == GG_UNSET || (headers & GG_HEADER_ON_TOP);
    size_t count = 0;
    take_factor(rows);
    for (; rows->count > 1 && !(may_have_header && make_header(rows, rows->items, &usual)) &&
           is_title(rows, rows->items, &usual);
         count++) {
        rows->items++;
        rows->count--;
        take_factor(rows);
    }
    note_skipped(rows, first, count, "above the table, as its title");
}
