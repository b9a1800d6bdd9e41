/* A sink is a buffer in front of a write callback that can fail, and all output goes through a
 * sink. After a failed write the sink drops everything, so writers need to check its status only
 * once a row, and not after each byte. */
#ifndef GG_BASE_SINK_H
#define GG_BASE_SINK_H

#include "base/pool.h"
#include "base/report.h"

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

/* Like printf, for up to 255 bytes of output. Do not use %f or %g, which follow the locale: use
 * gg_format_real in number.h. */
void gg_put_format(gg_sink *sink, const char *format, ...) GG_PRINTF(2);

/* Call after each row of output. Returns the sink's failure if there was one, and otherwise reports
 * progress. */
static inline gg_status gg_sink_progress(const gg_sink *sink, const gg_report *report, int64_t done,
                                         int64_t total)
{
    return sink->status != GG_OK ? sink->status : gg_progress(report, "writing", done, total);
}

static inline void gg_put_byte(gg_sink *sink, unsigned char byte)
{
    if (sink->used == GG_SINK_SIZE)
        gg_sink_flush(sink);
    sink->buffer[sink->used++] = byte;
}

#endif
