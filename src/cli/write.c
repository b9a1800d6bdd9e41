/* Sends a job's output to a stream that is open: as bytes, or as an animation on a terminal. */
#include "cli/cli.h"

#include <string.h>
#include <unistd.h>

/* Ends the progress bar at the first output, since the bar would be drawn over that output. */
static bool write_to_terminal(void *context, const void *bytes, size_t size)
{
    end_progress();
    return write_all(context, bytes, size);
}

exit_code write_and_close(gg_job *job, FILE *stream, const char *name)
{
    if (gg_job_play_kind(job) == GG_PLAYS_ANIMATION) {
        exit_code code = play_animation(job, fileno(stream), name);
        return code == EXIT_DONE ? close_stream(stream, name) : code;
    }
    descriptor_writer writer = {fileno(stream), 0};
    gg_status status =
        gg_job_write(job, isatty(writer.descriptor) ? write_to_terminal : write_all, &writer);
    clear_progress();
    if (status == GG_OK)
        return close_stream(stream, name);
    (void)fclose(stream);
    if (writer.error)
        return complain(EXIT_FAILED, name, "cannot write", strerror(writer.error));
    return complain(EXIT_FAILED, name, gg_message_text(gg_job_error(job)), NULL);
}
