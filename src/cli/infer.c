/* Chooses the command when the command line names none. */
#include "cli/cli.h"

#include <string.h>
#include <unistd.h>

/* A word that is no command is a file if it exists, or is spelled like one. Any other is left for
 * the job to refuse, with the command that it is nearest to. */
static bool looks_like_file(const char *word)
{
    return strcmp(word, "-") == 0 || strpbrk(word, "./") || access(word, F_OK) == 0;
}

static const char *first_input(const invocation *call)
{
    for (const argument *found = call->arguments; found < call->end; found++)
        if (is_operand(found) || (is_option(found, "input") && found->value))
            return found->value;
    return NULL;
}

exit_code infer_command(invocation *call)
{
    if (call->command && !looks_like_file(call->command))
        return EXIT_DONE;
    if (call->command) {
        argument *place = call->command_place;
        memmove(place + 1, place, (size_t)(call->end++ - place) * sizeof *place);
        *place = (argument){.value = call->command};
    }
    const char *path = first_input(call);
    if (!path && isatty(STDIN_FILENO))
        return EXIT_DONE;
    const char *bytes = NULL;
    size_t size = 0;
    /* Frames must be drawn as they come, and help must not wait for anything. */
    bool may_wait = !call->watches && !call->wants_help;
    if (may_wait)
        CLI_TRY(peek_at_pipe(path ? path : "-", call, &bytes, &size));
    if (path || size > 0 || !may_wait)
        call->command = gg_command_name(gg_command_for(path, bytes, size));
    return EXIT_DONE;
}
