/* Sends a job's output to a descriptor that is open: as bytes, or as an animation on a terminal. */
#include "cli/cli.h"

#include <errno.h>
#include <unistd.h>

/* Ends the progress bar at the first output, since the bar would be drawn over that output. */
static bool write_to_terminal(void *context, const void *bytes, size_t size)
{
    end_progress();
    return write_all(context, bytes, size);
}

exit_code write_to(gg_job *job, int descriptor, const char *name)
{
    if (gg_job_play_kind(job) == GG_PLAYS_ANIMATION)
        return play_animation(job, descriptor, name);
    descriptor_writer writer = {descriptor, 0};
    gg_status status =
        gg_job_write(job, isatty(descriptor) ? write_to_terminal : write_all, &writer);
    clear_progress();
    if (writer.error)
        return cannot("write", name, writer.error);
    return status == GG_OK ? EXIT_DONE
                           : complain(EXIT_FAILED, name, gg_message_text(gg_job_error(job)), NULL);
}

/* Some file systems report a failed write only when the file is closed. */
exit_code close_after(exit_code code, int descriptor, const char *name)
{
    return close(descriptor) != 0 && code == EXIT_DONE ? cannot("write", name, errno) : code;
}
