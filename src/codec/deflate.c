#include "codec/deflate.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

enum { FILTER_NONE = 0, FILTER_UP = 2, RAW_WINDOW = -15, MEMORY_LEVEL = 8 };

struct gg_deflater {
    gg_pool *pool;
    bool filters_all_up;
    z_stream stream;
    uLong checksum; /* zlib's own would miss the spliced rows */
    gg_sink *sink;
    size_t row_size; /* with its filter byte */
    uint8_t *row, *previous, *repeated;
    struct {
        int rows; /* 0 if nothing is spliced */
        uint8_t *bytes;
        size_t size, capacity;
        uLong checksum;
    } splice;
};

static voidpf allocate(voidpf pool, uInt count, uInt size)
{
    return gg_pool_alloc(pool, count, size);
}

static void release(voidpf pool, voidpf memory)
{
    (void)pool;
    (void)memory;
}

/* Deflates straight into the sink's buffer. */
static void feed(gg_deflater *code, const uint8_t *bytes, size_t size, int flush)
{
    gg_sink *sink = code->sink;
    code->stream.next_in = bytes;
    code->stream.avail_in = (uInt)size;
    if (size > 0)
        code->checksum = adler32(code->checksum, bytes, (uInt)size);
    do {
        if (GG_SINK_SIZE - sink->used < 64)
            gg_sink_flush(sink);
        code->stream.next_out = sink->buffer + sink->used;
        code->stream.avail_out = (uInt)(GG_SINK_SIZE - sink->used);
        deflate(&code->stream, flush);
        sink->used = GG_SINK_SIZE - code->stream.avail_out;
    } while (code->stream.avail_out == 0);
}

static bool keep_splice(void *context, const void *bytes, size_t size)
{
    gg_deflater *code = context;
    uint8_t *kept = gg_pool_grow(code->pool, code->splice.bytes, &code->splice.capacity,
                                 code->splice.size + size, 1);
    if (!kept)
        return false;
    memcpy(kept + code->splice.size, bytes, size);
    code->splice.bytes = kept;
    code->splice.size += size;
    return true;
}

/* A full flush ends on a byte and forgets the past, so these bytes can stand after any other. */
static gg_status prepare_splice(gg_deflater *code, int rows)
{
    code->sink = gg_sink_new(code->pool, keep_splice, code);
    if (!code->sink)
        return GG_NO_MEMORY;
    code->checksum = adler32(0, NULL, 0);
    for (int i = 0; i < rows; i++)
        feed(code, code->repeated, code->row_size, i + 1 < rows ? Z_NO_FLUSH : Z_FULL_FLUSH);
    code->splice.rows = rows;
    code->splice.checksum = code->checksum;
    return gg_sink_flush(code->sink) == GG_OK ? GG_OK : GG_NO_MEMORY;
}

static void subtract(uint8_t *restrict difference, const uint8_t *row, const uint8_t *above,
                     size_t size)
{
    for (size_t i = 0; i < size; i++)
        difference[i] = (uint8_t)(row[i] - above[i]);
}

void gg_deflate_rows(gg_deflater *code, const uint8_t *pixels, int count)
{
    size_t size = code->row_size - 1;
    code->row[0] = code->filters_all_up ? FILTER_UP : FILTER_NONE;
    if (code->filters_all_up) {
        subtract(code->row + 1, pixels, code->previous, size);
        memcpy(code->previous, pixels, size);
    } else {
        memcpy(code->row + 1, pixels, size);
    }

    int repeats = count - 1;
    int spliced = code->splice.rows;
    feed(code, code->row, code->row_size,
         spliced && repeats >= spliced ? Z_FULL_FLUSH : Z_NO_FLUSH);
    for (; spliced && repeats >= spliced; repeats -= spliced) {
        gg_put_bytes(code->sink, code->splice.bytes, code->splice.size);
        code->checksum = adler32_combine(code->checksum, code->splice.checksum,
                                         (z_off_t)(code->row_size * (size_t)spliced % 65521));
    }
    for (; repeats > 0; repeats--)
        feed(code, code->repeated, code->row_size, Z_NO_FLUSH);
}

gg_status gg_deflater_open(gg_compression how, size_t row_size, gg_sink *sink, gg_pool *pool,
                           gg_deflater **opened)
{
    gg_deflater *code = *opened = gg_pool_alloc(pool, 1, sizeof *code);
    uint8_t *rows = gg_pool_alloc(pool, 3, row_size + 1);
    if (!code || !rows)
        return GG_NO_MEMORY;
    *code = (gg_deflater){pool, how.filters_all_up, .row_size = row_size + 1, .row = rows};
    code->stream = (z_stream){.zalloc = allocate, .zfree = release, .opaque = pool};
    if (deflateInit2(&code->stream, how.level, Z_DEFLATED, RAW_WINDOW, MEMORY_LEVEL,
                     how.strategy) != Z_OK)
        return GG_NO_MEMORY;
    code->previous = code->row + code->row_size;
    code->repeated = code->previous + code->row_size;
    code->repeated[0] = FILTER_UP;
    if (how.spliced_rows > 0)
        GG_TRY(prepare_splice(code, how.spliced_rows));

    code->sink = sink;
    code->checksum = adler32(0, NULL, 0);
    gg_put(sink, "\x78\x9C"); /* zlib's header, for a 32 KiB window */
    return GG_OK;
}

gg_status gg_deflater_end(gg_deflater *code)
{
    feed(code, NULL, 0, Z_FINISH);
    for (int shift = 24; shift >= 0; shift -= 8)
        gg_put_byte(code->sink, (unsigned char)(code->checksum >> shift));
    return gg_sink_flush(code->sink);
}
