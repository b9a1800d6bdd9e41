/* Writes a .glow file or a style. */
#include "document/parser.h"

#include "base/limits.h"
#include "document/lexer.h"

#include <string.h>

static void add_value(gg_buffer *text, const char *value)
{
    bool is_quoted = !*value || strchr(" \"", value[0]) || strchr(" \"", value[strlen(value) - 1]);
    gg_buffer_add(text, is_quoted ? " \"" : " ");
    gg_buffer_add(text, value);
    gg_buffer_add(text, is_quoted ? "\"" : "");
}

/* The fewest dashes that no row of an input has as a marker. */
static size_t choose_dashes(const gg_document *document)
{
    enum { BITS = 32 };
    uint32_t taken = 0;
    size_t most = 0;
    for (size_t i = 0; i < document->input_count; i++) {
        const char *row = (const char *)document->inputs[i].source.bytes;
        for (const char *end = row + document->inputs[i].source.size; row < end;) {
            const char *next = memchr(row, '\n', (size_t)(end - row));
            size_t dashes = gg_read_marker((gg_slice){row, next ? next : end}, NULL);
            taken |= dashes < BITS ? GG_BIT(dashes) : 0;
            most = dashes > most ? dashes : most;
            row = next ? next + 1 : end;
        }
    }
    for (size_t dashes = 2; dashes < BITS; dashes++)
        if (!(taken & GG_BIT(dashes)))
            return dashes;
    return most + 1;
}

static void add_dashes(gg_buffer *text, size_t dashes)
{
    for (; dashes > 0; dashes--)
        gg_buffer_add(text, "-");
}

static void add_input(gg_buffer *text, const gg_stored_input *input, size_t dashes)
{
    add_dashes(text, dashes);
    if (*input->name) {
        add_value(text, input->name);
        gg_buffer_add(text, " ");
        add_dashes(text, dashes);
    }
    gg_buffer_add(text, "\n");
    gg_buffer_write(text, input->source.bytes, input->source.size);
    if (input->source.size > 0 && input->source.bytes[input->source.size - 1] != '\n')
        gg_buffer_add(text, "\n");
}

/* A line break becomes an escape if the option has those. Any other control character is only a
 * space between moves or points. */
const char *gg_value_on_one_line(const gg_statement *statement, gg_pool *pool)
{
    gg_buffer line = {.pool = pool};
    bool is_escaped = false;
    gg_buffer_add(&line, "");
    for (const char *at = statement->value; at && *at; at++) {
        if (*at == '\n' && (statement->option->flags & GG_HAS_ESCAPES))
            gg_buffer_add(&line, is_escaped ? "\\\\n" : "\\n");
        else
            gg_buffer_write(&line, (unsigned char)*at < ' ' ? " " : at, 1);
        is_escaped = *at == '\\' && !is_escaped;
    }
    return line.out_of_memory ? NULL : line.text;
}

/* Returns the name under which a statement's file is stored, or NULL if memory runs out. A new part
 * is named after its option, since the file's own name may be private. */
static const char *store(gg_document *document, const gg_statement *statement, bool is_unnamed)
{
    const gg_option *option = statement->option;
    bool is_input = option->flags & (GG_IS_INPUT | GG_ADDS_PANEL);
    const char *stem = is_input ? "input" : option->name;
    int number = 1 + is_input;
    for (size_t i = 0; i < document->input_count && !is_unnamed; i++) {
        const gg_stored_input *stored = &document->inputs[i];
        if (*stored->name && gg_same_source(stored->source, statement->file))
            return stored->name;
        number += strncmp(stored->name, stem, strlen(stem)) == 0;
    }
    char name[64] = "";
    if (!is_unnamed)
        gg_append(name, sizeof name, number > 1 ? "%s-%d" : "%s", stem, number);
    gg_stored_input part = {gg_pool_string(&document->pool, name), .source = statement->file};
    return part.name && GG_APPEND(&document->pool, document->inputs, document->input_count,
                                  document->input_capacity, part) == GG_OK
               ? part.name
               : NULL;
}

/* The first panel's operand stays on the command's line, and its input needs no line. */
static gg_status add_statement(gg_document *document, const gg_statement *statement, bool is_first,
                               gg_buffer *text)
{
    const gg_option *option = statement->option;
    bool is_operand = is_first && document->command && option == gg_operand_of(document->command);
    const char *value = gg_value_on_one_line(statement, &document->pool);
    if (value && statement->file.name) {
        const char *name = store(document, statement, is_operand);
        value = name ? gg_rename_file(option, value, name, &document->pool) : NULL;
    }
    if (!value)
        return GG_NO_MEMORY;
    if (!is_operand) {
        gg_buffer_add(text, text->size > 0 ? "\n" : "");
        gg_buffer_add(text, statement->value ? "" : "no-");
        gg_buffer_add(text, option->name);
    }
    if (option->value && statement->value && !(is_operand && statement->file.name))
        add_value(text, value);
    return GG_OK;
}

gg_status gg_write_document(gg_document *document, gg_buffer *text, gg_report *report)
{
    size_t lines = 0;
    gg_buffer_add(text, document->command ? "gridglow " : "");
    gg_buffer_add(text, document->command ? document->command->name : "");
    for (size_t i = 0; i < document->count; i++) {
        const gg_document_panel *panel = &document->panels[i];
        lines += panel->statements.count + (i > 0);
        gg_buffer_add(text, i > 0 ? "\n\nnext" : "");
        GG_EACH_STATEMENT (statement, &panel->statements)
            GG_TRY(add_statement(document, statement, i == 0, text));
        gg_buffer_add(text, panel->comment ? "\n" : "");
        gg_buffer_add(text, panel->comment ? panel->comment : "");
    }
    if (lines > GG_MAX_FIGURE_OPTIONS || document->input_count > GG_MAX_FIGURE_PARTS)
        return GG_FAIL(report, GG_TOO_LARGE, NULL,
                       "the figure is too long to save; %d options and %d inputs would fit",
                       GG_MAX_FIGURE_OPTIONS, GG_MAX_FIGURE_PARTS);
    gg_buffer_add(text, text->size > 0 ? "\n" : "");
    size_t dashes = choose_dashes(document);
    for (size_t i = 0; i < document->input_count; i++)
        add_input(text, &document->inputs[i], dashes);
    return gg_buffer_status(text);
}
