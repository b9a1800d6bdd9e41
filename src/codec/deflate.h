/* Filters and compresses rows of pixels as PNG image data, in pieces that can be made apart and
 * then joined, as pigz does. Of a large cell's rows all but one repeat, and under the Up filter
 * those are zeros; they can be deflated once, and the same bytes spliced in for every cell. */
#ifndef GG_CODEC_DEFLATE_H
#define GG_CODEC_DEFLATE_H

#include "base/sink.h"

/* How far back deflate looks. */
enum { GG_DEFLATE_WINDOW = 1 << 15 };

typedef struct gg_compression {
    bool filters_all_up; /* otherwise only a row that repeats the last is filtered, with Up */
    int level, strategy; /* zlib's */
    int spliced_rows;    /* how many repeats to deflate once; or 0 */
} gg_compression;

/* Ready when zeroed, and can be used again. */
typedef struct gg_deflated {
    gg_pool pool;
    uint8_t *bytes;
    size_t size, capacity;
    uint32_t checksum; /* of what they inflate to, and its length */
    uint64_t length;
    bool out_of_memory;
} gg_deflated;

typedef struct gg_deflater gg_deflater;

/* For rows of `row_size` bytes. It lives in `pool`. */
gg_status gg_deflater_open(gg_compression how, size_t row_size, gg_pool *pool,
                           gg_deflater **opened);

/* Then come any rows to recall, which are the last of the piece before, and then its own. The first
 * that is recalled is only what the next is filtered against. */
void gg_begin_piece(gg_deflater *code, gg_deflated *piece);
void gg_recall_row(gg_deflater *code, const uint8_t *pixels);
void gg_deflate_rows(gg_deflater *code, const uint8_t *pixels, int count);
gg_status gg_end_piece(gg_deflater *code, bool is_last);

/* Adds a piece to a zlib stream. `checksum` runs from one piece to the next. */
gg_status gg_join_piece(const gg_deflated *piece, bool is_first, bool is_last, uint32_t *checksum,
                        gg_sink *sink);

#endif
