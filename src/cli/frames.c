/* Reads frames from a pipe as they come, in a buffer of fixed size. */
#include "cli/cli.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The system gives the buffer memory only as it is used. */
enum { LARGEST_FRAME = 16 << 20, MOST_AT_ONCE = 1 << 20 };

exit_code read_more(frame_reader *reader, const char *name)
{
    if (!reader->bytes && !(reader->bytes = malloc(LARGEST_FRAME)))
        return complain(EXIT_FAILED, NULL, gg_status_text(GG_NO_MEMORY), NULL);
    memmove(reader->bytes, reader->bytes + reader->begin, reader->size);
    reader->begin = 0;
    reader->is_flowing = false;
    if (reader->searched == LARGEST_FRAME)
        return complain(EXIT_FAILED, name, "a frame is past the limit of 16 MiB",
                        "end each with an empty line or a form feed");
    size_t most =
        reader->size < LARGEST_FRAME - MOST_AT_ONCE ? reader->size + MOST_AT_ONCE : LARGEST_FRAME;
    while (reader->size < most && !reader->has_ended &&
           poll(&(struct pollfd){reader->descriptor, POLLIN, 0}, 1, 0) > 0) {
        ssize_t count = read(reader->descriptor, reader->bytes + reader->size, most - reader->size);
        if (count < 0 && errno != EINTR && errno != EAGAIN)
            return complain(EXIT_FAILED, name, "cannot read", strerror(errno));
        reader->size += count > 0 ? (size_t)count : 0;
        reader->has_ended = count == 0;
        reader->is_flowing |= count > 0;
    }
    return EXIT_DONE;
}

/* The rest is a frame if a form feed after it would end one. */
bool peek_frame(const frame_reader *reader, const char **frame, size_t *size)
{
    if (!reader->bytes || reader->begin + reader->size == LARGEST_FRAME)
        return false;
    char *rest = reader->bytes + reader->begin;
    rest[reader->size] = '\f';
    *frame = rest;
    *size = gg_frame_length(rest, reader->size + 1, &(bool){true});
    return *size > 0;
}

bool take_frame(frame_reader *reader, const char **frame, size_t *size)
{
    const char *start = reader->bytes + reader->begin;
    /* Searching a huge frame again after each read would take time that grows with its square. */
    bool can_wait = reader->searched > MOST_AT_ONCE / 8 && reader->size < reader->searched * 3 / 2;
    if (can_wait && reader->is_flowing && !reader->has_ended)
        return false;
    size_t length = gg_frame_length(start, reader->size, &reader->has_breaks);
    reader->searched = length > 0 ? 0 : reader->size;
    if (length == 0 && !(reader->has_ended && peek_frame(reader, &start, &length)))
        return false;
    *frame = start;
    *size = length;
    reader->begin += length;
    reader->size -= length;
    return true;
}
