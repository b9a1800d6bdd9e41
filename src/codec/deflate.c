#include "codec/deflate.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    FILTER_NONE = 0,
    FILTER_UP = 2,
    RAW_WINDOW = -15,
    MEMORY_LEVEL = 8,
    LEAST_SPLICED_BYTES = 4096
};

typedef struct encoder {
    gg_pool pool;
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
} encoder;

bool gg_is_worth_splicing(const gg_scene *scene, int width, const gg_png_layout *layout)
{
    double repeated_bytes = (scene->frame.scale - 1) * width * layout->pixel_bits / 8;
    bool is_flat = layout->format.is_indexed;
    return is_flat && scene->frame.scale >= 4 && repeated_bytes >= LEAST_SPLICED_BYTES &&
           scene->frame.window.height >= 16;
}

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
static void feed(encoder *code, const uint8_t *bytes, size_t size, int flush)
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
    encoder *code = context;
    uint8_t *kept = gg_pool_grow(&code->pool, code->splice.bytes, &code->splice.capacity,
                                 code->splice.size + size, 1);
    if (!kept)
        return false;
    memcpy(kept + code->splice.size, bytes, size);
    code->splice.bytes = kept;
    code->splice.size += size;
    return true;
}

/* A full flush ends on a byte and forgets the past, so these bytes can stand after any other. */
static gg_status prepare_splice(encoder *code, int rows)
{
    code->sink = gg_sink_new(&code->pool, keep_splice, code);
    if (!code->sink)
        return GG_NO_MEMORY;
    code->checksum = adler32(0, NULL, 0);
    for (int i = 0; i < rows; i++)
        feed(code, code->repeated, code->row_size, i + 1 < rows ? Z_NO_FLUSH : Z_FULL_FLUSH);
    code->splice.rows = rows;
    code->splice.checksum = code->checksum;
    return gg_sink_flush(code->sink) == GG_OK ? GG_OK : GG_NO_MEMORY;
}

static void put_row(encoder *code, gg_pixel_row row, bool filters_up)
{
    const uint8_t *pixels = row.pixels;
    size_t size = code->row_size - 1;
    code->row[0] = filters_up ? FILTER_UP : FILTER_NONE;
    if (filters_up) {
        for (size_t i = 0; i < size; i++)
            code->row[1 + i] = (uint8_t)(pixels[i] - code->previous[i]);
        memcpy(code->previous, pixels, size);
    } else {
        memcpy(code->row + 1, pixels, size);
    }

    int repeats = row.repeat - 1;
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

static gg_status encode(encoder *code, const gg_scene *scene, gg_rect area,
                        const gg_png_layout *layout, gg_sink *sink, const gg_report *report)
{
    gg_scanlines lines;
    GG_TRY(gg_scanlines_open(&lines, scene, area, layout, &code->pool));
    code->row_size = lines.size + 1;
    code->row = gg_pool_alloc(&code->pool, 3, code->row_size);
    code->stream = (z_stream){.zalloc = allocate, .zfree = release, .opaque = &code->pool};
    if (!code->row || deflateInit2(&code->stream, layout->level, Z_DEFLATED, RAW_WINDOW,
                                   MEMORY_LEVEL, layout->strategy) != Z_OK)
        return GG_NO_MEMORY;
    code->previous = code->row + code->row_size;
    code->repeated = code->previous + code->row_size;
    code->repeated[0] = FILTER_UP;
    if (gg_is_worth_splicing(scene, area.width, layout))
        GG_TRY(prepare_splice(code, (int)scene->frame.scale - 1));

    code->sink = sink;
    code->checksum = adler32(0, NULL, 0);
    gg_put(sink, "\x78\x9C"); /* zlib's header, for a 32 KiB window */
    for (int y = 0; y < area.height && sink->status == GG_OK;) {
        gg_pixel_row row = gg_scanlines_next(&lines);
        put_row(code, row, layout->filters_all_up);
        y += row.repeat;
        GG_TRY(gg_progress(report, "writing", y, area.height));
    }
    feed(code, NULL, 0, Z_FINISH);
    for (int shift = 24; shift >= 0; shift -= 8)
        gg_put_byte(sink, (unsigned char)(code->checksum >> shift));
    return gg_sink_flush(sink);
}

gg_status gg_deflate_area(const gg_scene *scene, gg_rect area, const gg_png_layout *layout,
                          gg_sink *sink, const gg_report *report)
{
    encoder code = {0};
    gg_status status = encode(&code, scene, area, layout, sink, report);
    gg_pool_free(&code.pool);
    return status;
}
