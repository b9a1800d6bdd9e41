/* Reads a .glow file or a style. */
#include "document/document.h"

#include "base/limits.h"
#include "base/number.h"
#include "base/unicode.h"
#include "grid/encoding.h"
#include "option/suggest.h"

#include <string.h>

typedef struct line_reader {
    gg_document *document;
    gg_report *report;
    const char *next, *end;
    char line_end;    /* '\r' only in a file that has no '\n' */
    const char *line; /* the current line, without its end */
    size_t length;
    int number;
    size_t indent; /* of the line that names the command */
} line_reader;

#define FAIL_AT(reader, ...)                                                                       \
    GG_FAIL((reader)->report, GG_BAD_INPUT,                                                        \
            (&(gg_place){(reader)->document->name, .line = (reader)->number}), __VA_ARGS__)

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\r';
}

static size_t indent_of(const char *line, size_t length)
{
    size_t indent = 0;
    while (indent < length && (line[indent] == ' ' || line[indent] == '\t'))
        indent++;
    return indent;
}

static void trim(const char **line, size_t *length)
{
    for (; *length > 0 && is_blank(**line); --*length)
        ++*line;
    while (*length > 0 && is_blank((*line)[*length - 1]))
        --*length;
}

static bool next_line(line_reader *reader)
{
    if (reader->next == reader->end)
        return false;
    const char *end = memchr(reader->next, reader->line_end, (size_t)(reader->end - reader->next));
    reader->line = reader->next;
    reader->length = (size_t)((end ? end : reader->end) - reader->line);
    reader->next = end ? end + 1 : reader->end;
    reader->number++;
    return true;
}

/* Steps to the next line that is neither empty nor a comment. */
static bool next_statement(line_reader *reader)
{
    while (next_line(reader)) {
        const char *line = reader->line;
        size_t length = reader->length;
        trim(&line, &length);
        if (length > 0 && *line != '#')
            return true;
    }
    return false;
}

size_t gg_read_marker(const char **line, size_t *length)
{
    const char *text = *line;
    size_t size = *length;
    size_t dashes = 0;
    size_t closing = 0;
    trim(&text, &size);
    while (dashes < size && text[dashes] == '-')
        dashes++;
    while (dashes + closing < size && text[size - 1 - closing] == '-')
        closing++;
    bool is_named = closing == dashes && size > 2 * dashes && is_blank(text[dashes]) &&
                    is_blank(text[size - 1 - dashes]);
    if (dashes < 2 || (dashes < size && !is_named))
        return 0;
    *line = text + dashes;
    *length = size - dashes - closing;
    trim(line, length);
    return is_named && *length == 0 ? 0 : dashes;
}

static size_t marker_dashes(const line_reader *reader)
{
    return gg_read_marker(&(const char *){reader->line}, &(size_t){reader->length});
}

static gg_status open_reader(gg_source source, gg_document *document, gg_report *report,
                             line_reader *reader)
{
    document->name = source.name;
    GG_TRY(gg_convert_source(&source, NULL, document->pool, report));
    const char *bytes = (const char *)source.bytes;
    *reader =
        (line_reader){document, report, bytes + gg_text_of(source, 1).begin, bytes + source.size,
                      .line_end = memchr(bytes, '\n', source.size) ? '\n' : '\r'};
    return GG_OK;
}

/* Copies the current line, without the spaces around it. */
static gg_status copy_line(const line_reader *reader, char **copy)
{
    const char *line = reader->line;
    size_t length = reader->length;
    trim(&line, &length);
    if (memchr(line, '\0', length))
        return FAIL_AT(reader, "a NUL byte: the file is binary, or UTF-16 without a byte-order "
                               "mark; save it as UTF-8");
    *copy = gg_pool_copy(reader->document->pool, line, length);
    return *copy ? GG_OK : GG_NO_MEMORY;
}

/* Ends the word that starts `text`, and returns the value after it, or NULL if there is none. The
 * word ends at a space, or at any of `separators`. */
static char *cut_word(char *text, const char *separators)
{
    while (*text && !is_blank(*text) && !strchr(separators, *text))
        text++;
    if (!*text)
        return NULL;
    *text++ = '\0';
    text += strspn(text, " \t");
    size_t length = strlen(text);
    if (length < 2 || text[0] != '"' || text[length - 1] != '"')
        return length > 0 ? text : NULL;
    text[length - 1] = '\0';
    return text + 1;
}

static gg_status read_statements(line_reader *reader, int most)
{
    gg_document *document = reader->document;
    while (next_statement(reader)) {
        if (marker_dashes(reader) > 0)
            return GG_OK;
        if (document->count == (size_t)most)
            return FAIL_AT(reader, "too many options; %d would fit", most);
        char *name = NULL;
        GG_TRY(copy_line(reader, &name));
        bool has_dashes = strncmp(name, "--", 2) == 0;
        name += has_dashes ? 2 : 0;
        if (name[0] == '-' && gg_is_ascii_letter((unsigned char)name[1]))
            return FAIL_AT(
                reader, "a file has only long options, and -o and -f belong on the command line");
        if (has_dashes && strlen(name) > 2 && strcmp(name + strlen(name) - 2, "--") == 0 &&
            !strchr(name, ' '))
            return FAIL_AT(reader, "a marker has spaces around its name, as in '-- NAME --'");
        if (!gg_is_ascii_letter((unsigned char)*name))
            return FAIL_AT(reader, "this line does not start with an option's long name%s",
                           document->command ? "; a grid goes after a line of two dashes, or "
                                               "after '-- NAME --'"
                                             : "");
        const char *value = cut_word(name, "=:");
        GG_TRY(gg_add_statement(document, (gg_statement){name, value, reader->number}));
    }
    reader->line = NULL;
    return GG_OK;
}

gg_stored_input *gg_find_stored_input(const gg_document *document, const char *name)
{
    for (size_t i = 0; i < document->input_count; i++)
        if (strcmp(document->inputs[i].name, name) == 0)
            return &document->inputs[i];
    return NULL;
}

static gg_status begin_input(const line_reader *reader)
{
    gg_document *document = reader->document;
    const char *start = reader->line;
    size_t length = reader->length;
    gg_read_marker(&start, &length);
    const char *name = gg_pool_copy(document->pool, start, length);
    if (!name)
        return GG_NO_MEMORY;
    const gg_stored_input *twin = gg_find_stored_input(document, name);
    if (twin)
        return FAIL_AT(reader,
                       "this part has %s, like the one at line %d; rename it, or if this line is a "
                       "row of the grid, give that first marker more dashes",
                       *name ? "the same name" : "no name", twin->source.marker_line);
    if (document->input_count == GG_MAX_FIGURE_PARTS)
        return FAIL_AT(reader, "too many parts; %d would fit", GG_MAX_FIGURE_PARTS);
    gg_source source = {document->name, (const unsigned char *)reader->next,
                        .marker_line = reader->number, .indent = (int)reader->indent};
    return GG_APPEND(document->pool, document->inputs, document->input_count,
                     document->input_capacity, (gg_stored_input){name, .source = source});
}

/* Reads the parts, from the first marker on. A later marker counts only if it has as many dashes,
 * and is indented no further. */
static gg_status read_inputs(line_reader *reader)
{
    gg_document *document = reader->document;
    size_t dashes = marker_dashes(reader);
    size_t marker_indent = indent_of(reader->line, reader->length);
    char *copy = NULL; /* takes the lines without their indent; otherwise no copy is needed */
    if (reader->indent > 0)
        GG_TRY(GG_ALLOCATE(document->pool, copy, reader->end - reader->next + 1));
    do {
        size_t indent = indent_of(reader->line, reader->length);
        bool is_marker = indent <= marker_indent && marker_dashes(reader) == dashes;
        if (is_marker)
            GG_TRY(begin_input(reader));
        gg_source *source = &document->inputs[document->input_count - 1].source;
        if (is_marker) {
            source->bytes = copy ? (const unsigned char *)copy : source->bytes;
            continue;
        }
        const char *start = reader->line + (indent < reader->indent ? indent : reader->indent);
        size_t size = (size_t)(reader->next - start);
        if (copy)
            copy = (char *)memcpy(copy, start, size) + size;
        source->size += size;
    } while (next_line(reader));
    return GG_OK;
}

gg_status gg_name_command(gg_document *document, const char *name, int line, gg_report *report)
{
    gg_suggestion suggestion = {.typed = name};
    for (size_t i = 0; gg_command_at(i); i++)
        if (strcmp(gg_command_name(gg_command_at(i)), "draw") != 0)
            gg_consider(&suggestion, gg_command_name(gg_command_at(i)));
    document->command = strcmp(name, "draw") == 0 ? NULL : gg_command_find(name);
    if (document->command)
        return GG_OK;
    return GG_FAIL(report, GG_BAD_INPUT, (&(gg_place){document->name, .line = line}),
                   "the command cannot be '%.60s'; it must be one of %s, unless a newer gridglow "
                   "knows it",
                   name, suggestion.list);
}

static gg_status read_command(line_reader *reader)
{
    gg_document *document = reader->document;
    bool has_line = next_statement(reader);
    reader->indent = indent_of(reader->line, reader->length);
    size_t length = strlen("gridglow");
    if (!has_line || reader->length - reader->indent < length ||
        memcmp(reader->line + reader->indent, "gridglow", length) != 0)
        return FAIL_AT(reader,
                       "a figure starts with a line such as 'gridglow room', or is a PNG or an SVG "
                       "that gridglow made; a grid needs a command such as render, a style needs "
                       "--style, and each further input its own --input");
    char *line = NULL;
    GG_TRY(copy_line(reader, &line));
    char *name = line + length + strspn(line + length, " \t");
    const char *operand = cut_word(name, "");
    GG_TRY(gg_name_command(document, name > line + length ? name : line, reader->number,
                           reader->report));
    if (operand &&
        ((operand[0] == '-' && !gg_is_digit((unsigned char)operand[1])) || strstr(operand, " --")))
        return FAIL_AT(reader, "put each option on a line of its own, below this one");
    return operand ? gg_add_statement(document, (gg_statement){gg_operand_name(document->command),
                                                               operand, reader->number})
                   : GG_OK;
}

gg_status gg_read_figure(gg_source source, gg_document *document, gg_report *report)
{
    line_reader reader;
    GG_TRY(open_reader(source, document, report, &reader));
    GG_TRY(read_command(&reader));
    GG_TRY(read_statements(&reader, GG_MAX_FIGURE_OPTIONS));
    return reader.line ? read_inputs(&reader) : GG_OK;
}

gg_status gg_read_style(gg_source source, gg_document *document, gg_report *report)
{
    line_reader reader;
    GG_TRY(open_reader(source, document, report, &reader));
    gg_status status = read_statements(&reader, GG_MAX_STYLE_OPTIONS);

    if (document->count > 0 && strcmp(document->statements->name, "gridglow") == 0)
        return GG_FAIL(report, GG_BAD_INPUT,
                       (&(gg_place){document->name, .line = document->statements->line}),
                       "this is a figure; a style has only options, and no command");
    GG_TRY(status);
    return reader.line ? FAIL_AT(&reader, "a style has only options, and no parts") : GG_OK;
}
