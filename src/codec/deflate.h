/* Filters and compresses rows of pixels as PNG image data. Of a large cell's rows all but one
 * repeat, and under the Up filter those are zeros; they can be deflated once, and the same bytes
 * spliced in for every cell. */
#ifndef GG_CODEC_DEFLATE_H
#define GG_CODEC_DEFLATE_H

#include "base/sink.h"

typedef struct gg_compression {
    bool filters_all_up; /* otherwise only a row that repeats the last is filtered, with Up */
    int level, strategy; /* zlib's */
    int spliced_rows;    /* how many repeats to deflate once; or 0 */
} gg_compression;

typedef struct gg_deflater gg_deflater;

/* Starts a zlib stream of rows of `row_size` bytes. The deflater lives in `pool`. */
gg_status gg_deflater_open(gg_compression how, size_t row_size, gg_sink *sink, gg_pool *pool,
                           gg_deflater **opened);

/* Adds a row `count` times. */
void gg_deflate_rows(gg_deflater *code, const uint8_t *pixels, int count);

/* Ends the stream, and flushes the sink. */
gg_status gg_deflater_end(gg_deflater *code);

#endif
