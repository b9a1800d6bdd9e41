/* From the command line to a job, and from the job to an exit code. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define _GNU_SOURCE /* for sched_getaffinity */

#include "cli/cli.h"

#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { MOST_THREADS = 64 };

static invocation read_invocation(char **words)
{
    invocation call = {.words = words};
    argument found;
    for (argument_reader reader = {.next = words}; read_argument(&reader, &found);) {
        bool is_on = !found.is_negated;
        if (!found.name[0] && !call.operand)
            *(call.command ? &call.operand : &call.command) = found.value;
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
        else if (is_option(&found, "play"))
            call.plays = is_on;
        else if (is_option(&found, "quiet"))
            call.is_quiet = is_on;
        call.is_brief = is_option(&found, "help") ? found.is_letter : call.is_brief;
    }
    if (call.command && strcmp(call.command, "help") == 0)
        call = (invocation){words, call.operand, .wants_help = true};
    return call;
}

/* Counts the cores that this process may run on, which can be fewer than the machine has. */
static long count_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 1 ? cores : 1;
}

static void set_threads(gg_job *job)
{
#ifdef M_ARENA_MAX
    /* Otherwise malloc reserves 64 MiB for each thread, which counts against any limit on address
     * space. */
    mallopt(M_ARENA_MAX, 1);
#endif
    long cores = count_cores();
    char count[24];
    (void)snprintf(count, sizeof count, "%ld", cores < MOST_THREADS ? cores : MOST_THREADS);
    gg_job_set(job, "threads", count);
}

static exit_code run_job(gg_job *job, const invocation *call, const gg_command *command)
{
    if (!command)
        return report_status(job, gg_job_validate(job));
    int terminal = -1;
    set_threads(job);
    describe_destination(job, call->output);
    if (call->plays && gg_option_applies(gg_option_find("play"), command))
        CLI_TRY(open_game(job, &terminal));
    CLI_TRY(describe_job(job, call, command));
    if (!call->is_quiet)
        watch_progress(job);
    gg_status status = gg_job_prepare(job);
    size_t notes = print_notes(job, 0);
    CLI_TRY(report_status(job, status));
    if (terminal >= 0)
        return play_game(job, terminal, call);
    exit_code code =
        call->checks ? check_output(job, call->output) : write_output(job, call->output);
    print_notes(job, notes);
    return code;
}

static exit_code run(const invocation *call)
{
    const gg_command *command = call->command ? gg_command_find(call->command) : NULL;
    if (call->wants_help && (command || !call->command)) {
        print_help(command, call->is_brief);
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

/* Opens /dev/null on each standard stream that the caller closed. Otherwise the next file to be
 * opened would take that descriptor. The mode is reversed, so using the stream still fails. */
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
    invocation call = read_invocation(words + (count > 0));
    return (int)run(&call);
}
