/* Finds the rows of an array as Python, numpy, Julia or Octave prints it: its innermost brackets,
 * and the semicolons within them. */
#include "grid/loader/loader.h"

#include "base/text/number.h"
#include "base/text/unicode.h"

#include <string.h>

/* Whether the line that ends at `end` ends in a value, or in an empty field. */
static bool ends_in_value(const char *start, const char *end)
{
    gg_slice line = gg_trimmed((gg_slice){start, end});
    while (line.end > line.begin && strchr("|\" ", line.end[-1]))
        line.end--;
    const char *last = line.end;
    while (last > line.begin && !strchr(" ,;\t|\"", last[-1]))
        last--;
    if (last == line.end)
        return gg_slice_length(line) > 1 && (last[-1] == ';' || strchr(",;", last[-2]));
    return gg_holds_value((gg_slice){last, line.end});
}

/* Whether a '[' may open an array. It must begin a line or follow '(', '=' or ':'. What comes after
 * it must look like a value or a row, which rules out a unit such as "[m]". */
static bool may_open_array(const char *start, const char *at)
{
    static const char *const words[] = {"nan", "inf", "none", "null", "np.", "true", "false"};
    const char *before = at;
    while (before > start && (before[-1] == ' ' || before[-1] == '\t'))
        before--;
    const char *next = at + 1 + strspn(at + 1, " \t\n");
    bool has_value = *next && strchr("[(0123456789+-.'\"", *next);
    for (size_t i = 0; i < GG_COUNT(words); i++)
        has_value |= gg_take_word(&(const char *){next}, words[i]);
    /* pandas ends a table with "[3 rows x 2 columns]". */
    const char *close = at + 1 + strcspn(at + 1, "[]\n");
    has_value &= *close != ']' || strchr("'\"), ", close[-1]) || ends_in_value(at + 1, close) ||
                 close[-1] == '.';
    return has_value && (before == start || strchr("\n(=:", before[-1]));
}

/* Whether a line is one pair of brackets with several values inside, and nothing else. */
static bool is_whole_line(const char *start, const char *bracket)
{
    const char *close = bracket + 1 + strcspn(bracket + 1, "[]\n");
    return (bracket == start || bracket[-1] == '\n') && *close == ']' &&
           close[1 + strspn(close + 1, " ")] == '\n' && bracket + strcspn(bracket, " ,") < close;
}

/* A name may hold brackets too, as in "t=[0, 1]". What tells a table from an array is that its
 * values stand outside them. But lines such as "sum 10" may follow brackets that no name would
 * have: nested ones, or ones that fill their line. */
static const char *find_array(gg_slice text, bool has_separator)
{
    const char *first = NULL;
    const char *line = text.begin;
    int depth = 0;
    int inner_rows = 0;
    int outside = 0;
    if (!memchr(text.begin, '[', (size_t)gg_slice_length(text)))
        return NULL;
    for (const char *at = text.begin; at < text.end && outside < 2; at++) {
        if (*at == '"' && (at == line || strchr(" ,;\t[", at[-1]))) {
            const char *closed = gg_skip_quoted(at, text.end, GG_COMMAS);
            at = closed > at ? closed - 1 : at;
        } else if (*at == '\n') {
            outside += first && depth == 0 && ends_in_value(line, at);
            line = at + 1;
        } else if (depth > 0 ? *at == '[' || *at == '('
                             : *at == '[' && may_open_array(text.begin, at)) {
            first = first ? first : at;
            inner_rows += depth++ == 1;
        } else {
            depth -= depth > 0 && (*at == ']' || *at == ')');
        }
    }
    bool is_no_name =
        first && !has_separator && (inner_rows > 0 || is_whole_line(text.begin, first));
    return outside == 0 || is_no_name ? first : NULL;
}

static bool is_numpy_number(const char *at)
{
    if (at[0] != 'n' || strncmp(at, "np.", 3) != 0)
        return false;
    at += strcspn(at + 3, "().\n") + 3;
    return *at == '(' && at[1 + strcspn(at + 1, "()\n")] == ')';
}

/* Notes any words or numbers in text that is outside the array, but refuses a line of numbers. */
static gg_status skip_outside(gg_table_reader *reader, gg_slice text, bool *is_noted)
{
    for (gg_slice rest = text, line; gg_take_record(&rest, GG_PIPES, &line);)
        if (gg_has_only(line, "0123456789+-.,; \t") &&
            gg_measure_row(line, GG_IN_BRACKETS).past > 1)
            GG_TRY(gg_refuse_ambiguous(
                reader, line.begin,
                "these numbers are outside the array's brackets; put them in, or remove them"));
    for (; text.begin < text.end && !*is_noted; text.begin++) {
        *is_noted = gg_is_digit((unsigned char)*text.begin) ||
                    gg_is_ascii_letter((unsigned char)*text.begin);
        if (*is_noted)
            gg_note(reader->report, GG_AT(gg_place_of_byte(reader->text, text.begin)),
                    "the text outside the array's brackets was skipped");
    }
    return GG_OK;
}

typedef struct brackets {
    const char *row_start; /* the start of the row being read, or NULL between rows */
    const char *outside;   /* where the text outside all brackets last began */
    const char *opening;   /* the outermost bracket that is open */
    int depth, deepest;
    bool is_noted;
} brackets;

static gg_status open_bracket(gg_table_reader *reader, brackets *array, const char *at)
{
    if (array->deepest == 2 && array->depth == 0)
        return GG_FAIL_AT(
            reader, at,
            "a second array starts here; keep one, or put a blank line between them and "
            "give --split");
    if (array->depth == 0)
        GG_TRY(skip_outside(reader, (gg_slice){array->outside, at}, &array->is_noted));
    if (++array->depth > 2 || (*at == '(' && !strchr("[, \t\n", at[-1])))
        return GG_FAIL_AT(
            reader, at,
            "a row of an array must hold plain numbers; print one two-dimensional slice");
    if (array->row_start && gg_slice_length(gg_trimmed((gg_slice){array->row_start, at})) > 0)
        return GG_FAIL_AT(reader, array->row_start, "this stands outside any row of the array");
    array->deepest = gg_max(array->deepest, array->depth);
    array->row_start = at + 1;
    array->opening = array->depth == 1 ? at : array->opening;
    return GG_OK;
}

/* In Julia and Octave a line break ends a row. numpy only wraps a line that is nearly full. */
static bool may_end_row(const brackets *array, const char *line_end)
{
    enum { SHORTEST_WRAPPED = 50 };
    gg_slice row = {array->row_start, line_end};
    return array->depth == 1 && row.begin == array->opening + 1 &&
           gg_slice_length(row) < SHORTEST_WRAPPED && !gg_has_byte(row, ',') &&
           !gg_has_byte(row, '\n') && gg_measure_row(row, GG_IN_BRACKETS).fields > 1 &&
           line_end[1 + strspn(line_end + 1, " \t")] != ']';
}

static gg_status take_character(gg_table_reader *reader, brackets *array, const char *at)
{
    gg_slice row = {array->row_start, at};
    if (*at == '[' || (*at == '(' && array->depth > 0))
        return open_bracket(reader, array, at);
    if (array->depth == 0)
        return GG_OK;
    if (*at == ']' || *at == ')') {
        if (array->row_start)
            GG_TRY(gg_add_row(reader, gg_measure_row(row, GG_IN_BRACKETS)));
        array->row_start = NULL;
        array->outside = at;
        if (--array->depth == 0) {
            gg_transcribe_slice(reader, (gg_slice){array->opening, at + 1});
            gg_transcribe_slice(reader, gg_slice_from("\n"));
        }
    } else if (strncmp(at, ";;", 2) == 0 && at[strspn(at, ";")] != ']') {
        return GG_FAIL_AT(reader, at, "';;' joins columns or slices; print the matrix by its rows");
    } else if (*at == '\n' && may_end_row(array, at)) {
        return gg_refuse_ambiguous(
            reader, at, "this line break may end a row; put a ';' here, or join the lines");
    } else if (*at == ';' && array->depth == 1 && array->row_start) {
        GG_TRY(gg_add_row(reader, gg_measure_row(row, GG_IN_BRACKETS)));
        array->row_start = at + 1;
    } else if (strncmp(at, "...", 3) == 0) {
        return GG_FAIL_AT(reader, at,
                          "part of the array was left out as it was printed; save it whole, as "
                          "numpy.savetxt does");
    } else if (!array->row_start && !strchr(", \t\n", *at)) {
        return GG_FAIL_AT(reader, at, "this stands outside any row of the array");
    }
    return GG_OK;
}

/* The text may hold several arrays of one row each, or one two-dimensional array. */
static gg_status find_rows(gg_table_reader *reader, const char *start)
{
    gg_slice all = gg_slice_of(reader->text);
    brackets array = {.outside = start};
    /* The rest of the first and last lines is the like of "array(" and ", dtype=int)". */
    const char *line = start;
    while (line > all.begin && line[-1] != '\n')
        line--;
    GG_TRY(skip_outside(reader, (gg_slice){all.begin, line}, &array.is_noted));
    for (const char *at = start; at < all.end; at++) {
        const char *closed = array.row_start ? gg_skip_quoted(at, all.end, GG_IN_BRACKETS) : at;
        if (closed > at)
            at = closed - 1;
        else if (array.row_start && is_numpy_number(at))
            at += strcspn(at, ")"); /* the ( ) of np.float64(1.5) are not a row */
        else
            GG_TRY(take_character(reader, &array, at));
    }
    if (array.depth > 0)
        return GG_FAIL_AT(reader, start, "this bracket is never closed");
    return skip_outside(reader, (gg_slice){array.outside + strcspn(array.outside, "\n"), all.end},
                        &array.is_noted);
}

gg_status gg_load_array(gg_table_reader *reader)
{
    const char *first = reader->rest.begin + strspn(reader->rest.begin, "[ \t\n");
    const char *start = find_array(reader->rest, reader->options.form.separator != GG_UNSET);
    const char *brace = strchr(reader->rest.begin, '{');
    if (*first == '{' || (start && brace && brace < start && strchr("\"'\n", brace[1])))
        GG_TRY(gg_refuse_ambiguous(reader, brace,
                                   "this is a JSON object or a dict, whose keys could name rows or "
                                   "columns; save the table as CSV, or as a list of rows"));
    if (!start)
        return GG_DIFFERENT;
    reader->separator = GG_IN_BRACKETS;
    return find_rows(reader, start);
}
