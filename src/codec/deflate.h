/* Filters and compresses rows of pixels as PNG image data. As in pigz, the image is cut into
 * pieces, which are compressed independently and then joined into one zlib stream.
 *
 * Splicing speeds up pictures of large cells. In a row of cells, every row of pixels after the
 * first repeats the row above, and PNG's Up filter turns a repeated row into zeros. Those rows of
 * zeros are deflated once, and the compressed bytes are copied (spliced) into the output for each
 * row of cells. */
#ifndef GG_CODEC_DEFLATE_H
#define GG_CODEC_DEFLATE_H

#include "base/sink.h"
#include "base/text/buffer.h"

/* How far back deflate looks. */
enum { GG_DEFLATE_WINDOW = 1 << 15 };

typedef struct gg_compression {
    /* Whether every row gets the Up filter. If false, only a row that repeats the row above
     * does. */
    bool filters_all_up;
    int level, strategy; /* zlib's */
    int spliced_rows;    /* the number of repeated rows in a splice; 0 for no splicing */
    bool prefers_isal;   /* to zlib, if it is installed and nothing is spliced */
} gg_compression;

/* The compressed bytes of one piece. Zero it before the first use. It can be reused after that. */
typedef struct gg_deflated {
    gg_pool pool;
    gg_buffer bytes;
    /* The Adler-32 checksum and the length of the uncompressed data. */
    uint32_t checksum;
    uint64_t length;
} gg_deflated;

typedef struct gg_deflater gg_deflater;

/* Makes a deflater for rows of `row_size` bytes, allocated in `pool`. */
gg_status gg_deflater_open(gg_compression compression, size_t row_size, gg_pool *pool,
                           gg_deflater **opened);

/* To compress a piece, call these four functions in order. gg_recall_row is optional. It takes the
 * last rows of the previous piece, so that deflate can find matches in them. The first recalled row
 * is used only as the row above for filtering the next row. gg_deflate_rows adds `count` copies of
 * one row to the piece. */
void gg_begin_piece(gg_deflater *deflater, gg_deflated *piece);
void gg_recall_row(gg_deflater *deflater, const uint8_t *pixels);
void gg_deflate_rows(gg_deflater *deflater, const uint8_t *pixels, int count);
gg_status gg_end_piece(gg_deflater *deflater, bool is_last);

/* Appends a piece to a zlib stream. `*checksum` is the stream's running checksum, so pass the same
 * variable for every piece. */
gg_status gg_join_piece(const gg_deflated *piece, bool is_first, bool is_last, uint32_t *checksum,
                        gg_sink *sink);

/* Inflates a whole zlib stream onto the end of `text`. Returns GG_TOO_LARGE as soon as the text
 * passes `most` bytes, and GG_BAD_INPUT if the stream is damaged. */
gg_status gg_inflate(const unsigned char *bytes, size_t size, size_t most, gg_buffer *text);

#endif
