/* Finds the rows of an array as Python or numpy prints it: its innermost brackets. */
#include "grid/table/rows.h"

#include "base/number.h"
#include "base/unicode.h"

#include <string.h>

/* Whether the line that ends at `end` ends in a value, or in an empty field. */
static bool ends_in_value(const char *start, const char *end)
{
    gg_piece line = gg_trimmed((gg_piece){start, end});
    while (line.end > line.begin && strchr("|\" ", line.end[-1]))
        line.end--;
    const char *last = line.end;
    while (last > line.begin && !strchr(" ,;\t|\"", last[-1]))
        last--;
    if (last == line.end)
        return gg_piece_length(line) > 1 && (last[-1] == ';' || strchr(",;", last[-2]));
    return gg_is_value(gg_read_entry((gg_piece){last, line.end}, 0));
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
const char *gg_find_array(gg_piece text, bool has_separator)
{
    const char *first = NULL;
    const char *line = text.begin;
    int depth = 0;
    int inner_rows = 0;
    int outside = 0;
    if (!memchr(text.begin, '[', (size_t)gg_piece_length(text)))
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

static gg_status refuse(const gg_table_rows *rows, const char *at, const char *cause)
{
    return GG_FAIL(rows->report, GG_BAD_INPUT, GG_AT(gg_place_of_byte(rows->text, at)), "%s",
                   cause);
}

static bool is_numpy_number(const char *at)
{
    if (at[0] != 'n' || strncmp(at, "np.", 3) != 0)
        return false;
    at += strcspn(at + 3, "().\n") + 3;
    return *at == '(' && at[1 + strcspn(at + 1, "()\n")] == ')';
}

/* Notes any words or numbers in text that is outside the array. */
static void note_skipped(const gg_table_rows *rows, gg_piece text, bool *is_noted)
{
    for (; text.begin < text.end && !*is_noted; text.begin++) {
        *is_noted = gg_is_digit((unsigned char)*text.begin) ||
                    gg_is_ascii_letter((unsigned char)*text.begin);
        if (*is_noted)
            gg_note(rows->report, GG_AT(gg_place_of_byte(rows->text, text.begin)),
                    "the text outside the array's brackets was skipped");
    }
}

typedef struct brackets {
    gg_table_rows *rows;
    const char *row_start; /* the start of the row being read, or NULL between rows */
    const char *outside;   /* where the text outside all brackets last began */
    int depth, deepest;
    bool is_noted;
} brackets;

static gg_status open_bracket(brackets *own, const char *at)
{
    if (own->deepest == 2 && own->depth == 0)
        return refuse(own->rows, at,
                      "a second array starts here; keep one, or put a blank line between them and "
                      "give --split");
    if (own->depth == 0)
        note_skipped(own->rows, (gg_piece){own->outside, at}, &own->is_noted);
    if (++own->depth > 2 || (*at == '(' && !strchr("[, \t\n", at[-1])))
        return refuse(own->rows, at,
                      "a row of an array must hold plain numbers; print one two-dimensional slice");
    if (own->row_start && gg_piece_length(gg_trimmed((gg_piece){own->row_start, at})) > 0)
        return refuse(own->rows, own->row_start, "this stands outside any row of the array");
    own->deepest = gg_max(own->deepest, own->depth);
    own->row_start = at + 1;
    return GG_OK;
}

static gg_status take_character(brackets *own, const char *at)
{
    if (*at == '[' || (*at == '(' && own->depth > 0))
        return open_bracket(own, at);
    if (own->depth == 0)
        return GG_OK;
    if (*at == ']' || *at == ')') {
        if (own->row_start)
            GG_TRY(gg_add_row(own->rows,
                              gg_measure_row((gg_piece){own->row_start, at}, GG_IN_BRACKETS)));
        own->row_start = NULL;
        own->outside = at;
        own->depth--;
    } else if (strncmp(at, "...", 3) == 0) {
        return refuse(own->rows, at,
                      "part of the array was left out as it was printed; save it whole, as "
                      "numpy.savetxt does");
    } else if (!own->row_start && !strchr(", \t\n", *at)) {
        return refuse(own->rows, at, "this stands outside any row of the array");
    }
    return GG_OK;
}

/* The text may hold several arrays of one row each, or one two-dimensional array. */
gg_status gg_find_array_rows(gg_table_rows *rows, const char *start)
{
    gg_piece all = gg_piece_of(rows->text);
    brackets own = {rows, .outside = start};
    /* The rest of the first and last lines is the like of "array(" and ", dtype=int)". */
    const char *line = start;
    while (line > all.begin && line[-1] != '\n')
        line--;
    note_skipped(rows, (gg_piece){all.begin, line}, &own.is_noted);
    for (const char *at = start; at < all.end; at++) {
        const char *closed = own.row_start ? gg_skip_quoted(at, all.end, GG_IN_BRACKETS) : at;
        if (closed > at)
            at = closed - 1;
        else if (own.row_start && is_numpy_number(at))
            at += strcspn(at, ")"); /* the ( ) of np.float64(1.5) are not a row */
        else
            GG_TRY(take_character(&own, at));
    }
    if (own.depth > 0)
        return refuse(rows, start, "this bracket is never closed");
    note_skipped(rows, (gg_piece){own.outside + strcspn(own.outside, "\n"), all.end},
                 &own.is_noted);
    return GG_OK;
}
