/* Chooses the command when the command line names none. */
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A word that is no command is a file if it exists, or is spelled like one. Any other is left for
 * the job to refuse, with the command that it is nearest to. */
static bool looks_like_file(const char *word)
{
    return strcmp(word, "-") == 0 || strpbrk(word, "./") || access(word, F_OK) == 0;
}

/* An operand comes first, since --input may be the input of a figure. */
static const char *first_input(const invocation *call)
{
    const char *input = NULL;
    for (const argument *found = call->arguments; found < call->end; found++) {
        if (is_operand(found))
            return found->value;
        if (!input && is_option(found, "input"))
            input = found->value;
    }
    return input;
}

/* The first option or view that only other commands have, or NULL. */
static const argument *find_misfit(const invocation *call, const gg_command *command)
{
    for (const argument *found = call->arguments; found < call->end; found++) {
        if (found->option && !found->whole_word && !gg_option_applies(found->option, command))
            return found;
        if (is_option(found, "view") && found->value &&
            has_choice(found->option, NULL, found->value) &&
            !has_choice(found->option, command, found->value))
            return found;
    }
    return NULL;
}

static void print_for_shell(FILE *line, const char *word)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_=+.,:/@%";
    if (*word && !word[strspn(word, plain)]) {
        (void)fprintf(line, " %s", word);
        return;
    }
    (void)fputs(" '", line);
    for (; *word; word++)
        (void)(*word == '\'' ? fputs("'\\''", line) : fputc(*word, line));
    (void)fputc('\'', line);
}

/* If render lacks an option and another command has them all, complains with the line to type.
 * Running that command unasked would make a file's meaning hang on a single option. */
static exit_code point_to_command(const invocation *call, bool has_input)
{
    const argument *misfit = find_misfit(call, gg_command_find("render"));
    const char *first = NULL;
    char owners[80] = "";
    for (size_t i = 0; misfit && gg_command_at(i); i++) {
        const gg_command *command = gg_command_at(i);
        if (command == gg_command_find("draw") || (has_input && gg_command_operand(command)) ||
            find_misfit(call, command))
            continue;
        size_t used = strlen(owners);
        (void)snprintf(owners + used, sizeof owners - used, "%s%s", first ? " or " : "",
                       gg_command_name(command));
        first = first ? first : gg_command_name(command);
    }
    if (!first || (misfit->is_letter && has_input)) /* a letter more likely comes from elsewhere */
        return EXIT_DONE;
    char *text = NULL;
    size_t size = 0;
    FILE *line = open_memstream(&text, &size);
    if (!line)
        return out_of_memory();
    bool is_view = is_option(misfit, "view");
    (void)fprintf(line, "--%s%s%s is for %s; type: gridglow %s", misfit->name, is_view ? " " : "",
                  is_view ? misfit->value : "", owners, first);
    for (char **word = call->words; *word; word++)
        print_for_shell(line, *word);
    const char *missing =
        misfit->value || misfit->is_negated ? NULL : gg_option_value(misfit->option);
    if (missing)
        (void)fprintf(line, " %.*s", (int)strcspn(missing, "|"), missing);
    exit_code code =
        fclose(line) == 0 && text ? complain(EXIT_USAGE, NULL, text, NULL) : out_of_memory();
    free(text);
    return code;
}

/* Whether an unknown option comes before the first word, which may then be only its value. */
static bool follows_unknown_option(const invocation *call)
{
    for (const argument *found = call->arguments; found < call->command_place; found++)
        if (!found->option)
            return true;
    return false;
}

exit_code infer_command(invocation *call)
{
    if (call->command && !looks_like_file(call->command) && !follows_unknown_option(call))
        return EXIT_DONE;
    if (call->command) {
        argument *place = call->command_place;
        memmove(place + 1, place, (size_t)(call->end++ - place) * sizeof *place);
        *place = (argument){.value = call->command};
    }
    const char *path = first_input(call);
    if (!path && isatty(STDIN_FILENO))
        return point_to_command(call, false);
    const char *bytes = NULL;
    size_t size = 0;
    /* Frames must be drawn as they come, and help must not wait for anything. */
    bool may_wait = !call->watches && !call->wants_help;
    if (may_wait)
        CLI_TRY(peek_at_input(path ? path : "-", call, &bytes, &size));
    if (path || size > 0 || !may_wait)
        call->command = gg_command_name(gg_command_for(path, bytes, size));
    if (call->wants_help || (call->command && strcmp(call->command, "draw") == 0))
        return EXIT_DONE;
    return point_to_command(call, path || size > 0);
}
