/* Reads frames from a pipe as they come, in a buffer of fixed size. */
#include "cli/cli.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The system gives the buffer memory only as it is used. */
enum { LARGEST_FRAME = 16 << 20, MOST_AT_ONCE = 1 << 20 };

/* In seconds: how long the pipe must be quiet before a frame that has no end is shown. The longer
 * time is for one that looks incomplete. */
static const double short_silence = 0.004;
static const double long_silence = 0.5;

exit_code read_more(frame_reader *reader, const char *name)
{
    if (!reader->bytes && !(reader->bytes = malloc(LARGEST_FRAME)))
        return out_of_memory();
    memmove(reader->bytes, reader->bytes + reader->begin, reader->size);
    reader->begin = 0;
    reader->is_flowing = false;
    if (reader->searched == LARGEST_FRAME)
        return complain(EXIT_FAILED, name, "a frame is past the limit of 16 MiB", HOW_FRAMES_END);
    size_t most =
        reader->size < LARGEST_FRAME - MOST_AT_ONCE ? reader->size + MOST_AT_ONCE : LARGEST_FRAME;
    while (reader->size < most && !reader->has_ended &&
           poll(&(struct pollfd){reader->descriptor, POLLIN, 0}, 1, 0) > 0) {
        ssize_t count = read(reader->descriptor, reader->bytes + reader->size, most - reader->size);
        if (count < 0 && errno != EINTR && errno != EAGAIN)
            return cannot("read", name, errno);
        reader->size += count > 0 ? (size_t)count : 0;
        reader->has_ended = count == 0;
        reader->is_flowing |= count > 0;
        reader->has_unseen_bytes |= count > 0;
        reader->last_read = count > 0 ? seconds_now() : reader->last_read;
    }
    return EXIT_DONE;
}

/* Looks at the frame that has not ended yet, by putting a form feed after it in the buffer. */
static bool peek_frame(frame_reader *reader, const char **frame, size_t *size)
{
    if (!reader->bytes || reader->begin + reader->size == LARGEST_FRAME)
        return false;
    char *rest = reader->bytes + reader->begin;
    rest[reader->size] = '\f';
    *frame = rest;
    *size = gg_frame_length(rest, reader->size + 1, &(bool){true});
    return *size > 0;
}

void free_reader(frame_reader *reader)
{
    free(reader->bytes);
    free(reader->last_frame);
}

/* Without the memory for a copy, any words that follow are only taken for a frame. */
static void remember_frame(frame_reader *reader, const char *frame, size_t size)
{
    char *copy = realloc(reader->last_frame, size + 1);
    reader->last_size = copy ? size : 0;
    if (copy)
        reader->last_frame = memcpy(copy, frame, size);
}

static bool has_only_words(frame_reader *reader)
{
    char words[GG_CLOSING_WORDS_SIZE];
    if (!gg_closing_words(reader->last_frame, reader->last_size, reader->bytes + reader->begin,
                          reader->size, words))
        return false;
    if (reader->has_ended)
        memcpy(reader->words, words, strlen(words) + 1);
    return true;
}

/* The words must not end up among the bytes of a picture or of JSON. */
exit_code print_closing_words(const frame_reader *reader, const invocation *call)
{
    bool is_text = true;
    for (const argument *found = call->arguments; found < call->end; found++)
        if (((is_option(found, "png") || is_option(found, "animate")) && !found->is_negated) ||
            (is_option(found, "format") && found->value && strcmp(found->value, "ascii") != 0))
            is_text = !is_standard_output(call->output);
    descriptor_writer writer = {.descriptor = is_text ? STDOUT_FILENO : STDERR_FILENO};
    write_all(&writer, reader->words, strlen(reader->words));
    return writer.error ? cannot("write", "standard output", writer.error) : EXIT_DONE;
}

bool take_frame(frame_reader *reader, const char **frame, size_t *size)
{
    const char *start = reader->bytes + reader->begin;
    /* Searching a huge frame again after each read would take time that grows with its square. */
    bool can_wait = reader->searched > MOST_AT_ONCE / 8 && reader->size < reader->searched * 3 / 2;
    if (can_wait && reader->is_flowing && !reader->has_ended)
        return false;
    if (has_only_words(reader))
        return false;
    size_t length = gg_frame_length(start, reader->size, &reader->has_breaks);
    reader->searched = length > 0 ? 0 : reader->size;
    if (length == 0 && !(reader->has_ended && peek_frame(reader, &start, &length)))
        return false;
    reader->begin += length;
    reader->size -= length;
    /* The empty lines before a frame are not rows of it, unless something else ends frames. */
    for (; !reader->has_breaks && (*start == '\r' || *start == '\n'); length--)
        start++;
    *frame = start;
    *size = length;
    remember_frame(reader, start, length);
    return true;
}

static int count_lines(const char *bytes, size_t size)
{
    int lines = 0;
    for (size_t i = 1; i < size; i++)
        lines += bytes[i] == '\n' && bytes[i - 1] != '\n';
    return lines;
}

/* Many programs clear the screen before each frame, so nothing marks a frame's end until the next
 * begins. Waiting for that would always show the frame before. */
void take_newest_frame(frame_reader *reader, const char **frame, size_t *size)
{
    *frame = NULL;
    while (take_frame(reader, frame, size))
        continue;
    if (*frame) {
        reader->last_lines = count_lines(*frame, *size);
        return;
    }
    if (reader->words[0]) { /* they may have been shown in place of the last frame */
        *frame = reader->last_frame;
        *size = reader->last_size;
        return;
    }
    const char *rest = NULL;
    double silence = seconds_now() - reader->last_read;
    if (!reader->has_unseen_bytes || silence < short_silence || !peek_frame(reader, &rest, size))
        return;
    bool looks_complete = count_lines(rest, *size) >= reader->last_lines &&
                          (reader->last_lines > 0 || rest[*size - 1] == '\n');
    if (looks_complete || silence >= long_silence) {
        reader->has_unseen_bytes = false;
        size_t empty = reader->has_breaks ? 0 : strspn(rest, "\r\n");
        *frame = rest + empty;
        *size -= empty;
    }
}

double seconds_to_wait(const frame_reader *reader)
{
    return reader->has_unseen_bytes && seconds_now() - reader->last_read < short_silence
               ? short_silence
               : long_silence;
}
