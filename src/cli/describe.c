/* Passes the command line to a job, one section at a time. Each --next starts a new section. */
#include "cli/cli.h"

#include <assert.h>
#include <string.h>
#include <unistd.h>

typedef struct job_setup {
    gg_job *job;
    const invocation *call;
    const gg_command *command;
} job_setup;

bool ends_section(const argument *found)
{
    return is_option(found, "next") && !found->is_negated && !found->value;
}

/* Some options, such as --stamp, take a choice or a
 * file. A plain word that names no existing file is taken as a mistyped choice, so that the library
 * can suggest the right choice. */
bool names_a_file(const argument *found)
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

bool find_file_within(const argument *found, char path[PATH_SIZE])
{
    size_t length = 0;
    const char *name =
        found->option ? gg_option_file_in(found->option, found->value, &length) : NULL;
    return name && snprintf(path, PATH_SIZE, "%.*s", (int)(length < PATH_SIZE ? length : PATH_SIZE),
                            name) >= 0;
}

/* Whether the same option comes again later in this section. The later value wins, so the earlier
 * file need not be read. --also is the exception, since each use adds a file. */
static bool is_given_again(argument_reader rest, const argument *found)
{
    for (argument later; read_argument(&rest, &later) && !ends_section(&later);)
        if (later.option == found->option && !is_option(found, "also"))
            return true;
    return false;
}

static exit_code set_option(const job_setup *ctx, const argument *found, argument_reader rest)
{
    if (found->is_letter && !found->option)
        return complain(EXIT_USAGE, found->name,
                        "unknown option; long ones take two dashes, and --help lists them all",
                        NULL);
    if (!names_a_file(found) || !gg_option_applies(found->option, ctx->command)) {
        char path[PATH_SIZE];
        CLI_TRY(report_status(ctx->job, gg_job_set(ctx->job, found->name, found->value)));
        return find_file_within(found, path) ? read_file(ctx->job, found->name, path, ctx->call)
                                             : EXIT_DONE;
    }
    return is_given_again(rest, found) && found->value != ctx->call->own_input
               ? EXIT_DONE
               : read_file(ctx->job, found->name, found->value, ctx->call);
}

/* Handles an operand; `index` counts from 0 in each section. If the first operand is a file, it is
 * only stored in *path. It is read later, so that a bad option is reported before the program waits
 * for input. */
static exit_code take_operand(const job_setup *ctx, const char *operand, int index,
                              const char **path)
{
    assert(operand);
    const char *option = gg_command_operand(ctx->command);
    bool is_standard_input = strcmp(operand, "-") == 0;
    if (index > 0 && !gg_option_applies(gg_option_find("next"), ctx->command))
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
        return read_file(ctx->job, "also", operand, ctx->call);
    if (option && !is_standard_input)
        return report_status(ctx->job, gg_job_set(ctx->job, option, operand));
    *path = is_standard_input ? NULL : operand;
    return EXIT_DONE;
}

/* `path` is NULL for standard input, which is read only if it is needed. */
static exit_code give_input(const job_setup *ctx, const char *path)
{
    if (!path && !gg_job_needs_input(ctx->job))
        return EXIT_DONE;
    if (!path && isatty(STDIN_FILENO) && ctx->call->watches)
        return complain(EXIT_USAGE, NULL, "--watch needs a file or a pipe to watch", NULL);
    if (!path && isatty(STDIN_FILENO) && !ctx->call->is_quiet)
        complain(EXIT_DONE, NULL,
                 gg_command_operand(ctx->command) ? "type the level, then Enter and Ctrl-D"
                 : strcmp(ctx->call->command, "draw") == 0
                     ? "type or paste the figure, then Enter and Ctrl-D"
                     : "type or paste the grid, then Enter and Ctrl-D",
                 NULL);
    const char *dot = path ? strrchr(path, '.') : NULL;
    if (dot && strcmp(dot, ".glow") == 0 && strcmp(ctx->call->command, "draw") != 0 &&
        !ctx->call->is_quiet)
        complain(EXIT_DONE, path, "note", "this is read as a grid; 'gridglow draw' draws a figure");
    return read_file(ctx->job, NULL, path ? path : "-", ctx->call);
}

/* For one file of --each, turns an argument of the first panel into that file's own. Returns false
 * if the argument is for another file. */
static bool choose_own(const invocation *call, argument *found)
{
    if (is_option(found, "seed") && found->value && call->own_seed)
        found->value = call->own_seed;
    if (is_option(found, "also") && found->value)
        *found = (argument){.value = found->value};
    if (is_option(found, "input") && found->value)
        return found->value == call->own_input;
    return found->name[0] || found->value == call->own_operand;
}

exit_code describe_job(gg_job *job, const invocation *call, const gg_command *command)
{
    const job_setup *ctx = &(job_setup){job, call, command};
    const char *path = NULL;
    int operands = 0;
    bool after_next = false;
    bool is_draw = strcmp(call->command, "draw") == 0;
    bool has_input_option = false;
    argument found;
    for (argument_reader reader = {.next = call->words}; read_argument(&reader, &found);) {
        if (ends_section(&found)) {
            CLI_TRY(give_input(ctx, path));
            path = NULL;
            operands = 0;
            has_input_option = false;
            after_next = true;
        }
        if (call->is_each && !after_next && !choose_own(call, &found))
            continue;
        if (call->is_each && is_option(&found, "output") && found.value)
            found.value = call->output;
        has_input_option |= is_option(&found, "input") && found.value && !is_draw;
        if (found.name[0])
            CLI_TRY(set_option(ctx, &found, reader));
        else if (found.value != call->command)
            CLI_TRY(take_operand(ctx, found.value, operands++, &path));
        if (has_input_option && operands > 0)
            return complain(EXIT_USAGE, NULL,
                            "--input and an operand both give the input; leave out one of them, or "
                            "add a panel with --also",
                            NULL);
        if (after_next && !found.name[0] && operands == 1 && strcmp(found.value, "-") == 0)
            path = found.value; /* or the panel would inherit the previous panel's input */
    }
    if (call->output && !call->output[0])
        return complain(EXIT_USAGE, NULL, "--output needs a file's name, or -", NULL);
    /* With a pipe, --watch implies --split, which other options may need, so the input comes first.
     * A fault in a figure or a style is left for the watching to show. */
    if (call->watches) {
        CLI_TRY(give_input(ctx, path));
        return gg_job_validate(job) == GG_BAD_USAGE ? report_status(job, GG_BAD_USAGE) : EXIT_DONE;
    }
    if (!after_next)
        CLI_TRY(report_status(job, gg_job_validate(job)));
    return give_input(ctx, path);
}
