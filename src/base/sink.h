/* Where all output goes: a buffer in front of a write that can fail. After a failure the sink
 * drops everything, so writers check it once a row and not once a byte. */
#ifndef GG_BASE_SINK_H
#define GG_BASE_SINK_H

#include "base/pool.h"

#include <gridglow/job.h>

/* The capacity of a pipe on Linux. */
enum { GG_SINK_SIZE = 1 << 16 };

typedef struct gg_sink {
    gg_write_fn *write;
    void *context;
    gg_status status; /* GG_OK or GG_IO_FAILED */
    size_t used;
    unsigned char buffer[GG_SINK_SIZE];
} gg_sink;

/* NULL if memory runs out. */
gg_sink *gg_sink_new(gg_pool *pool, gg_write_fn *write, void *context);

gg_status gg_sink_flush(gg_sink *sink);

void gg_put_bytes(gg_sink *sink, const void *bytes, size_t size);
void gg_put(gg_sink *sink, const char *text);
void gg_put_repeated(gg_sink *sink, char byte, size_t count);
void gg_put_integer(gg_sink *sink, int64_t value);

/* For short pieces, of up to 255 bytes. Real numbers would follow the locale: see number.h. */
void gg_put_format(gg_sink *sink, const char *format, ...) GG_PRINTF(2);

static inline void gg_put_byte(gg_sink *sink, unsigned char byte)
{
    if (sink->used == GG_SINK_SIZE)
        gg_sink_flush(sink);
    sink->buffer[sink->used++] = byte;
}

#endif
