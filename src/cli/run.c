/* Runs one job, from the command line to an exit code. */
#include "cli/cli.h"

#include <unistd.h>

exit_code make_job(const invocation *call, gg_job **job, int *terminal)
{
    const char *name = call->command ? call->command : "";
    const gg_command *command = gg_command_find(name);
    if (!(*job = gg_job_new(name)))
        return out_of_memory();
    if (!command)
        return report_status(*job, gg_job_validate(*job));
    char threads[16];
    (void)snprintf(threads, sizeof threads, "%d", call->threads);
    gg_job_set(*job, "threads", threads);
    gg_job_set_opener(*job, open_beside, (void *)call);
    gg_job_set_name(*job, call->name);
    describe_destination(*job, call->output);
    if (terminal && call->plays && gg_option_applies(gg_option_find("play"), command))
        CLI_TRY(open_game(*job, terminal));
    return describe_job(*job, call, command);
}

static exit_code run_job(gg_job *job, const invocation *call, int terminal)
{
    CLI_TRY(report_status(job, gg_job_validate(job)));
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
        call->checks ? check_output(job, call->output) : write_output(job, call->output, false);
    if (!is_endless)
        print_notes(job, notes);
    if (code != EXIT_DONE || !has_preview(call))
        return code;
    set_preview(job, true);
    describe_terminal_size(job, STDOUT_FILENO, 0);
    CLI_TRY(report_status(job, gg_job_prepare(job)));
    return write_to(job, STDOUT_FILENO, "standard output");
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
        if (has_preview(call))
            set_preview(*job, true);
        gg_job_set_full_screen(*job, true);
        describe_terminal_size(*job, terminal, spare_rows);
    }
    gg_job_follow(*job, previous, call->watched->pipe >= 0);
    if (terminal >= 0)
        gg_job_set_progress(*job, is_uninterrupted, NULL);
    return report_status(*job, gg_job_prepare(*job));
}
