/* Finds a table's rows: its lines, or the innermost brackets of an array. */
#include "grid/table/table.h"

#include "base/limits.h"

#include <string.h>

static gg_status add_row(gg_table_rows *rows, gg_piece text, gg_pool *pool, gg_report *report)
{
    gg_table_row row = {text, .first = GG_UNSET};
    for (gg_field_cursor cursor = {text, .separator = rows->separator}; gg_next_field(&cursor);
         row.fields++) {
        if (cursor.field.begin == cursor.field.end || *cursor.field.begin == ' ')
            continue;
        row.first = row.first == GG_UNSET ? row.fields : row.first;
        row.past = row.fields + 1;
    }
    if (row.past == 0)
        return GG_OK;
    if (rows->count == GG_MAX_TABLE_ROWS)
        return GG_FAIL(report, GG_TOO_LARGE, GG_AT(gg_place_of_byte(rows->text, text.begin)),
                       "the table is past the limit; %d rows would fit", GG_MAX_TABLE_ROWS);
    return GG_APPEND(pool, rows->items, rows->count, rows->capacity, row);
}

/* Finds the '[' that opens an array, or returns NULL. The bracket must begin a line or follow '(',
 * '=' or ':'. What comes after it must look like a value or a row, which rules out a unit such as
 * "[m]". */
static const char *find_array(gg_piece all)
{
    for (const char *at = all.begin; (at = memchr(at, '[', (size_t)(all.end - at))); at++) {
        const char *before = at;
        while (before > all.begin && (before[-1] == ' ' || before[-1] == '\t'))
            before--;
        const char *next = at + 1 + strspn(at + 1, " \t\n");
        if ((before == all.begin || strchr("\n(=:", before[-1])) && *next &&
            (strchr("[(0123456789+-.'\"", *next) || strncmp(next, "nan", 3) == 0 ||
             strncmp(next, "inf", 3) == 0 || strncmp(next, "None", 4) == 0 ||
             strncmp(next, "np.", 3) == 0))
            return at;
    }
    return NULL;
}

static gg_status refuse_array(const gg_table_rows *rows, const char *at, const char *cause,
                              gg_report *report)
{
    return GG_FAIL(report, GG_BAD_INPUT, GG_AT(gg_place_of_byte(rows->text, at)), "%s", cause);
}

static bool is_numpy_number(const char *at)
{
    return at[0] == 'n' && strncmp(at, "np.", 3) == 0 && at[strcspn(at, ")\n")] == ')';
}

static bool opens_row(char byte, int depth)
{
    return byte == '[' || (byte == '(' && depth > 0);
}

/* Adds a row for each innermost pair of brackets. The text may hold several arrays of one row each,
 * or one two-dimensional array. Text outside all brackets is ignored. */
static gg_status find_array_rows(gg_table_rows *rows, const char *at, gg_pool *pool,
                                 gg_report *report)
{
    const char *end = gg_piece_of(rows->text).end;
    const char *row_start = NULL; /* the start of the row being read, or NULL between rows */
    const char *first = at;
    int deepest = 0;
    int depth = 0;
    for (; at < end; at++) {
        if (row_start && is_numpy_number(at)) {
            at += strcspn(at, ")"); /* the ( ) of np.float64(1.5) are not a row */
        } else if (opens_row(*at, depth)) {
            if (deepest == 2 && depth == 0)
                return refuse_array(rows, at,
                                    "a second array starts here; choose one with --lines, or draw "
                                    "each with --split",
                                    report);
            if (++depth > 2 || (*at == '(' && !strchr("[, \t\n", at[-1])))
                return refuse_array(rows, at,
                                    "a row of an array must hold plain numbers; print one "
                                    "two-dimensional slice",
                                    report);
            deepest = gg_max(deepest, depth);
            row_start = at + 1;
        } else if (depth > 0 && (*at == ']' || *at == ')')) {
            if (row_start)
                GG_TRY(add_row(rows, (gg_piece){row_start, at}, pool, report));
            row_start = NULL;
            depth--;
        } else if (depth > 0 && strncmp(at, "...", 3) == 0) {
            return refuse_array(rows, at,
                                "part of the array was left out as it was printed; save it whole, "
                                "as numpy.savetxt does",
                                report);
        } else if (depth > 0 && !row_start && !strchr(", \t\n", *at)) {
            return refuse_array(rows, at, "this stands outside any row of the array", report);
        }
    }
    return depth == 0 ? GG_OK : refuse_array(rows, first, "this bracket is never closed", report);
}

/* A quoted field may contain a line break. If `row` ends inside one, extends `row` to the end of
 * the line that closes the quote. */
static void join_broken_lines(gg_piece *row, gg_piece *rest, gg_separator separator)
{
    const char *open = NULL;
    for (const char *at = row->begin; (at = memchr(at, '"', (size_t)(row->end - at))); at++)
        open = open ? NULL : at;
    const char *close =
        open && separator < GG_SPACES && (open == row->begin || strchr(",;\t", open[-1]))
            ? memchr(rest->begin, '"', (size_t)(rest->end - rest->begin))
            : NULL;
    if (close) {
        gg_piece last = *row;
        rest->begin = close;
        gg_take_row(rest, &last);
        row->end = last.end;
    }
}

gg_status gg_find_rows(const gg_text *text, int separator, gg_pool *pool, gg_table_rows *rows,
                       gg_report *report)
{
    gg_piece rest = gg_piece_of(text);
    const char *array = find_array(rest);
    *rows = (gg_table_rows){text, .separator = array                   ? GG_IN_BRACKETS
                                               : separator != GG_UNSET ? (gg_separator)separator
                                                                       : gg_find_separator(text)};
    if (array)
        return find_array_rows(rows, array, pool, report);
    for (gg_piece row; gg_take_row(&rest, &row);) {
        while (rows->separator == GG_NO_SEPARATOR && row.end > row.begin &&
               (row.end[-1] == ' ' || row.end[-1] == '\t'))
            row.end--;
        while (rows->separator == GG_NO_SEPARATOR && row.begin < row.end && *row.begin == '\t')
            row.begin++;
        join_broken_lines(&row, &rest, rows->separator);
        GG_TRY(add_row(rows, row, pool, report));
    }
    return GG_OK;
}
