/* A table in a frame of box-drawing characters, as polars prints one. It is redrawn with pipes and
 * dashes, and then read as Markdown is. */
#include "grid/loader/loader.h"

#include "base/text/unicode.h"

enum { FIRST_BOX = 0x2500, LAST_BOX = 0x257F };

/* In a row of cells only the bars are frame, and any other box character is text. */
static char in_ascii(uint32_t code, bool is_among_cells)
{
    if (code < FIRST_BOX || code > LAST_BOX)
        return '\0';
    if (gg_utf8_contains("│┃║┆┇┊┋╎╏", code))
        return '|';
    if (is_among_cells)
        return '\0';
    return gg_utf8_contains("─━═┄┅╌╍", code) ? '-' : '+';
}

/* Whether a line has any text, which a line of the frame has not. */
static bool has_cells(const char *line)
{
    while (*line && *line != '\n') {
        uint32_t code = gg_utf8_next(&line);
        if (code != ' ' && (code < FIRST_BOX || code > LAST_BOX))
            return true;
    }
    return false;
}

/* The text is the reader's own copy. A pipe in a cell gains a backslash, in the bytes that the
 * frame has given up. */
static gg_status redraw(gg_table_reader *reader)
{
    char *to = (char *)reader->rest.begin;
    bool is_among_cells = false;
    for (const char *from = to, *next = from; from < reader->rest.end; from = next) {
        uint32_t code = gg_utf8_next(&next);
        char frame = in_ascii(code, is_among_cells);
        is_among_cells = code == '\n' ? has_cells(next) : is_among_cells;
        if (code == '|' && to == from)
            return GG_FAIL_AT(reader, reader->rest.begin,
                              "this table's cells hold more '|' than its frame; save it as CSV");
        if (code == '|')
            *to++ = '\\';
        if (frame)
            *to++ = frame;
        else
            to = (char *)memmove(to, from, (size_t)(next - from)) + (next - from);
    }
    *to = '\0';
    reader->text->end -= (size_t)(reader->rest.end - to);
    reader->rest.end = to;
    return GG_OK;
}

/* Under each name, polars has "---" and then the column's type. That line becomes a rule too. */
static void rule_out_types(const gg_table_reader *reader)
{
    char *line = strstr(reader->rest.begin, "\n| --- ");
    if (!line)
        return;
    for (line += 1 + strcspn(line + 1, "\n"); line[0] && line[1] && line[1] != '\n'; line++)
        line[1] = (char)(line[1] == '|' ? '|' : '-');
}

/* polars prints a series as "Series: 'rain' [f64]", and then a value on each line between
 * brackets. Blanking all but the name leaves a column under its header. */
static bool unwrap_series(gg_table_reader *reader, char *line)
{
    char *name_end = strstr(line, "' [");
    char *opening = strstr(line, "\n[\n");
    char *closing = strstr(line, "\n]\n");
    if (!gg_starts_with((gg_slice){line, reader->rest.end}, "Series: '") || !name_end ||
        opening < name_end || closing < opening)
        return false;
    memset(line, ' ', strlen("Series: '"));
    memset(name_end, ' ', (size_t)(opening - name_end));
    line[0] = '\t';
    opening[1] = closing[1] = ' ';
    reader->rest.begin = line;
    reader->options.form.separator = GG_TABS;
    if (reader->options.form.headers == GG_UNSET && name_end > line + strlen("Series: '"))
        reader->options.form.headers = GG_HEADER_ON_TOP;
    return true;
}

gg_status gg_load_boxed(gg_table_reader *reader)
{
    bool is_polars = gg_starts_with(reader->rest, "shape: (");
    const char *frame =
        reader->rest.begin + (is_polars ? strcspn(reader->rest.begin, "\n") + 1 : 0);
    const char *after = frame;
    if (is_polars && unwrap_series(reader, (char *)frame))
        return GG_OK;
    if (!*frame || !gg_utf8_contains("┌┏╔╭╒", gg_utf8_next(&after)))
        return GG_DIFFERENT;
    reader->rest.begin = frame;
    GG_TRY(redraw(reader));
    if (is_polars)
        rule_out_types(reader);
    reader->options.form.separator = GG_PIPES;
    return GG_OK;
}
