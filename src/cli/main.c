/* The start of the program, and the options that need no job. */

#include "cli/cli.h"
#include "cli/cores.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { MOST_THREADS = 64 };

/* NULL for standard output. */
static const char *file_named(const char *word)
{
    return word && strcmp(word, "-") == 0 ? NULL : word;
}

/* 0 for a value that is missing or bad, which the job will refuse. */
static int number_in(const char *value, int most)
{
    long number = value ? strtol(value, NULL, 10) : 0;
    return number < 0 ? 0 : (int)(number < most ? number : most);
}

static void heed_option(invocation *call, const argument *found)
{
    const struct {
        const char *name;
        bool *is_on;
    } switches[] = {{"help", &call->wants_help}, {"version", &call->wants_version},
                    {"check", &call->checks},    {"play", &call->plays},
                    {"each", &call->is_each},    {"watch", &call->watches},
                    {"quiet", &call->is_quiet},  {"show", &call->shows}};
    for (size_t i = 0; i < sizeof switches / sizeof *switches; i++)
        if (is_option(found, switches[i].name))
            *switches[i].is_on = !found->is_negated;
    if (is_option(found, "help"))
        call->is_brief = found->is_letter;
    else if (is_option(found, "output"))
        call->output = file_named(found->value);
    else if (is_option(found, "completions"))
        call->shell = found->value;
    else if (is_option(found, "log-file"))
        call->log = found->value;
    else if (is_option(found, "timeout"))
        call->timeout = (unsigned)number_in(found->value, INT_MAX);
    else if (is_option(found, "threads"))
        call->threads = number_in(found->value, MOST_THREADS);
}

/* `gridglow help room` is `gridglow room --help`. */
static void reword_help(invocation *call)
{
    const argument *topic = call->arguments;
    while (topic < call->end && !is_operand(topic))
        topic++;
    *call = (invocation){.command = topic < call->end ? topic->value : NULL,
                         .arguments = call->arguments,
                         .end = call->arguments,
                         .wants_help = true};
}

/* Acts on the options that are the program's own, and finds the command. */
static exit_code set_up(invocation *call)
{
    for (const argument *found = call->arguments; found < call->end; found++)
        heed_option(call, found);
    if (call->command && strcmp(call->command, "help") == 0)
        reword_help(call);
    if (call->threads == 0)
        call->threads = count_cores(MOST_THREADS);
    int log = call->log ? open(call->log, O_WRONLY | O_CREAT | O_APPEND, 0666) : STDERR_FILENO;
    if (log < 0 || dup2(log, STDERR_FILENO) < 0)
        return cannot("write", call->log, errno);
    if (call->timeout > 0)
        set_timeout(call->timeout);

    bool is_job = !call->wants_version && !call->shell && (call->command || !call->wants_help);
    bool has_command = call->command && gg_command_find(call->command);
    return is_job && !has_command ? infer_command(call) : EXIT_DONE;
}

static exit_code run(invocation *call)
{
    CLI_TRY(set_up(call));
    const gg_command *command = call->command ? gg_command_find(call->command) : NULL;
    if (call->wants_help && (command || !call->command)) {
        print_help(command, call->is_brief);
    } else if (call->wants_version) {
        printf("gridglow %s\n", gg_version());
    } else if (call->shell) {
        if (!print_completions(call->shell))
            return complain(EXIT_USAGE, call->shell, "--completions must be one of bash, zsh, fish",
                            NULL);
    } else if (command && call->watches) {
        return run_watch(call);
    } else {
        return command && call->is_each ? run_each(call, command) : run_command(call);
    }
    bool has_failed = ferror(stdout);
    return fclose(stdout) != 0 || has_failed ? cannot("write", "standard output", errno)
                                             : EXIT_DONE;
}

/* Opens /dev/null on each standard stream that the caller closed. Otherwise the next file to be
 * opened would take that descriptor. The mode is reversed, so using the stream still fails. */
static void occupy_closed_streams(void)
{
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

static void tune_malloc(void)
{
#ifdef M_ARENA_MAX
    /* Otherwise malloc reserves 64 MiB for each thread, which counts against any limit on address
     * space. */
    mallopt(M_ARENA_MAX, 1);
    /* Each frame of an animation takes and frees the same buffers. Otherwise they would go back to
     * the system, which would have to clear them again. */
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
#endif
}

int main(int count, char **words)
{
    tune_malloc();
    occupy_closed_streams();
    /* A closed pipe ends the run silently, and a size limit is a failed write like any other. */
    (void)signal(SIGPIPE, SIG_DFL);
    (void)signal(SIGXFSZ, SIG_IGN);
    static char messages[BUFSIZ];
    (void)setvbuf(stderr, messages, _IOLBF, sizeof messages);
    invocation call = {0};
    exit_code code = split_arguments(words + (count > 0), &call) ? run(&call) : out_of_memory();
    forget_pipes();
    free(call.arguments);
    return (int)code;
}
