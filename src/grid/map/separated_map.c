#include "grid/map/separated_map.h"

#include "base/maths.h"
#include "base/text/buffer.h"
#include "base/text/unicode.h"

#include <string.h>

/* Whether a row has a space between its first and last characters, outside double quotes. */
static bool has_inner_space(gg_slice row)
{
    bool is_quoted = false;
    for (row = gg_trimmed(row); row.begin < row.end; row.begin++) {
        is_quoted ^= *row.begin == '"';
        if (*row.begin == ' ' && !is_quoted)
            return true;
    }
    return false;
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
        for (gg_character at = {0}; gg_next_visible(text, &line, &at);)
            pitch = gg_gcd(pitch, at.x - *indent);
    }
    return pitch > 0 ? pitch : 1;
}

static void close_up_by_pitch(const gg_text *text, const gg_line *line, int64_t indent,
                              int64_t pitch, gg_buffer *copy)
{
    int64_t cells = 0;
    for (gg_character at = {0}; gg_next_character(text, line, &at);) {
        if (at.code == ' ')
            continue;
        for (; cells < (at.x - indent) / pitch; cells++)
            gg_buffer_add(copy, " ");
        gg_buffer_write(copy, text->source.bytes + at.begin, at.next - at.begin);
        cells += at.width > 0;
    }
}

static gg_status close_up_fields(const gg_text *text, gg_field_cursor cells, gg_buffer *copy,
                                 gg_report *report)
{
    while (gg_next_field(&cells)) {
        gg_slice cell = cells.field;
        if (gg_slice_length(cell) == 2 && memcmp(cell.begin, "\"\"", 2) == 0)
            cell.end--;
        int length = gg_slice_length(cell);
        if (length > 0 &&
            gg_decode_rune((const unsigned char *)cell.begin, (size_t)length).size < length)
            return GG_FAIL(report, GG_BAD_INPUT, GG_AT(gg_place_of_byte(text, cell.begin)),
                           "a cell of a map is one character, and '%.*s' is more; for numbers, use "
                           "render --view heat",
                           gg_min(length, 40), cell.begin);
        gg_buffer_write(copy, length > 0 ? cell.begin : " ", (size_t)gg_max(length, 1));
    }
    return GG_OK;
}

/* A line that has no separator, such as a line of moves, is copied unchanged. */
gg_status gg_remove_separators(gg_text *text, gg_separator separator, gg_pool *pool,
                               gg_report *report)
{
    int64_t indent = 0;
    int64_t pitch = separator == GG_SPACES ? find_pitch(text, &indent) : 1;
    gg_buffer copy = {.pool = pool};
    gg_buffer_add(&copy, "");
    for (gg_line line = {0}; gg_next_line(text, &line);) {
        gg_slice row = {(const char *)text->source.bytes + line.begin,
                        (const char *)text->source.bytes + line.end};
        bool is_separated = separator == GG_SPACES
                                ? has_inner_space(row) || line.width - line.indent <= 2
                                : gg_has_byte(row, gg_delimiter_of(separator));
        if (!is_separated)
            gg_buffer_write(&copy, row.begin, line.end - line.begin);
        else if (pitch > 1)
            close_up_by_pitch(text, &line, indent, pitch, &copy);
        else
            GG_TRY(close_up_fields(text, (gg_field_cursor){row, .separator = separator}, &copy,
                                   report));
        gg_buffer_add(&copy, "\n");
    }
    GG_TRY(gg_buffer_status(&copy));
    gg_replace_text(text, (gg_slice){copy.text, copy.text + copy.size});
    return GG_OK;
}
