/* From the command line to a job, and from the job to an exit code. */
#include "cli/cli.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* What the command does itself, and not through the job. */
typedef struct invocation {
    char **words;
    const char *command, *operand, *surplus;
    const char *output; /* NULL for standard output */
    const char *shell;
    bool wants_help, wants_version, checks, is_quiet;
} invocation;

static invocation skim(char **words)
{
    invocation call = {.words = words};
    argument found;
    for (argument_reader reader = {.next = words}; read_argument(&reader, &found);) {
        bool is_on = !found.is_negated;
        if (!found.name[0])
            *(!call.command   ? &call.command
              : !call.operand ? &call.operand
                              : &call.surplus) = found.value;
        else if (is_option(&found, "output"))
            call.output = found.value && strcmp(found.value, "-") == 0 ? NULL : found.value;
        else if (is_option(&found, "completions"))
            call.shell = found.value;
        else if (is_option(&found, "help"))
            call.wants_help = is_on;
        else if (is_option(&found, "version"))
            call.wants_version = is_on;
        else if (is_option(&found, "check"))
            call.checks = is_on;
        else if (is_option(&found, "quiet"))
            call.is_quiet = is_on;
    }
    if (call.command && strcmp(call.command, "help") == 0)
        call = (invocation){words, call.operand, .wants_help = true};
    return call;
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

static bool is_given_again(argument_reader rest, const gg_option *option)
{
    for (argument later; read_argument(&rest, &later);)
        if (later.option == option)
            return true;
    return false;
}

/* NULL if it stands for standard input. */
static const char *named_operand(const invocation *call)
{
    return call->operand && strcmp(call->operand, "-") != 0 ? call->operand : NULL;
}

static exit_code set_options(gg_job *job, const invocation *call, const gg_command *command)
{
    argument found;
    for (argument_reader reader = {.next = call->words}; read_argument(&reader, &found);) {
        if (found.is_unknown_letter)
            return complain(EXIT_USAGE, found.name,
                            "unknown option; long ones take two dashes, and --help lists them all",
                            NULL);
        if (!found.name[0] && gg_command_operand(command) && named_operand(call) == found.value)
            CLI_TRY(report_status(job, gg_job_set(job, gg_command_operand(command), found.value)));
        if (!found.name[0])
            continue;
        if (!names_a_file(&found) || !gg_option_applies(found.option, command))
            CLI_TRY(report_status(job, gg_job_set(job, found.name, found.value)));
        else if (!is_given_again(reader, found.option))
            CLI_TRY(read_file(job, found.name, found.value, call->output));
    }
    if (call->surplus)
        return complain(EXIT_USAGE, call->surplus,
                        "one operand too many; to name the output use -o", NULL);
    if (call->output && !call->output[0])
        return complain(EXIT_USAGE, NULL, "--output needs a file's name, or -", NULL);
    return EXIT_DONE;
}

static exit_code give_input(gg_job *job, const invocation *call, const gg_command *command)
{
    const char *path = gg_command_operand(command) ? NULL : named_operand(call);
    CLI_TRY(report_status(job, gg_job_validate(job)));
    if (!path && !gg_job_needs_input(job))
        return EXIT_DONE;
    if (!path && isatty(STDIN_FILENO) && !call->is_quiet)
        complain(EXIT_DONE, NULL,
                 gg_command_operand(command) ? "type the level, then Enter and Ctrl-D"
                                             : "type or paste the grid, then Enter and Ctrl-D",
                 NULL);
    return read_file(job, NULL, path ? path : "-", call->output);
}

static exit_code run_job(gg_job *job, const invocation *call, const gg_command *command)
{
    if (!command)
        return report_status(job, gg_job_validate(job));
    describe_destination(job, call->output);
    CLI_TRY(set_options(job, call, command));
    CLI_TRY(give_input(job, call, command));
    if (!call->is_quiet)
        watch_progress(job);
    gg_status status = gg_job_prepare(job);
    print_notes(job);
    CLI_TRY(report_status(job, status));
    return call->checks ? check_output(job, call->output) : write_output(job, call->output);
}

static exit_code run(const invocation *call)
{
    const gg_command *command = call->command ? gg_command_find(call->command) : NULL;
    if (call->wants_help && (command || !call->command)) {
        print_help(command);
    } else if (call->wants_version) {
        printf("gridglow %s\n", gg_version());
    } else if (call->shell) {
        if (!print_completions(call->shell))
            return complain(EXIT_USAGE, call->shell, "--completions must be one of bash, zsh, fish",
                            NULL);
    } else {
        gg_job *job = gg_job_new(call->command ? call->command : "");
        exit_code code = job ? run_job(job, call, command)
                             : complain(EXIT_FAILED, NULL, gg_status_text(GG_NO_MEMORY), NULL);
        gg_job_free(job);
        return code;
    }
    return close_stream(stdout, "standard output");
}

/* Otherwise the next file to be opened would become a standard stream that the caller closed. */
static void occupy_closed_streams(void)
{
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int main(int count, char **words)
{
    occupy_closed_streams();
    /* A closed pipe ends the run silently, and a size limit is a failed write like any other. */
    (void)signal(SIGPIPE, SIG_DFL);
    (void)signal(SIGXFSZ, SIG_IGN);
    static char messages[BUFSIZ];
    (void)setvbuf(stderr, messages, _IOLBF, sizeof messages);
    invocation call = skim(words + (count > 0));
    return (int)run(&call);
}
