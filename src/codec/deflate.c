#include "codec/deflate.h"

#define ZLIB_CONST
#include <string.h>
#include <zlib.h>

enum {
    FILTER_NONE = 0,
    FILTER_UP = 2,
    RAW_WINDOW = -15,
    MEMORY_LEVEL = 8,
    LEAST_ROOM = 1 << 12,
    ADLER_BASE = 65521
};

struct gg_deflater {
    bool filters_all_up, is_hasty;
    z_stream stream;
    gg_deflated *piece;
    size_t row_size; /* with its filter byte */
    uint8_t *row, *previous, *repeated;
    bool has_previous;
    uint8_t *recalled; /* twice the window */
    size_t recalled_size;
    int spliced_rows;
    gg_deflated splice;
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

static bool make_room(gg_deflated *piece, size_t size)
{
    uint8_t *bytes = piece->out_of_memory ? NULL
                                          : gg_pool_grow(&piece->pool, piece->bytes,
                                                         &piece->capacity, piece->size + size, 1);
    piece->out_of_memory = !bytes;
    piece->bytes = bytes ? bytes : piece->bytes;
    return bytes;
}

/* zlib's own is not vectorised, and would take a tenth of the time. */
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

/* zlib's output depends on the room that it is given, so that is always the same. */
static void feed(gg_deflater *code, const uint8_t *bytes, size_t size, int flush)
{
    gg_deflated *piece = code->piece;
    code->stream.next_in = bytes;
    code->stream.avail_in = (uInt)size;
    piece->checksum = add_to_checksum(piece->checksum, bytes, size);
    piece->length += size;
    for (bool is_full = true; is_full && make_room(piece, LEAST_ROOM);) {
        code->stream.next_out = piece->bytes + piece->size;
        code->stream.avail_out = LEAST_ROOM;
        deflate(&code->stream, flush);
        piece->size += LEAST_ROOM - code->stream.avail_out;
        is_full = code->stream.avail_out == 0;
    }
}

static uint32_t joined_checksum(uint32_t before, const gg_deflated *piece)
{
    return (uint32_t)adler32_combine(before, piece->checksum,
                                     (z_off_t)(piece->length % ADLER_BASE));
}

void gg_begin_piece(gg_deflater *code, gg_deflated *piece)
{
    deflateReset(&code->stream);
    if (code->is_hasty) /* in noise, a longer search than this finds next to nothing */
        deflateTune(&code->stream, 4, 4, 8, 2);
    *piece = (gg_deflated){piece->pool, piece->bytes, .capacity = piece->capacity, .checksum = 1};
    code->piece = piece;
    code->has_previous = false;
    code->recalled_size = 0;
}

/* A full flush ends on a byte and forgets the past, so these bytes can stand after any other. */
static gg_status prepare_splice(gg_deflater *code, int rows, gg_pool *pool)
{
    gg_begin_piece(code, &code->splice);
    for (int i = 0; i < rows; i++)
        feed(code, code->repeated, code->row_size, i + 1 < rows ? Z_NO_FLUSH : Z_FULL_FLUSH);
    code->spliced_rows = rows;
    GG_TRY(gg_pool_adopt(pool, &code->splice.pool));
    return code->splice.out_of_memory ? GG_NO_MEMORY : GG_OK;
}

gg_status gg_deflater_open(gg_compression how, size_t row_size, gg_pool *pool, gg_deflater **opened)
{
    gg_deflater *code = *opened = gg_pool_alloc(pool, 1, sizeof *code);
    uint8_t *rows = gg_pool_alloc(pool, 3, row_size + 1);
    uint8_t *recalled = gg_pool_take(pool, 2, GG_DEFLATE_WINDOW);
    if (!code || !rows || !recalled)
        return GG_NO_MEMORY;
    *code = (gg_deflater){how.filters_all_up,
                          how.level == 1,
                          {.zalloc = allocate, .zfree = release, .opaque = pool},
                          .row_size = row_size + 1,
                          rows};
    if (deflateInit2(&code->stream, how.level, Z_DEFLATED, RAW_WINDOW, MEMORY_LEVEL,
                     how.strategy) != Z_OK)
        return GG_NO_MEMORY;
    code->previous = code->row + code->row_size;
    code->repeated = code->previous + code->row_size;
    code->recalled = recalled;
    code->repeated[0] = FILTER_UP;
    return how.spliced_rows > 0 ? prepare_splice(code, how.spliced_rows, pool) : GG_OK;
}

GG_WIDE_VECTORS static void subtract(uint8_t *restrict difference, const uint8_t *row,
                                     uint8_t *restrict above, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        difference[i] = (uint8_t)(row[i] - above[i]);
        above[i] = row[i];
    }
}

/* It follows from the row and the one above alone, so a piece can know how the last one ended. */
static const uint8_t *filter(gg_deflater *code, const uint8_t *pixels)
{
    size_t size = code->row_size - 1;
    bool has_previous = code->has_previous;
    code->has_previous = true;
    if (has_previous && code->filters_all_up) {
        code->row[0] = FILTER_UP;
        subtract(code->row + 1, pixels, code->previous, size);
        return code->row;
    }
    if (has_previous && memcmp(code->row + 1, pixels, size) == 0)
        return code->repeated;
    code->row[0] = FILTER_NONE;
    memcpy(code->row + 1, pixels, size);
    if (code->filters_all_up)
        memcpy(code->previous, pixels, size);
    return code->row;
}

void gg_recall_row(gg_deflater *code, const uint8_t *pixels)
{
    bool is_known = code->has_previous;
    const uint8_t *row = filter(code, pixels);
    size_t size = code->row_size < GG_DEFLATE_WINDOW ? code->row_size : GG_DEFLATE_WINDOW;
    if (!is_known)
        return;
    if (code->recalled_size > GG_DEFLATE_WINDOW) {
        memmove(code->recalled, code->recalled + code->recalled_size - GG_DEFLATE_WINDOW,
                GG_DEFLATE_WINDOW);
        code->recalled_size = GG_DEFLATE_WINDOW;
    }
    memcpy(code->recalled + code->recalled_size, row + code->row_size - size, size);
    code->recalled_size += size;
}

void gg_deflate_rows(gg_deflater *code, const uint8_t *pixels, int count)
{
    gg_deflated *piece = code->piece;
    if (code->recalled_size > 0)
        deflateSetDictionary(&code->stream, code->recalled, (uInt)code->recalled_size);
    code->recalled_size = 0;
    int repeats = count - 1;
    int spliced = code->spliced_rows;
    feed(code, filter(code, pixels), code->row_size,
         spliced && repeats >= spliced ? Z_FULL_FLUSH : Z_NO_FLUSH);
    for (; spliced && repeats >= spliced && make_room(piece, code->splice.size);
         repeats -= spliced) {
        memcpy(piece->bytes + piece->size, code->splice.bytes, code->splice.size);
        piece->size += code->splice.size;
        piece->checksum = joined_checksum(piece->checksum, &code->splice);
        piece->length += code->splice.length;
    }
    for (; repeats > 0; repeats--)
        feed(code, code->repeated, code->row_size, Z_NO_FLUSH);
}

gg_status gg_end_piece(gg_deflater *code, bool is_last)
{
    feed(code, NULL, 0, is_last ? Z_FINISH : Z_SYNC_FLUSH);
    return code->piece->out_of_memory ? GG_NO_MEMORY : GG_OK;
}

gg_status gg_join_piece(const gg_deflated *piece, bool is_first, bool is_last, uint32_t *checksum,
                        gg_sink *sink)
{
    gg_put(sink, is_first ? "\x78\x9C" : ""); /* zlib's header, for a 32 KiB window */
    gg_put_bytes(sink, piece->bytes, piece->size);
    *checksum = joined_checksum(is_first ? 1 : *checksum, piece);
    for (int shift = 24; shift >= 0 && is_last; shift -= 8)
        gg_put_byte(sink, (unsigned char)(*checksum >> shift));
    return is_last ? gg_sink_flush(sink) : sink->status;
}
