#include "grid/table/delimited.h"

#include <string.h>

enum { MINUS_SIGN = 0x2212 };

static const char *skip_blanks(const char *at, const char *end, char stop_at)
{
    while (at < end && gg_is_blank(*at) && *at != stop_at)
        at++;
    return at;
}

/* A doubled quote does not close the string, and one that is never closed is not a string. */
const char *gg_skip_quoted(const char *at, const char *end, gg_separator separator)
{
    if (at == end || (*at != '"' && (*at != '\'' || separator != GG_IN_BRACKETS)) ||
        separator >= GG_PIPES)
        return at;
    for (const char *next = at + 1; next < end; next++) {
        if (*next == *at && (next + 1 == end || next[1] != *at))
            return next + 1;
        /* R and Python put a backslash before a quote. In a CSV, a name may end with one. */
        next += *next == *at || (*next == '\\' && separator >= GG_SPACES && next + 2 < end &&
                                 next[1] == *at && (next[2] == *at || !strchr(" ,]\n", next[2])));
    }
    return at;
}

/* A shortcut for the usual field, which is a bare number and then a delimiter. */
static inline bool take_bare_number(gg_field_cursor *cursor, char delimiter)
{
    const char *at = cursor->rest.begin;
    while (at < cursor->rest.end && *at >= '-' && *at <= '9')
        at++;
    if (at == cursor->rest.begin || at == cursor->rest.end || *at != delimiter)
        return false;
    cursor->field = (gg_piece){cursor->rest.begin, at};
    cursor->quoted = (gg_piece){NULL, NULL};
    cursor->rest.begin = at + 1;
    return true;
}

bool gg_next_field(gg_field_cursor *cursor)
{
    const char *end = cursor->rest.end;
    gg_separator separator = cursor->separator;
    if (separator == GG_NO_SEPARATOR) {
        cursor->field =
            (gg_piece){cursor->rest.begin, cursor->rest.begin + (cursor->rest.begin < end)};
        cursor->rest.begin = cursor->field.end;
        return cursor->field.begin < end;
    }
    bool ends_at_blank = separator == GG_SPACES || separator == GG_IN_BRACKETS;
    char delimiter = gg_delimiter_of(separator);
    if (!ends_at_blank && take_bare_number(cursor, delimiter))
        return true;
    char unskipped = (char)(ends_at_blank ? '\0' : delimiter);
    const char *begin = skip_blanks(cursor->rest.begin, end, unskipped);
    if (cursor->is_done || (ends_at_blank && begin == end))
        return false;
    const char *closed = gg_skip_quoted(begin, end, separator);
    const char *at = closed;
    while (at < end && (*at != delimiter || (*at == '|' && at > begin && at[-1] == '\\')) &&
           !(ends_at_blank && gg_is_blank(*at)))
        at++;
    cursor->field = gg_trimmed((gg_piece){begin, at});
    cursor->quoted = (gg_piece){NULL, NULL};
    if (closed > begin && cursor->field.end == closed) {
        cursor->quoted = (gg_piece){begin + 1, closed - 1};
        cursor->field = gg_trimmed(cursor->quoted);
    }
    at = skip_blanks(at, end, unskipped);
    cursor->is_done = at == end;
    cursor->rest.begin = at + (at < end && *at == delimiter);
    return true;
}

static const char *end_of_line(const char *at, const char *end)
{
    const char *found = memchr(at, '\n', (size_t)(end - at));
    return found ? found : end;
}

/* A quote counts only if it starts a field, and if its closing quote ends that field. So the quote
 * in a title such as 12" pipes does not swallow the lines below. */
bool gg_take_record(gg_piece *rest, gg_separator separator, gg_piece *record)
{
    if (rest->begin >= rest->end)
        return false;
    char delimiter = gg_delimiter_of(separator);
    *record = (gg_piece){rest->begin, end_of_line(rest->begin, rest->end)};
    for (const char *at = record->begin;
         separator <= GG_SPACES && (at = memchr(at, '"', (size_t)(record->end - at))); at++) {
        const char *before = at;
        while (before > record->begin && gg_is_blank(before[-1]) && before[-1] != delimiter)
            before--;
        if (before > record->begin && before[-1] != delimiter)
            continue;
        const char *closed = gg_skip_quoted(at, rest->end, separator);
        const char *after = closed + (delimiter == ' ' ? 0 : strspn(closed, " "));
        if (closed == at || (after < rest->end && *after != delimiter && *after != '\n'))
            continue;
        at = closed - 1;
        record->end = closed > record->end ? end_of_line(closed, rest->end) : record->end;
    }
    rest->begin = record->end + (record->end < rest->end);
    return true;
}

void gg_replace_text(gg_text *text, gg_piece bytes)
{
    text->source.bytes = (const unsigned char *)bytes.begin;
    text->begin = 0;
    text->end = text->source.size = (size_t)(bytes.end - bytes.begin);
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
    gg_replace_text(text, (gg_piece){copy, to});
    return GG_OK;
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
