#include "base/sink.h"

#include <stdarg.h>
#include <string.h>

gg_sink *gg_sink_new(gg_pool *pool, gg_write_fn *write, void *context)
{
    gg_sink *sink = gg_pool_take(pool, 1, sizeof *sink);
    if (sink) {
        sink->write = write;
        sink->context = context;
        sink->status = GG_OK;
        sink->used = 0;
    }
    return sink;
}

gg_status gg_sink_flush(gg_sink *sink)
{
    if (sink->status == GG_OK && sink->used &&
        !sink->write(sink->context, sink->buffer, sink->used))
        sink->status = GG_IO_FAILED;
    sink->used = 0;
    return sink->status;
}

/* Reserves up to `size` bytes of the buffer, flushing it first if it is full. Returns where to
 * write, and sets `*reserved` to the number of bytes. */
static unsigned char *reserve(gg_sink *sink, size_t size, size_t *reserved)
{
    if (sink->used == GG_SINK_SIZE)
        gg_sink_flush(sink);
    unsigned char *space = sink->buffer + sink->used;
    *reserved = size < GG_SINK_SIZE - sink->used ? size : GG_SINK_SIZE - sink->used;
    sink->used += *reserved;
    return space;
}

void gg_put_bytes(gg_sink *sink, const void *bytes, size_t size)
{
    for (size_t done = 0, piece = 0; done < size; done += piece) {
        unsigned char *space = reserve(sink, size - done, &piece);
        memcpy(space, (const unsigned char *)bytes + done, piece);
    }
}

void gg_put_repeated(gg_sink *sink, char byte, size_t count)
{
    for (size_t done = 0, piece = 0; done < count; done += piece) {
        unsigned char *space = reserve(sink, count - done, &piece);
        memset(space, byte, piece);
    }
}

void gg_put(gg_sink *sink, const char *text)
{
    gg_put_bytes(sink, text, strlen(text));
}

void gg_put_integer(gg_sink *sink, int64_t value)
{
    char digits[20];
    size_t count = 0;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do {
        digits[count++] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (value < 0)
        gg_put_byte(sink, '-');
    while (count)
        gg_put_byte(sink, (unsigned char)digits[--count]);
}

void gg_put_format(gg_sink *sink, const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    gg_put(sink, text);
}
