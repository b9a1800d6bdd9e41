/* From the command line to a job, a section at a time: each --next starts another. */
#include "cli/cli.h"

#include <string.h>
#include <unistd.h>

typedef struct describer {
    gg_job *job;
    const invocation *call;
    const gg_command *command;
} describer;

static bool ends_section(const argument *found)
{
    return is_option(found, "next") && !found->is_negated && !found->value;
}

/* A bare word that is no file was meant as a choice, and the library can say which. */
static bool names_a_file(const argument *found)
{
    if (!found->option || !gg_option_reads_file(found->option) || !found->value ||
        found->is_negated)
        return false;
    for (size_t i = 0; gg_option_choice(found->option, NULL, i); i++)
        if (strcmp(found->value, gg_option_choice(found->option, NULL, i)) == 0)
            return false;
    return !gg_option_choice(found->option, NULL, 0) || strpbrk(found->value, "/.-") ||
           access(found->value, F_OK) == 0;
}

/* Then the earlier file need not be read. */
static bool is_given_again(argument_reader rest, const argument *found)
{
    for (argument later; read_argument(&rest, &later) && !ends_section(&later);)
        if (later.option == found->option && !is_option(found, "also"))
            return true;
    return false;
}

static exit_code set_option(const describer *to, const argument *found, argument_reader rest)
{
    if (found->is_letter && !found->option)
        return complain(EXIT_USAGE, found->name,
                        "unknown option; long ones take two dashes, and --help lists them all",
                        NULL);
    if (!names_a_file(found) || !gg_option_applies(found->option, to->command))
        return report_status(to->job, gg_job_set(to->job, found->name, found->value));
    return is_given_again(rest, found)
               ? EXIT_DONE
               : read_file(to->job, found->name, found->value, to->call->output);
}

/* The first is left in *path if it is a file, since options are judged before input is awaited. */
static exit_code take_operand(const describer *to, const char *operand, int index,
                              const char **path)
{
    const char *option = gg_command_operand(to->command);
    bool is_standard_input = strcmp(operand, "-") == 0;
    if (index > 0 && (option || (!is_standard_input && access(operand, F_OK) != 0)))
        return complain(EXIT_USAGE, operand,
                        option ? "one operand too many; start another panel with --next, or name "
                                 "the output with -o"
                               : "one operand too many, or no such file; to name the output use -o",
                        NULL);
    if (index > 0)
        return read_file(to->job, "also", operand, to->call->output);
    if (option && !is_standard_input)
        return report_status(to->job, gg_job_set(to->job, option, operand));
    *path = is_standard_input ? NULL : operand;
    return EXIT_DONE;
}

/* `path` is NULL for standard input, which is read only if it is needed. */
static exit_code give_input(const describer *to, const char *path)
{
    if (!path && !gg_job_needs_input(to->job))
        return EXIT_DONE;
    if (!path && isatty(STDIN_FILENO) && !to->call->is_quiet)
        complain(EXIT_DONE, NULL,
                 gg_command_operand(to->command) ? "type the level, then Enter and Ctrl-D"
                                                 : "type or paste the grid, then Enter and Ctrl-D",
                 NULL);
    return read_file(to->job, NULL, path ? path : "-", to->call->output);
}

exit_code describe_job(gg_job *job, const invocation *call, const gg_command *command)
{
    const describer *to = &(describer){job, call, command};
    const char *path = NULL;
    int operands = 0;
    bool is_later = false;
    argument found;
    for (argument_reader reader = {.next = call->words}; read_argument(&reader, &found);) {
        if (ends_section(&found)) {
            CLI_TRY(give_input(to, path));
            path = NULL;
            operands = 0;
            is_later = true;
        }
        if (found.name[0])
            CLI_TRY(set_option(to, &found, reader));
        else if (found.value != call->command)
            CLI_TRY(take_operand(to, found.value, operands++, &path));
        if (is_later && !found.name[0] && operands == 1 && strcmp(found.value, "-") == 0)
            path = found.value; /* or it would inherit its input */
    }
    if (call->output && !call->output[0])
        return complain(EXIT_USAGE, NULL, "--output needs a file's name, or -", NULL);
    if (!is_later)
        CLI_TRY(report_status(job, gg_job_validate(job)));
    return give_input(to, path);
}
