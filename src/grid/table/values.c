/* Reads the names and the numbers of a table whose layout is known. */
#include "grid/table/tally.h"

#include "base/text/number.h"
#include "base/text/unicode.h"
#include "grid/grid.h"

/* Larger magnitudes are refused. This keeps the difference of any two values finite, and also their
 * ratio unless the divisor is tiny. */
static const double largest_value = 1e150;

/* How the numbers are written. Each pointer is to the first such number, or NULL. */
typedef struct notation {
    char grouping;             /* what separates thousands, or 0 */
    const char *point, *comma; /* with that decimal mark */
    bool has_sure_mark;        /* some mark cannot separate thousands, as in 1,5 */
    const char *percent, *plain;
    int decimals; /* of every number so far; 0 before the first, and GG_UNSET if they differ */
} notation;

/* Appends the cursor's next field to a name, without the escapes of its form. */
static void add_to_name(gg_buffer *name, gg_field_cursor *cursor)
{
    if (!gg_next_field(cursor))
        return;
    gg_slice text = cursor->quoted.begin ? cursor->quoted : cursor->field;
    char escaped = cursor->separator == GG_PIPES ? '|' : '\0';
    if (cursor->quoted.begin)
        escaped = text.begin[-1];
    gg_buffer_add(name, name->size > 0 && text.begin < text.end ? "\n" : "");
    for (const char *at = text.begin; at < text.end; at++) {
        at += at + 1 < text.end && at[1] == escaped &&
              (*at == escaped || (*at == '\\' && cursor->separator >= GG_SPACES));
        gg_buffer_write(name, at, 1);
    }
}

gg_status gg_read_name(gg_pool *pool, gg_field_cursor *cursors, size_t count, const char **name)
{
    gg_buffer buffer = {.pool = pool};
    gg_buffer_add(&buffer, "");
    for (size_t i = 0; i < count; i++)
        add_to_name(&buffer, &cursors[i]);
    *name = buffer.text;
    return gg_buffer_status(&buffer);
}

/* The name of the row names goes first, as in "True \ Predicted". */
static gg_status add_index_name(gg_slice name, gg_pool *pool, gg_table *table)
{
    gg_buffer corner = {.pool = pool};
    gg_buffer_write(&corner, name.begin, (size_t)gg_slice_length(name));
    gg_buffer_add(&corner, table->corner && *table->corner ? " \\ " : "");
    gg_buffer_add(&corner, table->corner ? table->corner : "");
    table->corner = corner.text;
    return gg_buffer_status(&corner);
}

static gg_status read_names(const gg_table_reader *reader, const gg_table_layout *layout)
{
    const gg_table_row *rows = reader->rows;
    gg_table *table = reader->table;
    gg_pool *pool = reader->pool;
    if (layout->name_field != GG_UNSET)
        GG_TRY(GG_ALLOCATE(pool, table->row_names, table->bounds.height));
    for (int y = 0; y < table->bounds.height && table->row_names; y++) {
        gg_field_cursor cursor = gg_cursor_at(&rows[layout->body + (size_t)y], layout->name_field);
        GG_TRY(gg_read_name(pool, &cursor, 1, &table->row_names[y]));
    }
    if (layout->body == 0 && !layout->has_blank_header)
        return GG_OK;
    gg_field_cursor *cursors = NULL;
    GG_TRY(GG_ALLOCATE(reader->scratch, cursors, layout->body + 1));
    GG_TRY(GG_ALLOCATE(pool, table->column_names, table->bounds.width));
    /* A header that is a field short has no name for the first column. */
    bool is_short = table->row_names && layout->body > 0 && rows->fields < layout->right;
    bool lacks_corner = is_short && layout->name_field == layout->left &&
                        rows->fields == layout->right - 1 && rows->first == layout->left;
    for (size_t i = 0; i < layout->body; i++)
        cursors[i] = gg_cursor_at(&rows[i], gg_max(layout->left - (is_short && !lacks_corner), 0));
    const char **name = table->column_names;
    for (int field = layout->left + lacks_corner; field < layout->right; field++)
        GG_TRY(gg_read_name(pool, cursors, layout->body,
                            field == layout->name_field ? &table->corner : name++));
    return reader->index_name.begin ? add_index_name(gg_trimmed(reader->index_name), pool, table)
                                    : GG_OK;
}

/* Fails if the rows differ in their number of fields. The message blames a row of the minority: the
 * first wide row if most rows are narrow, and otherwise the first narrow row. */
static gg_status check_widths(gg_table_reader *reader, const gg_table_layout *layout)
{
    const gg_table_row *first = &reader->rows[layout->body];
    const gg_table_row *past = reader->rows + reader->count;
    const gg_table_row *narrow = first;
    const gg_table_row *wide = reader->rows;
    ptrdiff_t narrow_count = 0;
    for (const gg_table_row *row = past; row-- > first;) {
        narrow_count += row->fields < layout->right;
        narrow = row->fields < layout->right ? row : narrow;
        wide = row->past == layout->right ? row : wide;
    }
    if (narrow_count == 0)
        return GG_OK;
    reader->takes_advice = true;
    bool blames_wide = 2 * narrow_count > past - first;
    int count = blames_wide ? wide->past : narrow->fields;
    return GG_FAIL_AT(
        reader, blames_wide ? gg_field_at(wide, narrow->fields).begin : narrow->text.end,
        "this row has %d field%s, but the one at line %d has %d%s", count, gg_plural(count),
        gg_place_of_byte(reader->text, (blames_wide ? narrow : wide)->text.begin).line,
        blames_wide ? narrow->fields : wide->past,
        reader->separator == GG_NO_SEPARATOR
            ? ", and each character is a value here"
            : "; mark a missing value with '-' and quote a name with a separator");
}

static void record_notation(notation *seen, gg_slice field, gg_entry entry)
{
    const char **unit = entry.kind == GG_ENTRY_PERCENT ? &seen->percent : &seen->plain;
    if (entry.kind != GG_ENTRY_NUMBER && entry.kind != GG_ENTRY_PERCENT)
        return;
    if (!*unit && (entry.kind == GG_ENTRY_PERCENT || entry.value != 0))
        *unit = field.begin;
    if (entry.grouping && !seen->grouping)
        seen->grouping = entry.grouping;
    const char *end = entry.mark ? entry.mark + 1 : field.end;
    while (end < field.end && gg_is_digit((unsigned char)*end))
        end++;
    int decimals =
        entry.mark && (end == field.end || (*end | 0x20) != 'e') ? (int)(end - entry.mark) - 1 : 0;
    seen->decimals =
        decimals > 0 && (seen->decimals == 0 || seen->decimals == decimals) ? decimals : GG_UNSET;
    if (!entry.mark)
        return;
    const char **first = *entry.mark == '.' ? &seen->point : &seen->comma;
    const char *digits = field.begin + !gg_is_digit((unsigned char)*field.begin);
    *first = *first ? *first : field.begin;
    seen->has_sure_mark |=
        decimals != 3 || entry.mark <= digits || entry.mark - digits > 3 || *digits == '0';
}

static bool is_too_large(gg_entry entry)
{
    return entry.kind < GG_ENTRY_BOOLEAN && entry.kind != GG_ENTRY_EMPTY &&
           fabs(entry.value) > largest_value;
}

gg_status gg_check_entry(gg_table_reader *reader, gg_slice field, gg_entry entry)
{
    int length = gg_min(gg_slice_length(field), 40);
    if (gg_is_value(entry) && !is_too_large(entry))
        return GG_OK;
    if (gg_is_value(entry))
        return GG_FAIL_AT(reader, field.begin, "'%.*s' is past the limit; 1e150 would fit", length,
                          field.begin);
    if (gg_is_ellipsis(field))
        return GG_FAIL_AT(
            reader, field.begin,
            "part of the table was left out as it was printed; save it whole, as CSV");
    reader->takes_advice = true;
    return GG_FAIL_AT(
        reader, field.begin,
        "'%.*s' is not a number, '#' for a wall, or '-' for no value; --view table shows any text",
        length, field.begin);
}

static gg_status refuse_entry(gg_table_reader *reader, const gg_table_layout *layout,
                              gg_field_cursor cursor, int field, char grouping)
{
    gg_slice text = cursor.field;
    size_t count = reader->count - layout->body < GG_SAMPLED_ROWS ? reader->count - layout->body
                                                                  : GG_SAMPLED_ROWS;
    gg_tally column = gg_tally_block(reader->rows + layout->body, count, field, field + 1);
    if (cursor.separator == GG_NO_SEPARATOR)
        text.end = text.begin + gg_decode_rune((const unsigned char *)text.begin,
                                               (size_t)(cursor.rest.end - text.begin))
                                    .size;
    gg_entry entry = gg_read_entry(text, grouping);
    bool is_misgrouped = !gg_is_value(entry) && gg_holds_value(text);
    bool is_column_of_words = count > 1 && column.kinds[GG_ENTRY_WORD] == (int)count &&
                              layout->name_field != GG_UNSET && !gg_is_ellipsis(text);
    if (is_column_of_words)
        return GG_FAIL_AT(reader, text.begin,
                          "heat needs numbers, but this is a second column of words; "
                          "remove it, or give --view table");
    if (!is_misgrouped)
        return gg_check_entry(reader, text, entry);
    return GG_FAIL_AT(reader, text.begin, "'%c' separates thousands %s, but cannot here", grouping,
                      reader->options.form.decimal == GG_UNSET ? "elsewhere in this table"
                                                               : "with that --decimal");
}

/* The product is rounded, so that 0.004 times 1000 is 4 exactly. */
static double scaled(double value, double factor)
{
    gg_numeral product =
        gg_format_real(gg_clamp(value * factor, -largest_value, largest_value), 15);
    gg_take_real(&(const char *){product.text}, &value);
    return value;
}

/* A shortcut for the usual field: a short number and then a delimiter, which tells nothing about
 * the notation that is not already known. It gives what gg_read_entry would. */
static inline bool take_like_others(gg_field_cursor *cursor, const notation *seen, double *value)
{
    static const double powers[] = {1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6, 1e7,
                                    1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
    enum { LONGEST = GG_COUNT(powers) };
    const char *at = cursor->rest.begin;
    if (cursor->rest.end - at <= LONGEST + 1)
        return false;
    int64_t is_negative = *at == '-';
    const char *first = at += is_negative;
    int64_t digits = 0;
    while (at < first + LONGEST - 1 && gg_is_digit((unsigned char)*at))
        digits = digits * 10 + (*at++ - '0');
    const char *point = at;
    at += *at == '.' && seen->point && seen->has_sure_mark;
    while (at < first + LONGEST && gg_is_digit((unsigned char)*at))
        digits = digits * 10 + (*at++ - '0');
    int decimals = at > point ? (int)(at - point) - 1 : 0;
    if (*at != gg_delimiter_of(cursor->separator) || point == first || at[-1] == '.' ||
        (seen->decimals != GG_UNSET && seen->decimals != decimals))
        return false;
    *value = (double)((digits ^ -is_negative) + is_negative) / powers[decimals];
    cursor->rest.begin = at + 1;
    return true;
}

static gg_status read_numbers(gg_table_reader *reader, const gg_table_layout *layout, char grouping,
                              notation *seen)
{
    double *value = reader->table->values;
    *seen = (notation){.grouping = grouping};
    for (size_t y = layout->body; y < reader->count; y++) {
        gg_field_cursor cursor = gg_cursor_at(&reader->rows[y], layout->left);
        bool is_simple =
            cursor.separator < GG_SPACES && !grouping && !reader->factor && seen->plain;
        for (int x = layout->left; x < layout->right; x++) {
            if (is_simple && x != layout->name_field && take_like_others(&cursor, seen, value)) {
                value++;
                continue;
            }
            if (!gg_next_field(&cursor)) /* an aligned row ends at its last value */
                cursor.field.begin = cursor.field.end;
            if (x == layout->name_field)
                continue;
            gg_entry entry = gg_read_entry(cursor.field, grouping);
            if (!gg_is_value(entry) || is_too_large(entry))
                return refuse_entry(reader, layout, cursor, x, grouping);
            record_notation(seen, cursor.field, entry);
            *value++ = reader->factor && entry.kind == GG_ENTRY_NUMBER
                           ? scaled(entry.value, reader->factor)
                           : entry.value;
        }
        GG_TRY(gg_progress(reader->report, "reading", (int64_t)y + 1, (int64_t)reader->count));
    }
    return GG_OK;
}

/* Between semicolons the usual decimal mark is a comma, and elsewhere a point. The other mark may
 * separate thousands. */
static gg_status check_notation(gg_table_reader *reader, const notation *seen)
{
    const char *unusual = reader->separator == GG_SEMICOLONS ? seen->point : seen->comma;
    if (seen->percent && seen->plain)
        return GG_FAIL_AT(
            reader, seen->percent > seen->plain ? seen->percent : seen->plain,
            "some numbers are percentages and some are not, so they have no one scale");
    if (seen->point && seen->comma)
        return GG_FAIL_AT(reader, seen->point > seen->comma ? seen->point : seen->comma,
                          "some numbers have a comma and some a point; give --decimal point or "
                          "--decimal comma, and the other separates thousands");
    if (!unusual || seen->has_sure_mark || seen->grouping)
        return GG_OK;
    if (seen->comma)
        reader->options.rule = GG_REFUSE; /* no release has taken a reading of this */
    return gg_refuse_ambiguous(
        reader, unusual,
        "this %s has two readings; give --decimal %s if it marks decimals, or "
        "--decimal %s if it marks thousands",
        gg_decimal_names[!seen->point], gg_decimal_names[!seen->point],
        gg_decimal_names[!seen->comma]);
}

gg_status gg_allocate_table(const gg_table_reader *reader, int64_t width, int64_t height)
{
    GG_TRY(
        gg_check_grid_size(reader->report, GG_AT(gg_place_of_text(reader->text)), width, height));
    reader->table->bounds = (gg_rect){0, 0, (int)width, (int)height};
    return GG_ALLOCATE(reader->pool, reader->table->values, width * height);
}

gg_status gg_read_values(gg_table_reader *reader, const gg_table_layout *layout)
{
    gg_table *table = reader->table;
    int decimal = reader->options.form.decimal;
    notation seen;
    GG_TRY(check_widths(reader, layout));
    GG_TRY(gg_allocate_table(reader,
                             layout->right - layout->left - (layout->name_field != GG_UNSET),
                             (int64_t)(reader->count - layout->body)));
    GG_TRY(read_numbers(reader, layout, gg_grouping_for(decimal), &seen));
    if (seen.grouping && decimal == GG_UNSET)
        GG_TRY(read_numbers(reader, layout, seen.grouping, &seen));
    GG_TRY(check_notation(reader, &seen));
    if (seen.comma || seen.point || seen.grouping)
        table->form.decimal =
            seen.comma || seen.grouping == '.' ? GG_DECIMAL_COMMA : GG_DECIMAL_POINT;
    table->is_percent = seen.percent;
    table->decimals = reader->factor ? 0 : gg_max(seen.decimals, 0);
    return read_names(reader, layout);
}

gg_numeral gg_spell_value(double value, int digits, bool is_fixed)
{
    if (isnan(value))
        return (gg_numeral){"#"};
    if (value == GG_NO_VALUE)
        return (gg_numeral){"-"};
    if (isinf(value))
        return value > 0 ? (gg_numeral){"inf"} : (gg_numeral){"-inf"};
    return is_fixed ? gg_format_fixed(value + 0.0, digits) : gg_format_real(value + 0.0, digits);
}
