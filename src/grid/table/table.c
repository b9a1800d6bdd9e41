#include "grid/table/table.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "grid/grid.h"

#include <math.h>
#include <string.h>

enum { LONGEST_NAME = 24 };

/* Larger magnitudes are refused. This keeps the difference of any two values finite, and also their
 * ratio unless the divisor is tiny. */
static const double largest_value = 1e150;

typedef struct reader {
    gg_table_rows rows;
    gg_pool *pool;
    gg_report *report;
    int headers;      /* gg_table_form.headers: a mask, or GG_UNSET to detect them */
    size_t first_row; /* the first row that holds values */
    int left, right;  /* the range of fields that hold values */
    bool has_row_names;
    const char *point, *comma; /* the first numbers seen with a '.' and with a ',' */
    const char *ambiguous;     /* the first number like "1,234", which is ambiguous */
    bool is_comma_decimal;     /* a number like "1,5" shows that commas are decimal */
} reader;

static gg_field_cursor cursor_at(const reader *read, size_t row, int field)
{
    gg_field_cursor cursor = {read->rows.items[row].text, .separator = read->rows.separator};
    for (int i = 0; i < field && gg_next_field(&cursor); i++)
        continue;
    return cursor;
}

static gg_piece field_at(const reader *read, size_t row, int field)
{
    gg_field_cursor cursor = cursor_at(read, row, field);
    return gg_next_field(&cursor) ? cursor.field : (gg_piece){cursor.rest.end, cursor.rest.end};
}

typedef struct tally {
    int words, others; /* how many non-empty fields are words, and how many are not */
    bool counts_up;    /* the fields are 0, 1, 2..., a data frame's default column names */
} tally;

static tally tally_row(const reader *read, size_t row)
{
    tally found = {.counts_up = true};
    for (gg_field_cursor cursor = cursor_at(read, row, 0); gg_next_field(&cursor);) {
        double value = 0;
        const char *mark = NULL;
        if (cursor.field.begin == cursor.field.end)
            continue;
        found.counts_up &= gg_read_value(cursor.field, &value, &mark) && value == found.others;
        *(gg_is_words(cursor.field) ? &found.words : &found.others) += 1;
    }
    return found;
}

/* Whether a row is a title above the table. A title has words, and has a different shape from the
 * table's rows. The last row is taken as the example of those. */
static bool is_title(const reader *read, size_t row)
{
    const gg_table_row *last = &read->rows.items[read->rows.count - 1];
    tally counts = tally_row(read, row);
    int filled = counts.words + counts.others;
    int width = last->past - last->first;
    if (counts.words == 0 || read->rows.separator == GG_IN_BRACKETS)
        return false;
    if (read->rows.separator == GG_NO_SEPARATOR)
        return counts.words > 2 || counts.words > counts.others;
    if (read->rows.separator == GG_SPACES && *read->rows.items[row].text.begin == '#')
        return true; /* a comment */
    if (counts.others == 0 && row + 2 < read->rows.count && tally_row(read, row + 1).others == 0)
        return true; /* the next row is all words too, so the header comes later */
    if (filled == 1)
        return width > 1 && read->rows.items[row].first <= last->first;
    bool has_names = gg_is_words(field_at(read, read->rows.count - 1, last->first));
    return read->rows.items[row].fields != last->fields && filled != width &&
           filled != width - has_names && counts.words >= counts.others;
}

static void skip_titles(reader *read)
{
    while (read->first_row + 1 < read->rows.count && is_title(read, read->first_row))
        read->first_row++;
    if (read->first_row > 0) {
        gg_place place = gg_place_of_byte(read->rows.text, read->rows.items->text.begin);
        place.excerpt[0] = '\0';
        gg_note(read->report, &place,
                "%zu line%s above the table %s taken for its title, and skipped", read->first_row,
                gg_plural((int64_t)read->first_row), read->first_row == 1 ? "was" : "were");
    }
}

/* Decides which rows and fields hold values. Returns whether the row just above the values is a
 * header. */
static bool find_headers(reader *read)
{
    const gg_table_rows *rows = &read->rows;
    const gg_table_row *top = &rows->items[read->first_row];
    read->left = INT32_MAX;
    for (const gg_table_row *row = top; row < rows->items + rows->count; row++) {
        read->left = gg_min(read->left, row->first);
        read->right = gg_max(read->right, row->past);
    }
    if (rows->separator >= GG_IN_BRACKETS && read->headers == GG_UNSET)
        return false;
    tally counts = tally_row(read, read->first_row);
    size_t last = rows->count - 1;
    bool has_names = gg_is_words(field_at(read, last, read->left)) &&
                     (last == read->first_row || last - 1 == read->first_row ||
                      gg_is_words(field_at(read, last - 1, read->left)));
    /* A header above a column of row names often has an empty first field (",a,b"), or has one
     * field fewer than the other rows. */
    bool lacks_corner =
        top->first == read->left + 1 || (top->past == read->right - 1 && top->fields < read->right);
    bool has_header = last > read->first_row &&
                      (counts.others == 0 ||
                       (lacks_corner && (has_names || (counts.counts_up && counts.others > 1))));
    read->has_row_names =
        read->right > read->left + 1 && (has_names || (has_header && lacks_corner));
    if (read->headers != GG_UNSET) {
        has_header = last > read->first_row && (read->headers & GG_HEADER_ON_TOP);
        read->has_row_names = read->right > read->left + 1 && (read->headers & GG_HEADER_AT_LEFT);
    }
    read->first_row += has_header;
    read->left += read->has_row_names;
    return has_header;
}

static const char *copy_name(const reader *read, gg_piece field)
{
    char name[LONGEST_NAME + 2 * GG_LONGEST_EMOJI] = "";
    while (field.begin < field.end && strlen(name) < LONGEST_NAME) {
        int size =
            gg_decode_rune((const unsigned char *)field.begin, (size_t)gg_piece_length(field)).size;
        gg_append(name, sizeof name, "%.*s", size,
                  *field.begin == '\t' || *field.begin == '\n' ? " " : field.begin);
        field.begin += size + (field.begin[0] == '"' && field.begin[1] == '"');
    }
    gg_append(name, sizeof name, "%s", field.begin < field.end ? "..." : "");
    return gg_pool_copy(read->pool, name, strlen(name));
}

static gg_status read_names(const reader *read, bool has_header, gg_table *table)
{
    gg_rect size = table->bounds;
    if (has_header) {
        size_t row = read->first_row - 1;
        gg_field_cursor cursor = cursor_at(
            read, row,
            read->left - (read->has_row_names && read->rows.items[row].fields < read->right));
        table->column_names =
            gg_pool_alloc(read->pool, (size_t)size.width, sizeof *table->column_names);
        for (int x = 0; x < size.width; x++)
            if (!table->column_names ||
                !(table->column_names[x] =
                      gg_next_field(&cursor) ? copy_name(read, cursor.field) : ""))
                return GG_NO_MEMORY;
    }
    if (!read->has_row_names)
        return GG_OK;
    table->row_names = gg_pool_alloc(read->pool, (size_t)size.height, sizeof *table->row_names);
    for (int y = 0; y < size.height; y++)
        if (!table->row_names ||
            !(table->row_names[y] =
                  copy_name(read, field_at(read, read->first_row + (size_t)y, read->left - 1))))
            return GG_NO_MEMORY;
    return GG_OK;
}

/* Fails if the rows differ in their number of fields. The message blames a row of the minority: the
 * first wide row if most rows are narrow, and otherwise the first narrow row. */
static gg_status check_widths(const reader *read)
{
    const gg_table_row *first = &read->rows.items[read->first_row];
    const gg_table_row *past = read->rows.items + read->rows.count;
    const gg_table_row *narrow = first;
    const gg_table_row *wide = first - (read->first_row > 0 && first[-1].past == read->right);
    ptrdiff_t narrow_count = 0;
    for (const gg_table_row *row = past; row-- > first;) {
        narrow_count += row->fields < read->right;
        narrow = row->fields < read->right ? row : narrow;
        wide = row->past == read->right ? row : wide;
    }
    if (narrow_count == 0)
        return GG_OK;
    const gg_table_row *blamed = 2 * narrow_count > past - first ? wide : narrow;
    int count = blamed == wide ? blamed->past : blamed->fields;
    const gg_table_row *usual = blamed == wide ? narrow : wide;
    return GG_FAIL(
        read->report, GG_BAD_INPUT,
        GG_AT(gg_place_of_byte(
            read->rows.text,
            blamed == wide
                ? field_at(read, (size_t)(blamed - read->rows.items), narrow->fields).begin
                : blamed->text.end)),
        "this row has %d field%s, but the one at line %d has %d; %s", count, gg_plural(count),
        gg_place_of_byte(read->rows.text, usual->text.begin).line,
        blamed == wide ? usual->fields : usual->past,
        read->rows.separator == GG_NO_SEPARATOR
            ? "each character is a value here, so for one column of numbers give --separator comma"
            : "mark a missing value with '-', or choose the rows with --lines");
}

/* Records which decimal mark a number uses, for check_marks. */
static void record_mark(reader *read, gg_piece field, const char *mark)
{
    const char **first = *mark == '.' ? &read->point : &read->comma;
    *first = *first ? *first : field.begin;
    if (*mark == '.')
        return;
    const char *digits = field.begin + (*field.begin == '-');
    bool may_mark_thousands = field.end - mark == 4 && mark > digits && mark - digits <= 3 &&
                              *digits != '0' && read->rows.separator != GG_SEMICOLONS;
    read->ambiguous = may_mark_thousands && !read->ambiguous ? field.begin : read->ambiguous;
    read->is_comma_decimal |= !may_mark_thousands;
}

static gg_status read_row(reader *read, size_t row, double *values)
{
    gg_field_cursor cursor = cursor_at(read, row, read->left);
    for (int x = read->left; x < read->right && gg_next_field(&cursor); x++, values++) {
        const char *mark = NULL;
        bool is_value = gg_read_value(cursor.field, values, &mark);
        if (is_value && !(isfinite(*values) && fabs(*values) > largest_value)) {
            if (mark)
                record_mark(read, cursor.field, mark);
            continue;
        }
        gg_piece field = cursor.field;
        if (read->rows.separator == GG_NO_SEPARATOR)
            field.end = field.begin + gg_decode_rune((const unsigned char *)field.begin,
                                                     (size_t)(cursor.rest.end - field.begin))
                                          .size;
        return GG_FAIL(read->report, GG_BAD_INPUT,
                       GG_AT(gg_place_of_byte(read->rows.text, field.begin)), "'%.*s' is %s",
                       gg_min(gg_piece_length(field), 40), field.begin,
                       is_value ? "past the limit; 1e150 would fit"
                                : "not a number, '#' for a wall, or '-' for no value; choose the "
                                  "rows with --lines, or name the --separator");
    }
    return GG_OK;
}

/* Whether every line is one number with a fraction, such as "1.5". Such input is ambiguous: as a
 * block of digits, that line would be the three cells 1, no value, and 5. */
static bool is_column_of_fractions(const reader *read)
{
    for (size_t row = read->first_row; row < read->rows.count; row++) {
        gg_piece line = read->rows.items[row].text;
        double value = 0;
        const char *mark = NULL;
        line.begin += read->rows.items[row].first;
        if (!gg_read_value(line, &value, &mark) || !mark || mark == line.begin ||
            mark + 1 == line.end)
            return false;
    }
    return true;
}

/* Fails if the decimal mark is ambiguous: either both '.' and ',' are used, or every comma could be
 * a thousands separator. */
static gg_status check_marks(const reader *read)
{
    bool is_mixed = read->point && read->comma;
    if (!is_mixed && (!read->ambiguous || read->is_comma_decimal))
        return GG_OK;
    return GG_FAIL(
        read->report, GG_BAD_INPUT,
        GG_AT(gg_place_of_byte(read->rows.text, !is_mixed                   ? read->ambiguous
                                                : read->point > read->comma ? read->point
                                                                            : read->comma)),
        "%s; save the numbers without separators of thousands",
        is_mixed ? "some numbers have a comma and some a point, so either may be the decimal mark"
                 : "this comma may mark decimals or thousands");
}

/* Whether the values start at a whole number and rise by equal steps, as years do. */
static bool is_series(const double *values, int count, size_t stride)
{
    bool is_regular = count >= 2 && values[stride] > values[0] && values[0] == floor(values[0]);
    for (size_t i = 2; is_regular && i < (size_t)count; i++)
        is_regular = values[i * stride] - values[(i - 1) * stride] == values[stride] - values[0];
    return is_regular && isfinite(values[0]) && (count > 2 || values[0] >= 10);
}

/* Warns if a row or column that was read as values looks like a header or a title. A series such as
 * 2020, 2021, 2022 may well be data. It is suspected only if the table has a header on its other
 * side, or an empty top-left corner. */
static void warn_of_missed_headers(const gg_table *table, bool has_header, const reader *read)
{
    gg_rect size = table->bounds;
    const gg_table_row *top = &read->rows.items[read->first_row];
    if (size.width < 2 || size.height < 2)
        return;
    bool lacks_corner = !has_header && top->first > read->left;
    bool is_top = !has_header && (lacks_corner || read->has_row_names) &&
                  is_series(table->values + lacks_corner, size.width - lacks_corner, 1);
    bool is_left = !read->has_row_names && has_header &&
                   is_series(table->values, size.height, (size_t)size.width);
    bool is_title = !has_header && !read->has_row_names && top->past == read->left + 1;
    gg_place place = gg_place_of_byte(read->rows.text, top->text.begin);
    if (is_top || is_left || is_title)
        gg_warn(read->report, &place, "this %s was read as values; if it is %s",
                is_left ? "column" : "row",
                is_title ? "a title, skip it with --lines" : "a header, give --headers both");
}

static gg_status read_rows(reader *read, gg_table *table)
{
    gg_place place = gg_place_of_text(read->rows.text);
    if (read->rows.count == 0)
        return GG_FAIL(read->report, GG_BAD_INPUT, &place, "the table has no values");
    skip_titles(read);
    if (read->rows.separator == GG_NO_SEPARATOR && is_column_of_fractions(read)) {
        place = gg_place_of_byte(read->rows.text, read->rows.items[read->first_row].text.begin);
        return GG_FAIL(read->report, GG_BAD_INPUT, &place,
                       "this may be a block of digits or a column of numbers; for a column, give "
                       "--separator comma");
    }
    bool has_header = find_headers(read);
    GG_TRY(check_widths(read));
    table->bounds =
        (gg_rect){0, 0, read->right - read->left, (int)(read->rows.count - read->first_row)};
    if (!gg_grid_fits(table->bounds.width, table->bounds.height))
        return gg_refuse_grid_size(read->report, &place, table->bounds.width, table->bounds.height);
    GG_TRY(GG_ALLOCATE(read->pool, table->values, gg_rect_area(table->bounds)));
    for (int y = 0; y < table->bounds.height; y++) {
        GG_TRY(read_row(read, read->first_row + (size_t)y,
                        table->values + gg_rect_index(table->bounds, (gg_point){0, y})));
        GG_TRY(gg_progress(read->report, "reading", y + 1, table->bounds.height));
    }
    GG_TRY(check_marks(read));
    if (read->headers == GG_UNSET && read->rows.separator < GG_IN_BRACKETS)
        warn_of_missed_headers(table, has_header, read);
    return read_names(read, has_header, table);
}

gg_status gg_read_table(gg_text *text, gg_table_form form, gg_pool *pool, gg_table *table,
                        gg_report *report)
{
    reader read = {.headers = form.headers, .pool = pool, .report = report};
    *table = (gg_table){0};
    GG_TRY(gg_normalise_text(text, pool));
    GG_TRY(gg_find_rows(text, form.separator, pool, &read.rows, report));
    GG_TRY(read_rows(&read, table));
    gg_pool_release(pool, read.rows.items);
    return GG_OK;
}
