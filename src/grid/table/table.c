#include "grid/table/tally.h"

#include "base/buffer.h"
#include "base/limits.h"
#include "base/number.h"
#include "base/unicode.h"
#include "grid/grid.h"

#include <math.h>
#include <string.h>

/* To find advice for an error, a table of up to this size is read again in other ways. */
enum { MOST_BYTES_FOR_ERRORS = 1 << 22 };

/* To check the advice in a warning, this much of a table is read again. */
enum { MOST_BYTES_FOR_WARNINGS = 1 << 16 };

/* Larger magnitudes are refused. This keeps the difference of any two values finite, and also their
 * ratio unless the divisor is tiny. */
static const double largest_value = 1e150;

const char *const gg_header_names[] = {"none", "top", "left", "both", NULL};
const char *const gg_separator_names[] = {"comma", "semicolon", "tab", "space", "none", NULL};

/* How the numbers are written. Each pointer is to the first such number, or NULL. */
typedef struct notation {
    char grouping;             /* what separates thousands, or 0 */
    const char *point, *comma; /* with that decimal mark */
    const char *ambiguous;     /* like 1,234 */
    bool is_comma_decimal;     /* a number like 1,5 shows that it is */
    bool is_point_decimal;     /* likewise, but tracked only between semicolons */
    const char *percent, *plain;
    int decimals; /* of every number so far; 0 before the first, and GG_UNSET if they differ */
} notation;

typedef struct reader {
    gg_table_rows rows;
    gg_table_layout layout;
    notation seen;
    bool takes_advice; /* another option might mend the error */
} reader;

#define FAIL_AT(read, byte, ...)                                                                   \
    GG_FAIL((read)->rows.report, GG_BAD_INPUT, GG_AT(gg_place_of_byte((read)->rows.text, byte)),   \
            __VA_ARGS__)

static gg_piece field_at(const gg_table_row *row, int field)
{
    gg_field_cursor cursor = gg_cursor_at(row, field);
    return gg_next_field(&cursor) ? cursor.field : (gg_piece){row->text.end, row->text.end};
}

/* Appends the cursor's next field to a name, without the escapes of its form. */
static void add_to_name(gg_buffer *name, gg_field_cursor *cursor)
{
    gg_buffer_add(name, "");
    if (!gg_next_field(cursor))
        return;
    gg_piece text = cursor->quoted.begin ? cursor->quoted : cursor->field;
    char escaped = (char)(cursor->quoted.begin            ? text.begin[-1]
                          : cursor->separator == GG_PIPES ? '|'
                                                          : '\0');
    gg_buffer_add(name, name->size > 0 && text.begin < text.end ? "\n" : "");
    for (const char *at = text.begin; at < text.end; at++) {
        at += at + 1 < text.end && at[1] == escaped &&
              (*at == escaped || (*at == '\\' && cursor->separator >= GG_SPACES));
        gg_buffer_write(name, at, 1);
    }
}

static gg_status read_name(gg_pool *pool, gg_field_cursor *cursors, size_t count, const char **name)
{
    gg_buffer buffer = {.pool = pool};
    for (size_t i = 0; i < count; i++)
        add_to_name(&buffer, &cursors[i]);
    *name = buffer.text;
    return gg_buffer_status(&buffer);
}

static gg_status read_names(const reader *read, gg_pool *pool, gg_table *table)
{
    const gg_table_layout *layout = &read->layout;
    const gg_table_row *rows = read->rows.items;
    if (layout->has_row_names)
        GG_TRY(GG_ALLOCATE(pool, table->row_names, table->bounds.height));
    for (int y = 0; y < table->bounds.height && layout->has_row_names; y++) {
        gg_field_cursor cursor = gg_cursor_at(&rows[layout->body + (size_t)y], layout->left - 1);
        GG_TRY(read_name(pool, &cursor, 1, &table->row_names[y]));
    }
    if (layout->body == 0)
        return GG_OK;
    gg_field_cursor *cursors = NULL;
    GG_TRY(GG_ALLOCATE(read->rows.pool, cursors, layout->body));
    bool has_corner = layout->has_row_names && rows->fields >= layout->right;
    for (size_t i = 0; i < layout->body; i++)
        cursors[i] = gg_cursor_at(&rows[i], layout->left - layout->has_row_names);
    if (has_corner)
        GG_TRY(read_name(pool, cursors, layout->body, &table->corner));
    if (layout->corner.begin) {
        gg_buffer corner = {.pool = pool};
        gg_buffer_write(&corner, layout->corner.begin, (size_t)gg_piece_length(layout->corner));
        gg_buffer_add(&corner, table->corner && *table->corner ? " \\ " : "");
        gg_buffer_add(&corner, table->corner ? table->corner : "");
        GG_TRY(gg_buffer_status(&corner));
        table->corner = corner.text;
    }
    GG_TRY(GG_ALLOCATE(pool, table->column_names, table->bounds.width));
    for (int x = 0; x < table->bounds.width; x++)
        GG_TRY(read_name(pool, cursors, layout->body, &table->column_names[x]));
    return GG_OK;
}

/* Fails if the rows differ in their number of fields. The message blames a row of the minority: the
 * first wide row if most rows are narrow, and otherwise the first narrow row. */
static gg_status check_widths(const reader *read)
{
    int right = read->layout.right;
    const gg_table_row *first = &read->rows.items[read->layout.body];
    const gg_table_row *past = read->rows.items + read->rows.count;
    const gg_table_row *narrow = first;
    const gg_table_row *wide = read->rows.items;
    ptrdiff_t narrow_count = 0;
    for (const gg_table_row *row = past; row-- > first;) {
        narrow_count += row->fields < right;
        narrow = row->fields < right ? row : narrow;
        wide = row->past == right ? row : wide;
    }
    if (narrow_count == 0)
        return GG_OK;
    const gg_table_row *blamed = 2 * narrow_count > past - first ? wide : narrow;
    int count = blamed == wide ? blamed->past : blamed->fields;
    const gg_table_row *usual = blamed == wide ? narrow : wide;
    return FAIL_AT(
        read, blamed == wide ? field_at(blamed, narrow->fields).begin : blamed->text.end,
        "this row has %d field%s, but the one at line %d has %d; %s", count, gg_plural(count),
        gg_place_of_byte(read->rows.text, usual->text.begin).line,
        blamed == wide ? usual->fields : usual->past,
        read->rows.separator == GG_NO_SEPARATOR
            ? "each character is a value here"
            : "mark a missing value with '-', and quote a name that holds the separator");
}

static void record_notation(notation *seen, gg_piece field, gg_entry entry, gg_separator separator)
{
    const char **unit = entry.kind == GG_ENTRY_PERCENT ? &seen->percent : &seen->plain;
    if (!*unit &&
        (entry.kind == GG_ENTRY_PERCENT || (entry.kind == GG_ENTRY_NUMBER && entry.value != 0)))
        *unit = field.begin;
    if (seen->decimals != GG_UNSET && fabs(entry.value) < 1.79e308) {
        int decimals =
            entry.mark ? (int)(field.end - entry.mark) - 1 - (entry.kind == GG_ENTRY_PERCENT) : 0;
        bool is_same = decimals > 0 && (seen->decimals == 0 || seen->decimals == decimals) &&
                       !memchr(entry.mark, 'e', (size_t)decimals) &&
                       !memchr(entry.mark, 'E', (size_t)decimals);
        seen->decimals = is_same ? decimals : GG_UNSET;
    }
    if (entry.grouping && !seen->grouping)
        seen->grouping = entry.grouping;
    if (!entry.mark)
        return;
    const char **first = *entry.mark == '.' ? &seen->point : &seen->comma;
    *first = *first ? *first : field.begin;
    if (*entry.mark == '.' && separator != GG_SEMICOLONS)
        return;
    const char *digits = field.begin + (*field.begin == '-');
    bool may_mark_thousands = strspn(entry.mark + 1, "0123456789") == 3 && entry.mark > digits &&
                              entry.mark - digits <= 3 && *digits != '0' &&
                              !strchr("eE", entry.mark[4]);
    if (separator == GG_SEMICOLONS) { /* where a comma is the usual decimal mark */
        seen->is_point_decimal |= *entry.mark == '.' && !may_mark_thousands;
        seen->is_comma_decimal |= *entry.mark == ',';
        return;
    }
    seen->ambiguous = may_mark_thousands && !seen->ambiguous ? field.begin : seen->ambiguous;
    seen->is_comma_decimal |= !may_mark_thousands;
}

/* Whether a column is all words, as in a table that has one observation on each line. */
static bool is_column_of_words(const reader *read, int field)
{
    size_t count = read->rows.count - read->layout.body;
    count = count < GG_SAMPLED_ROWS ? count : GG_SAMPLED_ROWS;
    gg_tally column = gg_tally_block(read->rows.items + read->layout.body, count, field, field + 1);
    gg_tally all =
        gg_tally_block(read->rows.items + read->layout.body, count, 0, read->layout.right);
    return count > 1 && column.kinds[GG_ENTRY_WORD] == (int)count && gg_numbers_in(&all) > 0;
}

static gg_status refuse_entry(reader *read, gg_field_cursor cursor, int field)
{
    gg_piece text = cursor.field;
    if (cursor.separator == GG_NO_SEPARATOR)
        text.end = text.begin + gg_decode_rune((const unsigned char *)text.begin,
                                               (size_t)(cursor.rest.end - text.begin))
                                    .size;
    int length = gg_min(gg_piece_length(text), 40);
    read->takes_advice = false;
    if (gg_is_value(gg_read_entry(text, read->seen.grouping)))
        return FAIL_AT(read, text.begin, "'%.*s' is past the limit; 1e150 would fit", length,
                       text.begin);
    if (gg_is_value(gg_read_entry(text, 0)))
        return FAIL_AT(
            read, text.begin,
            "'%c' separates thousands elsewhere in this table, but cannot here; save the "
            "numbers without separators of thousands",
            read->seen.grouping);
    if (length >= 2 && (int)strspn(text.begin, ".") == length)
        return FAIL_AT(
            read, text.begin,
            "part of the table was left out as it was printed; save it whole, as to_csv does");
    if (field > 0 && cursor.separator != GG_NO_SEPARATOR && is_column_of_words(read, field))
        return FAIL_AT(
            read, text.begin,
            "a matrix of numbers is needed, but this column is words, so the table looks "
            "like one value a line; pivot it into rows and columns, or remove this column");
    read->takes_advice = true;
    return FAIL_AT(read, text.begin, "'%.*s' is not a number, '#' for a wall, or '-' for no value",
                   length, text.begin);
}

/* The product is rounded, so that 0.004 times 1000 is 4 exactly. */
static double scaled(double value, double factor)
{
    gg_numeral product =
        gg_format_real(gg_clamp(value * factor, -largest_value, largest_value), 15);
    if (fabs(value) < 1.79e308)
        gg_take_real(&(const char *){product.text}, &value);
    return value;
}

static gg_status read_values(reader *read, char grouping, gg_table *table)
{
    double *value = table->values;
    read->seen = (notation){.grouping = grouping};
    for (int y = 0; y < table->bounds.height; y++) {
        gg_field_cursor cursor =
            gg_cursor_at(&read->rows.items[read->layout.body + (size_t)y], read->layout.left);
        for (int x = read->layout.left; x < read->layout.right && gg_next_field(&cursor); x++) {
            gg_entry entry = gg_read_entry(cursor.field, grouping);
            if (!gg_is_value(entry) || (fabs(entry.value) < 1.79e308 && fabs(entry.value) > largest_value))
                return refuse_entry(read, cursor, x);
            record_notation(&read->seen, cursor.field, entry, cursor.separator);
            *value++ = read->rows.factor ? scaled(entry.value, read->rows.factor) : entry.value;
        }
        GG_TRY(gg_progress(read->rows.report, "reading", y + 1, table->bounds.height));
    }
    return GG_OK;
}

static const char *later(const char *a, const char *b)
{
    return a > b ? a : b;
}

static gg_status check_notation(const reader *read)
{
    const notation *seen = &read->seen;
    if (seen->percent && seen->plain)
        return FAIL_AT(read, later(seen->percent, seen->plain),
                       "some numbers are percentages and some are not, so they have no one scale");
    bool is_mixed = seen->point && seen->comma;
    if (read->rows.separator == GG_SEMICOLONS && seen->point && !is_mixed && !seen->grouping &&
        !seen->is_point_decimal)
        gg_warn(read->rows.report, GG_AT(gg_place_of_byte(read->rows.text, seen->point)),
                "this point was read as a decimal mark; if it marks thousands, save the numbers "
                "without it");
    if (!is_mixed && (!seen->ambiguous || seen->is_comma_decimal || seen->grouping))
        return GG_OK;
    return FAIL_AT(
        read, is_mixed ? later(seen->point, seen->comma) : seen->ambiguous,
        "%s; save the numbers without separators of thousands",
        is_mixed ? "some numbers have a comma and some a point, so either may be the decimal mark"
                 : "this comma may mark decimals or thousands");
}

/* `pool` takes the table, and the reader's own pool the rest. */
static gg_status read_rows(reader *read, gg_table_form form, gg_pool *pool, gg_table *table)
{
    gg_report *report = read->rows.report;
    gg_place place = gg_place_of_text(read->rows.text);
    *table = (gg_table){.values = NULL};
    GG_TRY(gg_find_rows(&read->rows, form.separator));
    if (read->rows.count == 0)
        return GG_FAIL(report, GG_BAD_INPUT, &place, "the table has no values");
    gg_lay_out_table(&read->rows, form.headers, &read->layout);
    read->takes_advice = true;
    GG_TRY(check_widths(read));
    table->bounds = (gg_rect){0, 0, read->layout.right - read->layout.left,
                              (int)(read->rows.count - read->layout.body)};
    if (!gg_grid_fits(table->bounds.width, table->bounds.height))
        return gg_refuse_grid_size(report, &place, table->bounds.width, table->bounds.height);
    GG_TRY(GG_ALLOCATE(pool, table->values, gg_rect_area(table->bounds)));
    GG_TRY(read_values(read, 0, table));
    if (read->seen.grouping)
        GG_TRY(read_values(read, read->seen.grouping, table));
    GG_TRY(check_notation(read));
    table->is_percent = read->seen.percent;
    table->decimals = read->rows.factor ? 0 : gg_max(read->seen.decimals, 0);
    return read_names(read, pool, table);
}

/* Reads the text again in silence. GG_OK if that gives a table. */
static gg_status try_reading(gg_text text, gg_table_form form)
{
    gg_pool pool = {0};
    gg_report discarded = {.drops_notes = true};
    gg_status status = gg_normalise_text(&text, &pool);
    if (status == GG_OK)
        status = read_rows(&(reader){.rows = {&text, &pool, .report = &discarded}}, form, &pool,
                           &(gg_table){.values = NULL});
    gg_pool_free(&pool);
    return status;
}

/* Tries without the line that the error is in and those beyond it, if they are few. */
static gg_status try_fewer_lines(gg_text text, gg_table_form form, int faulty, char *advice,
                                 size_t size)
{
    gg_line first = gg_first_line(&text);
    gg_line before = {0};
    gg_line after = {0};
    gg_line last = first;
    for (gg_line line = {0}; gg_next_line(&text, &line); last = line) {
        before = line.number == faulty - 1 ? line : before;
        after = line.number == faulty + 1 ? line : after;
    }
    bool keeps_start = faulty - first.number >= last.number - faulty;
    first = keeps_start ? first : after;
    last = keeps_start ? before : last;
    if (first.number == 0 || last.number == 0)
        return GG_BAD_INPUT;
    gg_text_narrow(&text, &first, &last);
    gg_append(advice, size, "--lines %d-%d would leave this line out", first.number, last.number);
    return try_reading(text, form);
}

/* Adds to the error the first option that is found to mend it, if there is one. */
static gg_status add_advice(const gg_text *text, gg_table_form form, bool is_block,
                            gg_report *report)
{
    gg_message *error = &report->error;
    char advice[80] = "";
    gg_status status = GG_BAD_INPUT;
    for (int i = 0; gg_header_names[i] && status != GG_OK && status != GG_NO_MEMORY; i++) {
        (void)snprintf(advice, sizeof advice, "if this is in a header, give --headers %s",
                       gg_header_names[i]);
        status =
            i == 0 || is_block ? status : try_reading(*text, (gg_table_form){form.separator, i});
    }
    for (int i = 0; i < GG_NO_SEPARATOR && status != GG_OK && status != GG_NO_MEMORY; i++) {
        (void)snprintf(advice, sizeof advice, "%s give --separator %s",
                       is_block ? "for one column of numbers" : "to read it otherwise,",
                       gg_separator_names[i]);
        status = try_reading(*text, (gg_table_form){i, form.headers});
    }
    if (status != GG_OK && status != GG_NO_MEMORY && text->source.first_line == 0) {
        advice[0] = '\0';
        status = try_fewer_lines(*text, form, error->line - text->source.marker_line, advice,
                                 sizeof advice);
    }
    if (status == GG_OK)
        gg_append(error->text, sizeof error->text, "; %s", advice);
    if (status == GG_NO_MEMORY)
        *error = (gg_message){0};
    return status == GG_NO_MEMORY ? status : GG_BAD_INPUT;
}

/* Offers the other reading if it works on the start of the text. */
static gg_status warn_of(const reader *read, gg_text text, gg_table_form form, gg_doubt doubt)
{
    bool is_about_headers = doubt.other.headers != GG_UNSET;
    if ((is_about_headers ? form.headers : form.separator) != GG_UNSET)
        return GG_OK;
    for (gg_line line = {0}; gg_next_line(&text, &line);)
        text.end =
            line.next - text.begin > MOST_BYTES_FOR_WARNINGS && line.number > text.first_line + 2
                ? line.next
                : text.end;
    gg_status status =
        try_reading(text, is_about_headers ? (gg_table_form){form.separator, doubt.other.headers}
                                           : (gg_table_form){doubt.other.separator, form.headers});
    gg_place place = gg_place_of_byte(read->rows.text, doubt.at);
    int taken = (read->layout.body > 0 ? GG_HEADER_ON_TOP : 0) |
                (read->layout.has_row_names ? GG_HEADER_AT_LEFT : 0);
    if (status == GG_OK)
        gg_warn(read->rows.report, &place, "%s; if %s, give --%s %s", doubt.taken, doubt.condition,
                is_about_headers ? "headers" : "separator",
                is_about_headers ? gg_header_names[doubt.other.headers]
                                 : gg_separator_names[doubt.other.separator]);
    else if (doubt.is_suspect)
        gg_warn(read->rows.report, &place,
                "%s, though some are numbers; mend any mistyped value, or confirm this with "
                "--headers %s",
                doubt.taken, gg_header_names[taken]);
    return status == GG_NO_MEMORY ? status : GG_OK;
}

gg_status gg_read_table(gg_text *text, gg_table_form form, gg_pool *pool, gg_table *table,
                        gg_report *report)
{
    gg_text original = *text;
    gg_pool scratch = {0};
    reader read = {.rows = {text, &scratch, .report = report}};
    GG_TRY(gg_normalise_text(text, pool));
    gg_status status = read_rows(&read, form, pool, table);
    gg_pool_free(&scratch);
    for (size_t i = 0; i < read.rows.doubt_count && status == GG_OK; i++)
        status = warn_of(&read, original, form, read.rows.doubts[i]);
    if (status != GG_BAD_INPUT)
        return status;
    return read.takes_advice && original.end - original.begin <= MOST_BYTES_FOR_ERRORS
               ? add_advice(&original, form, read.rows.separator == GG_NO_SEPARATOR, report)
               : status;
}
