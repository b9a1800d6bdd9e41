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

typedef struct descriptor_writer {
    int descriptor, error;
} descriptor_writer;

/* Whoever shares a pipe may have made it non-blocking, and stdio would then give up. */
static bool write_all(void *context, const void *bytes, size_t size)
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

exit_code write_and_close(gg_job *job, FILE *stream, const char *name)
{
    if (isatty(fileno(stream))) { /* the bar would be drawn through the output */
        clear_progress();
        gg_job_set_progress(job, NULL, NULL);
    }
    descriptor_writer writer = {fileno(stream), 0};
    gg_status status = gg_job_write(job, write_all, &writer);
    clear_progress();
    if (status == GG_OK)
        return close_stream(stream, name);
    (void)fclose(stream);
    if (writer.error)
        return complain(EXIT_FAILED, name, "cannot write", strerror(writer.error));
    return complain(EXIT_FAILED, name, gg_message_text(gg_job_error(job)), NULL);
}
