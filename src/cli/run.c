/* Runs one job, from the command line to an exit code. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define _GNU_SOURCE /* for sched_getaffinity */

#include "cli/cli.h"

#include <sched.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { MOST_THREADS = 64 };

/* Reads up to two numbers from a file, and returns how many it has. */
static int read_numbers(const char *path, long *numbers)
{
    char text[64] = "";
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    char *rest = fgets(text, sizeof text, file);
    (void)fclose(file);
    int count = 0;
    while (rest && count < 2 && (numbers[count] = strtol(rest, &rest, 10)) > 0)
        count++;
    return count;
}

/* The cores' worth of time that a Linux container may use, rounded up. Its control group gives a
 * quota for each period, in one file in version 2 and in two in version 1. */
static long count_quota(void)
{
    long numbers[3] = {0};
    bool has_quota = read_numbers("/sys/fs/cgroup/cpu.max", numbers) == 2 ||
                     (read_numbers("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", numbers) > 0 &&
                      read_numbers("/sys/fs/cgroup/cpu/cpu.cfs_period_us", numbers + 1) > 0);
    return has_quota ? (numbers[0] - 1) / numbers[1] + 1 : MOST_THREADS;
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

int count_threads(const invocation *call)
{
    long count = 0;
    argument found;
    for (argument_reader reader = {.next = call->words}; read_argument(&reader, &found);)
        if (is_option(&found, "threads"))
            count = found.value ? strtol(found.value, NULL, 10) : 1;
    if (count <= 0) {
        long quota = count_quota();
        count = count_cores();
        count = quota < count ? quota : count;
    }
    return count < MOST_THREADS ? (int)count : MOST_THREADS;
}

static void set_threads(gg_job *job, const invocation *call)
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
    char count[24];
    (void)snprintf(count, sizeof count, "%d", count_threads(call));
    gg_job_set(job, "threads", count);
}

exit_code make_job(const invocation *call, gg_job **job, int *terminal)
{
    const char *name = call->command ? call->command : "";
    const gg_command *command = gg_command_find(name);
    if (!(*job = gg_job_new(name)))
        return complain(EXIT_FAILED, NULL, gg_status_text(GG_NO_MEMORY), NULL);
    if (!command)
        return report_status(*job, gg_job_validate(*job));
    set_threads(*job, call);
    gg_job_set_opener(*job, open_beside, (void *)call);
    describe_destination(*job, call->output);
    if (terminal && call->plays && gg_option_applies(gg_option_find("play"), command))
        CLI_TRY(open_game(*job, terminal));
    return describe_job(*job, call, command);
}

static exit_code run_job(gg_job *job, const invocation *call, int terminal)
{
    if (!call->checks && terminal < 0) /* a game is printed if it cannot be saved */
        CLI_TRY(check_writable(call->output));
    size_t notes = 0;
    /* A screensaver's notes wait until it ends, so that they name the seed that was showing. */
    bool is_endless = terminal < 0 && (call->output || isatty(STDOUT_FILENO)) &&
                      gg_job_motion(job) == GG_IS_ENDLESS;
    if (is_endless)
        gg_job_set_full_screen(job, true);
    CLI_TRY(
        report_status(job, prepare_with_progress(job, call->is_quiet, is_endless ? NULL : &notes)));
    if (terminal >= 0)
        return play_game(job, terminal, call);
    exit_code code =
        call->checks ? check_output(job, call->output) : write_output(job, call->output);
    if (!is_endless)
        print_notes(job, notes);
    return code;
}

exit_code run_command(const invocation *call)
{
    gg_job *job = NULL;
    int terminal = -1;
    exit_code code = make_job(call, &job, &terminal);
    code = code == EXIT_DONE ? run_job(job, call, terminal) : code;
    gg_job_free(job);
    return code;
}

exit_code make_next_job(const invocation *call, gg_job *previous, int terminal, int spare_rows,
                        gg_job **job)
{
    CLI_TRY(make_job(call, job, NULL));
    if (terminal >= 0) {
        gg_job_set_full_screen(*job, true);
        describe_terminal_size(*job, terminal, spare_rows);
    }
    gg_job_follow(*job, previous, call->watched->pipe >= 0);
    if (terminal >= 0)
        gg_job_set_progress(*job, is_uninterrupted, NULL);
    return report_status(*job, gg_job_prepare(*job));
}
