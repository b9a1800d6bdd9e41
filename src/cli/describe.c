/* Passes the command line to a job, one panel at a time. */
#include "cli/cli.h"

#include <string.h>
#include <unistd.h>

typedef struct job_setup {
    gg_job *job;
    const invocation *call;
    const gg_command *command;
} job_setup;

/* Whether the same option comes again later in this panel. The later value wins, so the earlier
 * file need not be read. --also is the exception, since each use adds a file. */
static bool is_given_again(const argument *found, const argument *end)
{
    for (const argument *later = found + 1; later < end && !starts_panel(later); later++)
        if (later->option == found->option && !is_option(found, "also"))
            return true;
    return false;
}

static exit_code set_option(const job_setup *setup, const argument *found)
{
    if (is_foreign(found, setup->command))
        return report_status(setup->job, gg_job_set(setup->job, found->whole_word, NULL));
    if (!names_a_file(found) || !gg_option_applies(found->option, setup->command)) {
        char path[PATH_SIZE];
        CLI_TRY(report_status(setup->job, gg_job_set(setup->job, found->name, found->value)));
        return find_file_within(found, path) ? read_file(setup->job, found->name, path, setup->call)
                                             : EXIT_DONE;
    }
    return is_given_again(found, setup->call->end)
               ? EXIT_DONE
               : read_file(setup->job, found->name, found->value, setup->call);
}

/* Handles an operand; `index` counts from 0 in each panel. If the first operand is a file, it is
 * only stored in *path. It is read later, so that a bad option is reported before the program waits
 * for input. */
static exit_code take_operand(const job_setup *setup, const char *operand, int index,
                              const char **path)
{
    const char *option = gg_command_operand(setup->command);
    bool is_standard_input = strcmp(operand, "-") == 0;
    if (index > 0 && !gg_option_applies(gg_option_find("next"), setup->command))
        return complain(EXIT_USAGE, operand,
                        "draw takes one figure; add --each to draw several, or name an input with "
                        "--input, or the output with -o",
                        NULL);
    if (index > 0 && (option || (!is_standard_input && access(operand, F_OK) != 0)))
        return complain(EXIT_USAGE, operand,
                        option ? "one operand too many; start another panel with --next, or name "
                                 "the output with -o"
                               : "one operand too many, or no such file; to name the output use -o",
                        NULL);
    if (index > 0)
        return read_file(setup->job, "also", operand, setup->call);
    if (option && !is_standard_input)
        return report_status(setup->job, gg_job_set(setup->job, option, operand));
    *path = is_standard_input ? NULL : operand;
    return EXIT_DONE;
}

static const char *prompt_for(const gg_command *command)
{
    if (gg_command_operand(command))
        return "type the level, then Enter and Ctrl-D";
    return command == gg_command_find("draw") ? "type or paste the figure, then Enter and Ctrl-D"
                                              : "type or paste the grid, then Enter and Ctrl-D";
}

static bool has_operand(const invocation *call)
{
    for (const argument *found = call->arguments; found < call->end; found++)
        if (is_operand(found))
            return true;
    return false;
}

/* `path` is NULL for standard input, which is read only if it is needed. */
static exit_code give_input(const job_setup *setup, const char *path)
{
    if (!path && !gg_job_needs_input(setup->job))
        return EXIT_DONE;
    if (!path && isatty(STDIN_FILENO) && setup->call->watches)
        return complain(EXIT_USAGE, NULL, "--watch needs a file or a pipe to watch", NULL);
    /* Someone who wants a game has no room to type, unless they asked to with "-". */
    if (!path && isatty(STDIN_FILENO) && setup->call->plays && !has_operand(setup->call) &&
        setup->command == gg_command_find("room"))
        return complain(
            EXIT_USAGE, NULL,
            "--play needs a room; name its file, or type: gridglow room --puzzle easy --play",
            NULL);
    if (!path && isatty(STDIN_FILENO) && !setup->call->is_quiet)
        complain(EXIT_DONE, NULL, prompt_for(setup->command), NULL);
    const char *dot = path ? strrchr(path, '.') : NULL;
    if (dot && strcmp(dot, ".glow") == 0 && strcmp(setup->call->command, "draw") != 0 &&
        !setup->call->is_quiet)
        complain(EXIT_DONE, path, "note", "this is read as a grid; 'gridglow draw' draws a figure");
    return read_file(setup->job, NULL, path ? path : "-", setup->call);
}

exit_code describe_job(gg_job *job, const invocation *call, const gg_command *command)
{
    const job_setup *setup = &(job_setup){job, call, command};
    const char *path = NULL;
    int operands = 0;
    bool after_next = false;
    bool is_draw = strcmp(call->command, "draw") == 0;
    bool has_input_option = false;
    for (const argument *found = call->arguments; found < call->end; found++) {
        if (starts_panel(found)) {
            CLI_TRY(give_input(setup, path));
            path = NULL;
            operands = 0;
            has_input_option = false;
            after_next = true;
        }
        has_input_option |= is_option(found, "input") && found->value && !is_draw;
        CLI_TRY(is_operand(found) ? take_operand(setup, found->value, operands++, &path)
                                  : set_option(setup, found));
        if (has_input_option && operands > 0)
            return complain(EXIT_USAGE, NULL,
                            "--input and an operand both give the input; leave out one of them, or "
                            "add a panel with --also",
                            NULL);
        if (after_next && is_operand(found) && operands == 1 && strcmp(found->value, "-") == 0)
            path = found->value; /* or the panel would inherit the previous panel's input */
    }
    if (call->output && !call->output[0])
        return complain(EXIT_USAGE, NULL, "--output needs a file's name, or -", NULL);
    /* With a pipe, --watch implies --split, which other options may need, so the input comes first.
     * A fault in a figure or a style is left for the watching to show. */
    if (call->watches) {
        CLI_TRY(give_input(setup, path));
        return gg_job_validate(job) == GG_BAD_USAGE ? report_status(job, GG_BAD_USAGE) : EXIT_DONE;
    }
    /* A bad option is told before any wait for a pipe. But a file comes first, since it may be a
     * table, which has options of its own. */
    if (!after_next && !(path && access(path, R_OK) == 0))
        CLI_TRY(report_status(job, gg_job_validate(job)));
    return give_input(setup, path);
}
