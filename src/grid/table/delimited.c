#include "grid/table/delimited.h"

#include <string.h>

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
    cursor->field = (gg_slice){cursor->rest.begin, at};
    cursor->quoted = (gg_slice){NULL, NULL};
    cursor->rest.begin = at + 1;
    return true;
}

bool gg_next_field(gg_field_cursor *cursor)
{
    const char *end = cursor->rest.end;
    gg_separator separator = cursor->separator;
    if (separator == GG_NO_SEPARATOR) {
        cursor->field =
            (gg_slice){cursor->rest.begin, cursor->rest.begin + (cursor->rest.begin < end)};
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
    cursor->field = gg_trimmed((gg_slice){begin, at});
    cursor->quoted = (gg_slice){NULL, NULL};
    if (closed > begin && cursor->field.end == closed) {
        cursor->quoted = (gg_slice){begin + 1, closed - 1};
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
bool gg_take_record(gg_slice *rest, gg_separator separator, gg_slice *record)
{
    if (rest->begin >= rest->end)
        return false;
    char delimiter = gg_delimiter_of(separator);
    *record = (gg_slice){rest->begin, end_of_line(rest->begin, rest->end)};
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
