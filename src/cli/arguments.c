/* Splits a command line into options and operands, once. The library validates them. */
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool is_option(const argument *found, const char *name)
{
    return found->option && strcmp(gg_option_name(found->option), name) == 0;
}

bool starts_panel(const argument *found)
{
    return is_option(found, "next") && !found->is_negated && !found->value;
}

bool has_choice(const gg_option *option, const gg_command *command, const char *value)
{
    for (size_t i = 0; gg_option_choice(option, command, i); i++)
        if (strcmp(value, gg_option_choice(option, command, i)) == 0)
            return true;
    return false;
}

bool is_foreign(const argument *found, const gg_command *command)
{
    return found->whole_word &&
           (!gg_option_applies(found->option, command) ||
            (is_option(found, "format") && !has_choice(found->option, command, found->value)));
}

/* Some options, such as --stamp, take a choice or a file. A plain word that names no existing file
 * is taken as a mistyped choice, so that the library can suggest the right one. */
bool names_a_file(const argument *found)
{
    if (!found->option || !gg_option_reads_file(found->option) || !found->value ||
        found->is_negated)
        return false;
    if (has_choice(found->option, NULL, found->value))
        return false;
    return !gg_option_choice(found->option, NULL, 0) || strpbrk(found->value, "/.-") ||
           access(found->value, F_OK) == 0;
}

bool find_file_within(const argument *found, char path[PATH_SIZE])
{
    size_t length = 0;
    const char *name =
        found->option ? gg_option_file_in(found->option, found->value, &length) : NULL;
    return name && snprintf(path, PATH_SIZE, "%.*s", (int)(length < PATH_SIZE ? length : PATH_SIZE),
                            name) >= 0;
}

/* One letter of a bundle such as -qo. If it takes a value, that is the rest of the word. */
static argument read_letter(const char *word, const char *letter)
{
    argument found = {.is_letter = true};
    for (size_t i = 0; gg_option_at(i) && !found.option; i++)
        found.option = gg_option_letter(gg_option_at(i)) == *letter ? gg_option_at(i) : NULL;
    (void)snprintf(found.name, sizeof found.name, "%s",
                   found.option ? gg_option_name(found.option) : word);
    if (found.option && gg_option_value(found.option) && letter[1])
        found.value = letter + 1 + (letter[1] == '=');
    if (found.value && letter == word + 1 && !letter[strspn(letter, "abcdefghijklmnopqrstuvwxyz")])
        found.whole_word = word;
    return found;
}

static argument read_long(const char *word)
{
    size_t length = 1 + strcspn(word + 1, "=");
    argument found = {.value = word[length] ? word + length + 1 : NULL};
    (void)snprintf(found.name, sizeof found.name, "%.*s", (int)(length < 60 ? length : 60), word);
    found.option = gg_option_find(found.name);
    found.is_negated = !found.option && strncmp(found.name, "no-", 3) == 0;
    if (found.is_negated)
        found.option = gg_option_find(found.name + 3);
    return found;
}

static bool takes_value(const argument *found)
{
    return found->option && !found->is_negated && gg_option_value(found->option);
}

/* "-" is standard input, and "-3" is a level. */
static bool looks_like_option(const char *word)
{
    return word[0] == '-' && word[1] && (word[1] < '0' || word[1] > '9');
}

bool split_arguments(char **words, invocation *call)
{
    size_t most = 1;
    call->words = words;
    for (char **word = words; *word; word++)
        most += looks_like_option(*word) && (*word)[1] != '-' ? strlen(*word) : 1;
    argument *next = call->arguments = calloc(most, sizeof *next);
    for (bool only_operands = false; next && *words;) {
        const char *word = *words++;
        if (only_operands || !looks_like_option(word)) {
            if (call->command) {
                *next++ = (argument){.value = word};
            } else {
                call->command = word;
                call->command_place = next;
            }
            continue;
        }
        only_operands = strcmp(word, "--") == 0;
        if (only_operands)
            continue;
        const char *letter = word + 1;
        *next = *letter == '-' ? read_long(word + 2) : read_letter(word, letter);
        while (next->is_letter && next->option && !takes_value(next) && *++letter)
            *++next = read_letter(word, letter);
        if (takes_value(next) && !next->value && *words)
            next->value = *words++;
        next++;
    }
    call->end = next;
    return next;
}
