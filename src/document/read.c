/* Reads a .glow file or a style. */
#include "document/parser.h"

#include "base/limits.h"
#include "base/number.h"
#include "base/unicode.h"
#include "grid/encoding.h"

#include <string.h>

typedef struct line_reader {
    gg_parser *parser;
    gg_document *document;
    const char *next, *end;
    char line_end;    /* '\r' only in a file that has no '\n' */
    const char *line; /* the current line, without its end */
    size_t length;
    int number;
    size_t indent; /* of the line that names the command */
} line_reader;

#define FAIL_AT(reader, ...)                                                                       \
    GG_FAIL((reader)->parser->report, GG_BAD_INPUT,                                                \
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

/* Copies the current line, without the spaces around it. */
static gg_status copy_line(const line_reader *reader, char **copy)
{
    const char *line = reader->line;
    size_t length = reader->length;
    trim(&line, &length);
    if (memchr(line, '\0', length))
        return FAIL_AT(reader, "a NUL byte: the file is binary, or UTF-16 without a byte-order "
                               "mark; save it as UTF-8");
    *copy = gg_pool_copy(&reader->document->pool, line, length);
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

static gg_status read_statement(line_reader *reader)
{
    bool is_style = reader->document->kind == GG_STYLE_FILE;
    char *name = NULL;
    GG_TRY(copy_line(reader, &name));
    bool has_dashes = strncmp(name, "--", 2) == 0;
    name += has_dashes ? 2 : 0;
    if (name[0] == '-' && gg_is_ascii_letter((unsigned char)name[1]))
        return FAIL_AT(reader,
                       "a file has only long options, and -o and -f belong on the command line");
    if (has_dashes && strlen(name) > 2 && strcmp(name + strlen(name) - 2, "--") == 0 &&
        !strchr(name, ' '))
        return FAIL_AT(reader, "a marker has spaces around its name, as in '-- NAME --'");
    if (!gg_is_ascii_letter((unsigned char)*name))
        return FAIL_AT(
            reader, "this line does not start with an option's long name%s",
            is_style ? "" : "; a grid goes after a line of two dashes, or after '-- NAME --'");
    const char *value = cut_word(name, "=:");
    if (is_style && strcmp(name, "gridglow") == 0)
        return FAIL_AT(reader, "this is a figure; a style has only options, and no command");
    return gg_take_statement(reader->parser, name, value, reader->number);
}

static gg_status begin_input(const line_reader *reader)
{
    gg_document *document = reader->document;
    const char *start = reader->line;
    size_t length = reader->length;
    gg_read_marker(&start, &length);
    const char *name = gg_pool_copy(&document->pool, start, length);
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
                        .marker_line = reader->number, .indent = (int)reader->indent,
                        .owner =
                            document->kind == GG_FIGURE_FILE ? GG_OF_FIGURE_FILE : GG_OF_PICTURE};
    return GG_APPEND(&document->pool, document->inputs, document->input_count,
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
        GG_TRY(GG_ALLOCATE(&document->pool, copy, reader->end - reader->next + 1));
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

static gg_status read_command(line_reader *reader, const char **operand)
{
    bool has_line = next_statement(reader);
    reader->indent = indent_of(reader->line, reader->length);
    size_t length = strlen("gridglow");
    if (!has_line || reader->length - reader->indent < length ||
        memcmp(reader->line + reader->indent, "gridglow", length) != 0)
        return FAIL_AT(reader,
                       "a figure starts with a line such as 'gridglow room', or is gridglow's PNG "
                       "or SVG; use render or --input for a grid, and --style for a style");
    char *line = NULL;
    GG_TRY(copy_line(reader, &line));
    char *name = line + length + strspn(line + length, " \t");
    *operand = cut_word(name, "");
    GG_TRY(gg_take_command(reader->parser, name > line + length ? name : line, reader->number));
    if (*operand && (((*operand)[0] == '-' && !gg_is_digit((unsigned char)(*operand)[1])) ||
                     strstr(*operand, " --")))
        return FAIL_AT(reader, "put each option on a line of its own, below this one");
    return GG_OK;
}

bool gg_starts_as_figure(gg_source source)
{
    const char *bytes = (const char *)source.bytes;
    bool has_mark = source.size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0;
    line_reader reader = {
        .next = bytes + (has_mark ? 3 : 0), .end = bytes + source.size, .line_end = '\n'};
    if (!next_statement(&reader))
        return false;
    char line[40] = "";
    trim(&reader.line, &reader.length);
    gg_append(line, sizeof line, "%.*s",
              (int)(reader.length < sizeof line ? reader.length : sizeof line), reader.line);
    char *command = cut_word(line, "");
    if (command)
        cut_word(command, "");
    return strcmp(line, "gridglow") == 0 && command && gg_command_find(command);
}

gg_status gg_read_text(gg_parser *parser, gg_source source)
{
    gg_document *document = parser->document;
    bool is_style = document->kind == GG_STYLE_FILE;
    const char *operand = NULL;
    document->name = source.name;
    GG_TRY(gg_convert_source(&source, NULL, &document->pool, parser->report));
    const char *bytes = (const char *)source.bytes;
    line_reader reader = {parser, document, bytes + gg_text_of(source, 1).begin,
                          bytes + source.size,
                          .line_end = memchr(bytes, '\n', source.size) ? '\n' : '\r'};
    if (!is_style)
        GG_TRY(read_command(&reader, &operand));
    /* The parts are read first, since statements name them. */
    line_reader parts = reader;
    while (!is_style && next_statement(&parts))
        if (marker_dashes(&parts) > 0)
            GG_TRY(read_inputs(&parts));
    if (operand)
        GG_TRY(gg_take_statement(parser, gg_operand_of(document->command)->name, operand,
                                 reader.number));
    while (next_statement(&reader)) {
        if (marker_dashes(&reader) > 0)
            return is_style ? FAIL_AT(&reader, "a style has only options, and no parts") : GG_OK;
        GG_TRY(read_statement(&reader));
    }
    return GG_OK;
}
