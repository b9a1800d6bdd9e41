/* Writing to a stream that is open, and closing it. */
#include "cli/cli.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

exit_code close_stream(FILE *stream, const char *name)
{
    bool has_failed = ferror(stream);
    if (fclose(stream) != 0 || has_failed)
        return complain(EXIT_FAILED, name, "cannot write", strerror(errno));
    return EXIT_DONE;
}

/* Whoever shares a pipe may have made it non-blocking, and stdio would then give up. */
bool write_all(void *context, const void *bytes, size_t size)
{
    descriptor_writer *writer = context;
    for (const char *rest = bytes; size > 0;) {
        ssize_t written = write(writer->descriptor, rest, size);
        if (written >= 0) {
            rest += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){writer->descriptor, POLLOUT, 0}, 1, -1);
        } else if (errno != EINTR) {
            writer->error = errno;
            return false;
        }
    }
    return true;
}

/* The bar would be drawn through the output, so it lasts only until there is some. */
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
