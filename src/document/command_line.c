/* The command line that a picture records. It is quoted for a POSIX shell, with single quotes only,
 * but no shell ever sees one that is read back. */
#include "document/document.h"

#include "base/limits.h"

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

gg_status gg_join_command(const gg_document *document, gg_buffer *text)
{
    gg_buffer_add(text, "gridglow");
    add_word(text, gg_command_name(document->command));
    for (size_t i = 0; i < document->count; i++) {
        const gg_statement *statement = &document->statements[i];
        if (strcmp(statement->name, gg_operand_name(document->command)) != 0) {
            gg_buffer_add(text, " --");
            gg_buffer_add(text, statement->name);
        }
        if (statement->value)
            add_word(text, statement->value);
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

gg_status gg_split_command(const char *command_line, gg_document *document, gg_report *report)
{
    const gg_place place = {.source = document->name};
    bool is_in_quotes = false;
    char *rest = gg_pool_copy(document->pool, command_line, strlen(command_line));
    if (!rest)
        return GG_NO_MEMORY;
    take_word(&rest, &is_in_quotes);
    const char *name = take_word(&rest, &is_in_quotes);
    GG_TRY(gg_name_command(document, name ? name : "", 0, report));
    for (const char *word = NULL; (word = take_word(&rest, &is_in_quotes));) {
        gg_statement statement = {gg_operand_name(document->command), .value = word};
        if (strncmp(word, "--", 2) == 0) {
            const gg_option *option = gg_option_find(word + 2);
            statement.name = word + 2;
            statement.value =
                option && gg_option_value(option) ? take_word(&rest, &is_in_quotes) : NULL;
        }
        if (document->count == GG_MAX_FIGURE_OPTIONS)
            return GG_FAIL(report, GG_BAD_INPUT, &place,
                           "its command has too many options; %d would fit", GG_MAX_FIGURE_OPTIONS);
        GG_TRY(gg_add_statement(document, statement));
    }
    return is_in_quotes ? GG_FAIL(report, GG_BAD_INPUT, &place, "its command ends inside quotes")
                        : GG_OK;
}
