/* Reads a .glow file or a style. */
#include "document/parser.h"

#include "base/limits.h"
#include "base/text/number.h"
#include "base/text/unicode.h"
#include "document/lexer.h"
#include "grid/encoding.h"

typedef struct line_reader {
    gg_parser *parser;
    gg_document *document;
    gg_lexer lexer;
    size_t indent; /* of the line that names the command */
} line_reader;

#define FAIL_AT(reader, ...)                                                                       \
    GG_FAIL((reader)->parser->report, GG_BAD_INPUT,                                                \
            (&(gg_place){(reader)->document->name, .line = (reader)->lexer.number}), __VA_ARGS__)

/* Sets *copy to NULL for a slice that starts at NULL. */
static gg_status copy_slice(const line_reader *reader, gg_slice slice, const char **copy)
{
    *copy = slice.begin
                ? gg_pool_copy(&reader->document->pool, slice.begin, (size_t)gg_slice_length(slice))
                : NULL;
    return *copy || !slice.begin ? GG_OK : GG_NO_MEMORY;
}

static gg_status copy_phrase(const line_reader *reader, gg_phrase phrase, const char **word,
                             const char **value)
{
    if (gg_has_byte(reader->lexer.line, '\0'))
        return FAIL_AT(reader, "a NUL byte: the file is binary, or UTF-16 without a byte-order "
                               "mark; save it as UTF-8");
    *word = gg_pool_copy(&reader->document->pool, phrase.word.begin,
                         (size_t)gg_slice_length(phrase.word));
    return *word ? copy_slice(reader, phrase.value, value) : GG_NO_MEMORY;
}

static gg_status read_statement(line_reader *reader)
{
    bool is_style = reader->document->kind == GG_STYLE_FILE;
    gg_slice line = gg_trim_line(reader->lexer.line);
    const char *name = NULL;
    const char *value = NULL;
    GG_TRY(copy_phrase(reader, gg_cut_statement(line), &name, &value));
    if (name[0] == '-' && gg_is_ascii_letter((unsigned char)name[1]))
        return FAIL_AT(reader,
                       "a file has only long options, and -o and -f belong on the command line");
    if (gg_starts_with(line, "--") && gg_slice_length(line) > 4 && !gg_has_byte(line, ' ') &&
        memcmp(line.end - 2, "--", 2) == 0)
        return FAIL_AT(reader, "a marker has spaces around its name, as in '-- NAME --'");
    if (!gg_is_ascii_letter((unsigned char)*name))
        return FAIL_AT(
            reader, "this line does not start with an option's long name%s",
            is_style ? "" : "; a grid goes after a line of two dashes, or after '-- NAME --'");
    if (is_style && strcmp(name, "gridglow") == 0)
        return FAIL_AT(reader, "this is a figure; a style has only options, and no command");
    return gg_take_statement(reader->parser, name, value, reader->lexer.number);
}

static gg_status begin_input(const line_reader *reader)
{
    gg_document *document = reader->document;
    gg_slice between = {NULL, NULL};
    gg_read_marker(reader->lexer.line, &between);
    const char *name =
        gg_pool_copy(&document->pool, between.begin, (size_t)gg_slice_length(between));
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
    gg_source source = {document->name, (const unsigned char *)reader->lexer.rest.begin,
                        .marker_line = reader->lexer.number, .indent = (int)reader->indent,
                        .owner =
                            document->kind == GG_FIGURE_FILE ? GG_OF_FIGURE_FILE : GG_OF_PICTURE};
    return GG_APPEND(&document->pool, document->inputs, document->input_count,
                     document->input_capacity, (gg_stored_input){name, .source = source});
}

/* Reads the parts, from the first marker on. */
static gg_status read_inputs(line_reader *reader)
{
    gg_document *document = reader->document;
    gg_lexer *lexer = &reader->lexer;
    gg_marker_rule rule = gg_rule_of_marker(lexer->line);
    char *copy = NULL; /* takes the lines without their indent; otherwise no copy is needed */
    if (reader->indent > 0)
        GG_TRY(GG_ALLOCATE(&document->pool, copy, gg_slice_length(lexer->rest) + 1));
    do {
        bool is_marker = gg_is_marker(lexer->line, rule);
        if (is_marker)
            GG_TRY(begin_input(reader));
        gg_source *source = &document->inputs[document->input_count - 1].source;
        if (is_marker) {
            source->bytes = copy ? (const unsigned char *)copy : source->bytes;
            continue;
        }
        size_t indent = gg_indent_of(lexer->line);
        const char *start = lexer->line.begin + (indent < reader->indent ? indent : reader->indent);
        size_t size = (size_t)(lexer->rest.begin - start);
        if (copy)
            copy = (char *)memcpy(copy, start, size) + size;
        source->size += size;
    } while (gg_lex_line(lexer));
    return GG_OK;
}

static gg_status read_command(line_reader *reader, const char **operand)
{
    bool has_line = gg_lex_statement(&reader->lexer);
    gg_slice line = reader->lexer.line;
    reader->indent = gg_indent_of(line);
    line.begin += reader->indent;
    if (!has_line || !gg_starts_with(line, "gridglow"))
        return FAIL_AT(reader,
                       "a figure starts with a line such as 'gridglow room', or is gridglow's PNG "
                       "or SVG; use render or --input for a grid, and --style for a style");
    gg_slice rest = {line.begin + strlen("gridglow"), line.end};
    const char *name = NULL;
    GG_TRY(
        copy_phrase(reader, gg_cut_word(gg_indent_of(rest) > 0 ? rest : line, ""), &name, operand));
    GG_TRY(gg_take_command(reader->parser, name, reader->lexer.number));
    if (*operand && (((*operand)[0] == '-' && !gg_is_digit((unsigned char)(*operand)[1])) ||
                     strstr(*operand, " --")))
        return FAIL_AT(reader, "put each option on a line of its own, below this one");
    return GG_OK;
}

bool gg_starts_as_figure(gg_source source)
{
    gg_lexer lexer = gg_lexer_of(source.bytes, source.size);
    if (!gg_lex_statement(&lexer))
        return false;
    gg_phrase program = gg_cut_word(lexer.line, "");
    return strcmp(gg_name_of(program.word).text, "gridglow") == 0 && program.value.begin &&
           gg_command_find(gg_name_of(gg_cut_word(program.value, "").word).text);
}

gg_status gg_read_text(gg_parser *parser, gg_source source)
{
    gg_document *document = parser->document;
    bool is_style = document->kind == GG_STYLE_FILE;
    const char *operand = NULL;
    document->name = source.name;
    GG_TRY(gg_convert_source(&source, NULL, &document->pool, parser->report));
    line_reader reader = {parser, document, .lexer = gg_lexer_of(source.bytes, source.size)};
    if (!is_style)
        GG_TRY(read_command(&reader, &operand));
    /* The parts are read first, since statements name them. */
    line_reader parts = reader;
    while (!is_style && gg_lex_statement(&parts.lexer))
        if (gg_read_marker(parts.lexer.line, NULL) > 0)
            GG_TRY(read_inputs(&parts));
    if (operand)
        GG_TRY(gg_take_statement(parser, gg_operand_of(document->command)->name, operand,
                                 reader.lexer.number));
    while (gg_lex_statement(&reader.lexer)) {
        if (gg_read_marker(reader.lexer.line, NULL) > 0)
            return is_style ? FAIL_AT(&reader, "a style has only options, and no parts") : GG_OK;
        GG_TRY(read_statement(&reader));
    }
    return GG_OK;
}
