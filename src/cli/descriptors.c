/* Streams and descriptors that are open: measuring them, and writing to them. */
#include "cli/cli.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

/* Uses write and not stdio. Another process that shares the pipe may have made it non-blocking, and
 * stdio would then fail with EAGAIN. */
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

struct winsize size_of_terminal(int descriptor)
{
    struct winsize size = {0};
    (void)ioctl(descriptor, TIOCGWINSZ, &size);
    return size;
}

void describe_terminal_size(gg_job *job, int descriptor, int spare_rows)
{
    struct winsize size = size_of_terminal(descriptor);
    int rows = size.ws_row > spare_rows ? size.ws_row - spare_rows : size.ws_row;
    gg_job_set_terminal_size(job, size.ws_col, rows, size.ws_xpixel,
                             rows > 0 ? size.ws_ypixel / size.ws_row * rows : size.ws_ypixel);
}

bool names_a_descriptor(const char *path)
{
    return strcmp(path, "/dev/stderr") == 0 || strncmp(path, "/dev/fd/", 8) == 0 ||
           (strncmp(path, "/proc/", 6) == 0 && strstr(path, "/fd/"));
}
