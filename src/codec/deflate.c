#include "codec/deflate.h"

#include "codec/isal.h"

#define ZLIB_CONST
#include <string.h>
#include <zlib.h>

enum {
    FILTER_NONE = 0,
    FILTER_UP = 2,
    RAW_WINDOW = -15,
    MEMORY_LEVEL = 8,
    OUTPUT_CHUNK = 1 << 12,
    ADLER_BASE = 65521
};

struct gg_deflater {
    bool filters_all_up, is_fastest;
    z_stream stream;
    gg_deflated *piece;
    size_t row_size; /* with its filter byte */
    uint8_t *row, *previous, *repeated;
    bool has_previous;
    uint8_t *recalled; /* twice the window */
    size_t recalled_size;
    int spliced_rows;
    gg_deflated splice;
    gg_isal *isal; /* if not NULL, it does the work of `stream` */
};

static voidpf allocate(voidpf pool, uInt count, uInt size)
{
    return gg_pool_take(pool, count, size);
}

static void release(voidpf pool, voidpf memory)
{
    (void)pool;
    (void)memory;
}

/* Adler-32. zlib's version is not vectorised, and would use a tenth of the total time. */
GG_WIDE_VECTORS static uint32_t add_to_checksum(uint32_t checksum, const uint8_t *bytes,
                                                size_t size)
{
    enum { BLOCK = 2048 };
    uint32_t low = checksum & 0xFFFF;
    uint32_t high = checksum >> 16;
    for (size_t done = 0; done < size; done += BLOCK) {
        int count = (int)(size - done < BLOCK ? size - done : BLOCK);
        int32_t sum = 0;
        int32_t weighted = 0;
        int16_t weight = (int16_t)count;
        for (int i = 0; i < count; i++, weight--) {
            sum += bytes[done + (size_t)i];
            weighted += weight * (int16_t)bytes[done + (size_t)i];
        }
        high = (high + low * (uint32_t)count + (uint32_t)weighted) % ADLER_BASE;
        low = (low + (uint32_t)sum) % ADLER_BASE;
    }
    return high << 16 | low;
}

/* Compresses bytes into the current piece. zlib's output depends on the size of its output buffer,
 * so the size is always OUTPUT_CHUNK, which keeps the bytes reproducible. */
static void compress_bytes(gg_deflater *deflater, const uint8_t *bytes, size_t size, int flush)
{
    gg_deflated *piece = deflater->piece;
    deflater->stream.next_in = bytes;
    deflater->stream.avail_in = (uInt)size;
    piece->checksum = add_to_checksum(piece->checksum, bytes, size);
    piece->length += size;
    if (deflater->isal) {
        gg_isal_compress(deflater->isal, bytes, size, flush, &piece->bytes);
        return;
    }
    uint8_t chunk[OUTPUT_CHUNK];
    do {
        deflater->stream.next_out = chunk;
        deflater->stream.avail_out = sizeof chunk;
        deflate(&deflater->stream, flush);
        gg_buffer_write(&piece->bytes, chunk, sizeof chunk - deflater->stream.avail_out);
    } while (deflater->stream.avail_out == 0);
}

static uint32_t joined_checksum(uint32_t before, const gg_deflated *piece)
{
    return (uint32_t)adler32_combine(before, piece->checksum,
                                     (z_off_t)(piece->length % ADLER_BASE));
}

void gg_begin_piece(gg_deflater *deflater, gg_deflated *piece)
{
    if (deflater->isal)
        gg_isal_begin(deflater->isal, NULL, 0);
    else
        deflateReset(&deflater->stream);
    /* In noisy pixels, a longer search for matches gains almost nothing. */
    if (deflater->is_fastest && !deflater->isal)
        deflateTune(&deflater->stream, 4, 4, 8, 2);
    *piece = (gg_deflated){.pool = piece->pool, .bytes = piece->bytes, .checksum = 1};
    piece->bytes.pool = &piece->pool;
    piece->bytes.size = 0;
    deflater->piece = piece;
    deflater->has_previous = false;
    deflater->recalled_size = 0;
}

/* Compresses `rows` repeated rows once, for splicing. A full flush ends on a byte boundary and
 * clears deflate's history, so the compressed bytes are valid after any other full flush. */
static gg_status prepare_splice(gg_deflater *deflater, int rows, gg_pool *pool)
{
    gg_begin_piece(deflater, &deflater->splice);
    for (int i = 0; i < rows; i++)
        compress_bytes(deflater, deflater->repeated, deflater->row_size,
                       i + 1 < rows ? Z_NO_FLUSH : Z_FULL_FLUSH);
    deflater->spliced_rows = rows;
    GG_TRY(gg_pool_adopt(pool, &deflater->splice.pool));
    return gg_buffer_status(&deflater->splice.bytes);
}

gg_status gg_deflater_open(gg_compression compression, size_t row_size, gg_pool *pool,
                           gg_deflater **opened)
{
    gg_deflater *deflater = NULL;
    GG_TRY(GG_ALLOCATE(pool, deflater, 1));
    deflater->filters_all_up = compression.filters_all_up;
    deflater->is_fastest = compression.level == 1;
    deflater->stream = (z_stream){.zalloc = allocate, .zfree = release, .opaque = pool};
    deflater->row_size = row_size + 1;
    GG_TRY(GG_ALLOCATE(pool, deflater->row, 3 * deflater->row_size));
    deflater->recalled = gg_pool_take(pool, 2, GG_DEFLATE_WINDOW);
    if (!deflater->recalled)
        return GG_NO_MEMORY;
    if (compression.prefers_isal && compression.spliced_rows == 0)
        GG_TRY(gg_isal_open(pool, &deflater->isal));
    /* Once tuned, zlib's levels 1 and 2 give the same bytes. But level 1 of zlib-ng, which some
     * systems have in its place, is another algorithm, whose output is a third larger. */
    if (!deflater->isal && deflateInit2(&deflater->stream, gg_max(compression.level, 2), Z_DEFLATED,
                                        RAW_WINDOW, MEMORY_LEVEL, compression.strategy) != Z_OK)
        return GG_NO_MEMORY;
    deflater->previous = deflater->row + deflater->row_size;
    deflater->repeated = deflater->previous + deflater->row_size;
    deflater->repeated[0] = FILTER_UP;
    GG_TRY(compression.spliced_rows > 0 ? prepare_splice(deflater, compression.spliced_rows, pool)
                                        : GG_OK);
    *opened = deflater;
    return GG_OK;
}

GG_WIDE_VECTORS static void subtract(uint8_t *restrict difference, const uint8_t *row,
                                     uint8_t *restrict above, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        difference[i] = (uint8_t)(row[i] - above[i]);
        above[i] = row[i];
    }
}

/* Returns the row with its PNG filter applied. The result depends only on this row and the row
 * above, so a piece can reproduce the last filtered rows of the previous piece. */
static const uint8_t *filter(gg_deflater *deflater, const uint8_t *pixels)
{
    size_t size = deflater->row_size - 1;
    bool has_previous = deflater->has_previous;
    deflater->has_previous = true;
    if (has_previous && deflater->filters_all_up) {
        deflater->row[0] = FILTER_UP;
        subtract(deflater->row + 1, pixels, deflater->previous, size);
        return deflater->row;
    }
    if (has_previous && memcmp(deflater->row + 1, pixels, size) == 0)
        return deflater->repeated;
    deflater->row[0] = FILTER_NONE;
    memcpy(deflater->row + 1, pixels, size);
    if (deflater->filters_all_up)
        memcpy(deflater->previous, pixels, size);
    return deflater->row;
}

void gg_recall_row(gg_deflater *deflater, const uint8_t *pixels)
{
    bool has_previous = deflater->has_previous;
    const uint8_t *row = filter(deflater, pixels);
    size_t size = deflater->row_size < GG_DEFLATE_WINDOW ? deflater->row_size : GG_DEFLATE_WINDOW;
    if (!has_previous)
        return;
    if (deflater->recalled_size > GG_DEFLATE_WINDOW) {
        memmove(deflater->recalled,
                deflater->recalled + deflater->recalled_size - GG_DEFLATE_WINDOW,
                GG_DEFLATE_WINDOW);
        deflater->recalled_size = GG_DEFLATE_WINDOW;
    }
    memcpy(deflater->recalled + deflater->recalled_size, row + deflater->row_size - size, size);
    deflater->recalled_size += size;
}

void gg_deflate_rows(gg_deflater *deflater, const uint8_t *pixels, int count)
{
    gg_deflated *piece = deflater->piece;
    if (deflater->recalled_size > 0 && deflater->isal)
        gg_isal_begin(deflater->isal, deflater->recalled, deflater->recalled_size);
    else if (deflater->recalled_size > 0)
        deflateSetDictionary(&deflater->stream, deflater->recalled, (uInt)deflater->recalled_size);
    deflater->recalled_size = 0;
    int repeats = count - 1;
    int spliced = deflater->spliced_rows;
    compress_bytes(deflater, filter(deflater, pixels), deflater->row_size,
                   spliced && repeats >= spliced ? Z_FULL_FLUSH : Z_NO_FLUSH);
    for (; spliced && repeats >= spliced; repeats -= spliced) {
        gg_buffer_write(&piece->bytes, deflater->splice.bytes.text, deflater->splice.bytes.size);
        piece->checksum = joined_checksum(piece->checksum, &deflater->splice);
        piece->length += deflater->splice.length;
    }
    for (; repeats > 0; repeats--)
        compress_bytes(deflater, deflater->repeated, deflater->row_size, Z_NO_FLUSH);
}

gg_status gg_end_piece(gg_deflater *deflater, bool is_last)
{
    compress_bytes(deflater, NULL, 0, is_last ? Z_FINISH : Z_SYNC_FLUSH);
    return gg_buffer_status(&deflater->piece->bytes);
}

gg_status gg_join_piece(const gg_deflated *piece, bool is_first, bool is_last, uint32_t *checksum,
                        gg_sink *sink)
{
    gg_put(sink, is_first ? "\x78\x9C" : ""); /* zlib's header, for a 32 KiB window */
    gg_put_bytes(sink, piece->bytes.text, piece->bytes.size);
    *checksum = joined_checksum(is_first ? 1 : *checksum, piece);
    for (int shift = 24; shift >= 0 && is_last; shift -= 8)
        gg_put_byte(sink, (unsigned char)(*checksum >> shift));
    return is_last ? gg_sink_flush(sink) : sink->status;
}

gg_status gg_inflate(const unsigned char *bytes, size_t size, size_t most, gg_buffer *text)
{
    z_stream stream = {(Bytef *)bytes, (uInt)size, .zalloc = allocate, .zfree = release,
                       .opaque = text->pool};
    int state = inflateInit(&stream);
    while (state == Z_OK && text->size <= most && !text->out_of_memory) {
        unsigned char piece[1 << 14];
        stream.next_out = piece;
        stream.avail_out = sizeof piece;
        state = inflate(&stream, Z_NO_FLUSH);
        gg_buffer_write(text, piece, sizeof piece - stream.avail_out);
    }
    if (state == Z_MEM_ERROR || text->out_of_memory)
        return GG_NO_MEMORY;
    if (text->size > most)
        return GG_TOO_LARGE;
    return state == Z_STREAM_END ? GG_OK : GG_BAD_INPUT;
}
