/* Writes a .glow file or a style. */
#include "document/document.h"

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
            size_t dashes = gg_read_marker(&row, &(size_t){(size_t)((next ? next : end) - row)});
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

gg_status gg_write_document(const gg_document *document, gg_buffer *text)
{
    const gg_command *command = document->command;
    size_t at = 0;
    gg_buffer_add(text, command ? "gridglow " : "");
    if (command) {
        gg_buffer_add(text, gg_command_name(command));
        if (document->count > 0 && gg_command_operand(command) &&
            strcmp(document->statements->name, gg_command_operand(command)) == 0)
            add_value(text, document->statements[at++].value);
        gg_buffer_add(text, "\n");
    }
    for (; at < document->count; at++) {
        const gg_statement *statement = &document->statements[at];
        gg_buffer_add(text, strcmp(statement->name, "next") == 0 ? "\n" : "");
        gg_buffer_add(text, statement->name);
        if (statement->value)
            add_value(text, statement->value);
        gg_buffer_add(text, "\n");
    }
    size_t dashes = choose_dashes(document);
    for (size_t i = 0; i < document->input_count; i++)
        add_input(text, &document->inputs[i], dashes);
    return gg_buffer_status(text);
}
