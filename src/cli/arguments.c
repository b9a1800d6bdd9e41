/* Splits a command line into options and operands. The library validates them. */
#include "cli/cli.h"

#include <string.h>

static const gg_option *option_with_letter(char letter)
{
    for (size_t i = 0; gg_option_at(i); i++)
        if (gg_option_letter(gg_option_at(i)) == letter)
            return gg_option_at(i);
    return NULL;
}

static void take_value(argument_reader *reader, argument *found)
{
    if (!found->value && found->option && gg_option_value(found->option) && *reader->next)
        found->value = *reader->next++;
}

static void read_letter(argument_reader *reader, argument *found)
{
    char letter = *reader->letters++;
    found->option = option_with_letter(letter);
    found->is_letter = true;
    if (!found->option) {
        (void)snprintf(found->name, sizeof found->name, "%s", reader->next[-1]);
        reader->letters = NULL;
        return;
    }
    (void)snprintf(found->name, sizeof found->name, "%s", gg_option_name(found->option));
    if (gg_option_value(found->option)) {
        found->value = *reader->letters ? reader->letters + (*reader->letters == '=') : NULL;
        reader->letters = NULL;
        take_value(reader, found);
    }
}

static void read_long(argument_reader *reader, const char *word, argument *found)
{
    size_t length = 1 + strcspn(word + 1, "=");
    (void)snprintf(found->name, sizeof found->name, "%.*s", (int)(length < 60 ? length : 60), word);
    found->value = word[length] ? word + length + 1 : NULL;
    found->option = gg_option_find(found->name);
    take_value(reader, found);
    found->is_negated = !found->option && strncmp(found->name, "no-", 3) == 0;
    if (found->is_negated)
        found->option = gg_option_find(found->name + 3);
}

bool read_argument(argument_reader *reader, argument *found)
{
    *found = (argument){0};
    if (!reader->letters || !*reader->letters) {
        if (*reader->next && !reader->only_operands && strcmp(*reader->next, "--") == 0) {
            reader->only_operands = true;
            reader->next++;
        }
        if (!*reader->next)
            return false;
        const char *word = *reader->next++;
        /* "-" is standard input, and "-3" is a level. */
        if (reader->only_operands || word[0] != '-' || !word[1] ||
            (word[1] >= '0' && word[1] <= '9')) {
            found->value = word;
            return true;
        }
        if (word[1] == '-') {
            read_long(reader, word + 2, found);
            return true;
        }
        reader->letters = word + 1;
    }
    read_letter(reader, found);
    return true;
}

bool is_option(const argument *found, const char *name)
{
    return found->option && strcmp(gg_option_name(found->option), name) == 0;
}
