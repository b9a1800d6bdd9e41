/* The command line that a picture records. It is quoted for a POSIX shell, with single quotes only,
 * but no shell ever sees one that is read back. */
#include "document/parser.h"

#include <string.h>

static void add_word(gg_buffer *text, const char *word)
{
    static const char safe[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789,.-+=_:/@";
    bool is_quoted = !*word || word[strspn(word, safe)];
    gg_buffer_add(text, is_quoted ? " '" : " ");
    for (size_t length = 0; *word; word += length + (word[length] != '\0')) {
        length = strcspn(word, "'");
        gg_buffer_write(text, word, length);
        gg_buffer_add(text, word[length] ? "'\\''" : "");
    }
    gg_buffer_add(text, is_quoted ? "'" : "");
}

gg_status gg_join_command(gg_document *document, gg_buffer *text)
{
    const gg_option *operand = gg_operand_of(document->command);
    gg_buffer_add(text, "gridglow");
    add_word(text, document->command->name);
    for (size_t i = 0; i < document->count; i++) {
        gg_buffer_add(text, i > 0 ? " --next" : "");
        GG_EACH_STATEMENT (statement, &document->panels[i].statements) {
            const gg_option *option = statement->option;
            const char *value = gg_value_on_one_line(statement, &document->pool);
            if (!value)
                return GG_NO_MEMORY;
            if (option != operand || !statement->value) {
                gg_buffer_add(text, statement->value ? " --" : " --no-");
                gg_buffer_add(text, option->name);
            }
            /* The first input is given again with --input, or on a pipe. */
            if (option->value && statement->value && (i > 0 || !(option->flags & GG_IS_INPUT)))
                add_word(text, value);
        }
    }
    return gg_buffer_status(text);
}

/* Removes the quotes from the next word in place, and returns it. NULL at the end. */
static char *take_word(char **rest, bool *is_in_quotes)
{
    char *from = *rest + strspn(*rest, " ");
    char *word = *from ? from : NULL;
    char *to = from;
    for (; *from && (*is_in_quotes || *from != ' '); from++) {
        if (*from == '\'')
            *is_in_quotes = !*is_in_quotes;
        else if (*from == '\\' && !*is_in_quotes && from[1])
            *to++ = *++from;
        else
            *to++ = *from;
    }
    *rest = from + (*from != '\0');
    *to = '\0';
    return word;
}

gg_status gg_split_command(gg_parser *parser)
{
    gg_document *document = parser->document;
    bool is_in_quotes = false;
    char *rest = gg_pool_string(&document->pool, document->command_line);
    if (!rest)
        return GG_NO_MEMORY;
    take_word(&rest, &is_in_quotes);
    const char *command = take_word(&rest, &is_in_quotes);
    GG_TRY(gg_take_command(parser, command ? command : "", 0));
    for (const char *word = NULL; !is_in_quotes && (word = take_word(&rest, &is_in_quotes));) {
        const char *name = gg_operand_of(document->command)->name;
        if (strncmp(word, "--", 2) == 0) {
            name = word + 2;
            word = gg_option_find(name) && gg_option_find(name)->value
                       ? take_word(&rest, &is_in_quotes)
                       : NULL;
        }
        GG_TRY(is_in_quotes ? GG_OK : gg_take_statement(parser, name, word, 0));
    }
    return is_in_quotes
               ? GG_FAIL(parser->report, GG_BAD_INPUT, NULL, "its command ends inside quotes")
               : GG_OK;
}
