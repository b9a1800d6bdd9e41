#include "grid/table/delimited.h"

#include "base/number.h"
#include "base/unicode.h"

#include <string.h>

enum { MINUS_SIGN = 0x2212, LINES_TO_SAMPLE = 200 };

static const char delimiters[] = ",;\t ";

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\n';
}

static const char *skip_blanks(const char *at, const char *end, char stop_at)
{
    while (at < end && is_blank(*at) && *at != stop_at)
        at++;
    return at;
}

/* If a quoted string starts at `at`, returns the byte after its closing quote. Returns `at` if
 * there is no quote there, or if the quote is never closed. A doubled quote does not close it. */
static const char *skip_quoted(const char *at, const char *end, gg_separator separator)
{
    if (at == end || (*at != '"' && (*at != '\'' || separator != GG_IN_BRACKETS)))
        return at;
    for (const char *next = at + 1; next < end; next++) {
        if (*next == *at && (next + 1 == end || next[1] != *at))
            return next + 1;
        next += *next == *at;
    }
    return at;
}

bool gg_next_field(gg_field_cursor *cursor)
{
    const char *end = cursor->rest.end;
    if (cursor->separator == GG_NO_SEPARATOR) {
        cursor->field =
            (gg_piece){cursor->rest.begin, cursor->rest.begin + (cursor->rest.begin < end)};
        cursor->rest.begin = cursor->field.end;
        return cursor->field.begin < end;
    }
    bool ends_at_blank = cursor->separator >= GG_SPACES;
    char delimiter =
        delimiters[cursor->separator == GG_IN_BRACKETS ? GG_COMMAS : cursor->separator];
    char unskipped = (char)(ends_at_blank ? '\0' : delimiter);
    const char *begin = skip_blanks(cursor->rest.begin, end, unskipped);
    if (cursor->is_done || (ends_at_blank && begin == end))
        return false;
    const char *closed = skip_quoted(begin, end, cursor->separator);
    const char *at = closed;
    while (at < end && *at != delimiter && !(ends_at_blank && is_blank(*at)))
        at++;
    const char *last = at;
    while (last > begin && is_blank(last[-1]))
        last--;
    cursor->field = (gg_piece){begin, last};
    if (closed > begin && last == closed) {
        cursor->field.begin = skip_blanks(begin + 1, --last, '\0');
        while (last > cursor->field.begin && is_blank(last[-1]))
            last--;
        cursor->field.end = last;
    }
    at = skip_blanks(at, end, unskipped);
    cursor->is_done = at == end;
    cursor->rest.begin = at + (at < end && *at == delimiter);
    return true;
}

bool gg_take_row(gg_piece *rest, gg_piece *row)
{
    if (rest->begin >= rest->end)
        return false;
    const char *end = memchr(rest->begin, '\n', (size_t)(rest->end - rest->begin));
    *row = (gg_piece){rest->begin, end ? end : rest->end};
    rest->begin = end ? end + 1 : rest->end;
    return true;
}

static void replace_bytes(gg_text *text, const char *bytes, const char *end)
{
    text->source.bytes = (const unsigned char *)bytes;
    text->begin = 0;
    text->end = text->source.size = (size_t)(end - bytes);
}

static char *copy_plainly(const gg_text *text, const gg_line *line, char *to)
{
    for (gg_character at = {0}; gg_next_character(text, line, &at);) {
        const unsigned char *bytes = text->source.bytes + at.begin;
        if (at.code == MINUS_SIGN || (at.code == ' ' && *bytes != '\t')) {
            *to++ = at.code == ' ' ? ' ' : '-';
        } else {
            memcpy(to, bytes, at.next - at.begin);
            to += at.next - at.begin;
        }
    }
    return to;
}

gg_status gg_normalise_text(gg_text *text, gg_pool *pool)
{
    char *copy = gg_pool_alloc(pool, text->end - text->begin + 2, 1);
    char *to = copy;
    if (!copy)
        return GG_NO_MEMORY;
    for (gg_line line = {0}; gg_next_line(text, &line); *to++ = '\n') {
        if (line.is_ascii)
            to = (char *)memcpy(to, text->source.bytes + line.begin, line.end - line.begin) +
                 (line.end - line.begin);
        else
            to = copy_plainly(text, &line, to);
    }
    replace_bytes(text, copy, to);
    return GG_OK;
}

/* Whether the row has this separator outside double quotes. Leading and trailing blanks do not
 * count. */
static bool separates(gg_piece row, gg_separator separator)
{
    row.begin = skip_blanks(row.begin, row.end, '\0');
    while (row.end > row.begin && is_blank(row.end[-1]))
        row.end--;
    bool is_quoted = false;
    for (const char *at = row.begin; at < row.end; at++) {
        is_quoted ^= *at == '"';
        if (*at == delimiters[separator] && !is_quoted)
            return true;
    }
    return false;
}

gg_separator gg_find_separator(const gg_text *text)
{
    /* Semicolons and tabs are tried first, because a comma may be a decimal mark and a space may be
     * padding. */
    static const gg_separator by_priority[] = {GG_SEMICOLONS, GG_TABS, GG_COMMAS, GG_SPACES};
    for (size_t i = 0; i < GG_COUNT(by_priority); i++) {
        int lines = 0;
        int separated = 0;
        bool is_last_separated = false;
        gg_piece rest = gg_piece_of(text);
        for (gg_piece row = {0}; lines < LINES_TO_SAMPLE && gg_take_row(&rest, &row);) {
            if (skip_blanks(row.begin, row.end, '\0') == row.end)
                continue;
            is_last_separated = separates(row, by_priority[i]);
            separated += is_last_separated;
            lines++;
        }
        if (2 * separated + is_last_separated > lines)
            return by_priority[i];
    }
    return GG_NO_SEPARATOR;
}

gg_place gg_place_of_byte(const gg_text *text, const char *byte)
{
    size_t offset = (size_t)(byte - (const char *)text->source.bytes);
    gg_line line = {0};
    while (gg_next_line(text, &line) && line.next <= offset)
        continue;
    gg_character at = {0};
    while (gg_next_character(text, &line, &at) && at.begin < offset)
        continue;
    return gg_place_of_cell(text, &line, at.x);
}

/* In a map whose cells are separated by spaces, a space may also be a cell, so cells must be found
 * by their columns. Returns the pitch, which is the number of columns from one cell to the next: 2
 * for "# . #". Returns 1 if the cells are not evenly spaced. */
static int64_t find_pitch(const gg_text *text, int64_t *indent)
{
    int64_t pitch = 0;
    *indent = INT64_MAX;
    for (gg_line line = {0}; gg_next_line(text, &line);)
        *indent = line.width > 0 && line.indent < *indent ? line.indent : *indent;
    for (gg_line line = {0}; gg_next_line(text, &line);) {
        if (!strchr(gg_quote_line(text, &line).text, ' '))
            continue;
        for (gg_character at = {0}; gg_next_visible(text, &line, &at);) {
            for (int64_t other = at.x - *indent; other > 0;) {
                int64_t rest = pitch % other;
                pitch = other;
                other = rest;
            }
        }
    }
    return pitch > 0 ? pitch : 1;
}

static char *close_up_by_pitch(const gg_text *text, const gg_line *line, int64_t indent,
                               int64_t pitch, char *to)
{
    int64_t cells = 0;
    for (gg_character at = {0}; gg_next_character(text, line, &at);) {
        for (; at.code != ' ' && cells < (at.x - indent) / pitch; cells++)
            *to++ = ' ';
        if (at.code != ' ') {
            to = (char *)memcpy(to, text->source.bytes + at.begin, at.next - at.begin) +
                 (at.next - at.begin);
            cells += at.width > 0;
        }
    }
    return to;
}

static gg_status close_up_fields(const gg_text *text, gg_field_cursor cells, char **to,
                                 gg_report *report)
{
    while (gg_next_field(&cells)) {
        gg_piece cell = cells.field;
        if (gg_piece_length(cell) == 2 && memcmp(cell.begin, "\"\"", 2) == 0)
            cell.end--;
        int length = gg_piece_length(cell);
        if (length > 0 &&
            gg_decode_rune((const unsigned char *)cell.begin, (size_t)length).size < length)
            return GG_FAIL(report, GG_BAD_INPUT, GG_AT(gg_place_of_byte(text, cell.begin)),
                           "a cell of a map is one character, and '%.*s' is more; for numbers, use "
                           "render --view heat",
                           length < 40 ? length : 40, cell.begin);
        *to = (char *)memcpy(*to, length ? cell.begin : " ", (size_t)(length ? length : 1)) +
              (length ? length : 1);
    }
    return GG_OK;
}

/* A line that has no separator, such as a line of moves, is copied unchanged. */
gg_status gg_remove_separators(gg_text *text, gg_separator separator, gg_pool *pool,
                               gg_report *report)
{
    int64_t indent = 0;
    int64_t pitch = separator == GG_SPACES ? find_pitch(text, &indent) : 1;
    /* The copy may be longer than the text. A tab may expand to many spaces, and a row of n
     * separators has n + 1 fields, each of which takes at least a byte. */
    char *copy = gg_pool_alloc(pool, text->end + 1, pitch > 1 ? (size_t)text->tab_width + 1 : 2);
    char *to = copy;
    if (!copy)
        return GG_NO_MEMORY;
    for (gg_line line = {0}; gg_next_line(text, &line); *to++ = '\n') {
        gg_piece row = {(const char *)text->source.bytes + line.begin,
                        (const char *)text->source.bytes + line.end};
        if (separator >= GG_SPACES
                ? !separates(row, GG_SPACES) && line.width - line.indent > 2
                : !memchr(row.begin, delimiters[separator], line.end - line.begin))
            to = (char *)memcpy(to, row.begin, line.end - line.begin) + (line.end - line.begin);
        else if (pitch > 1)
            to = close_up_by_pitch(text, &line, indent, pitch, to);
        else
            GG_TRY(
                close_up_fields(text, (gg_field_cursor){row, .separator = separator}, &to, report));
    }
    replace_bytes(text, copy, to);
    return GG_OK;
}
