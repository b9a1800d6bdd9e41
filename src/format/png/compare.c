/* Checks whether a PNG, written by any program, has the same pixels as the scenes. libpng cannot
 * read APNG, so each frame is repackaged as a standalone PNG and then decoded. A file that cannot
 * be read counts as different. */
#include "format/frames.h"
#include "format/png/chunks.h"
#include "format/png/libpng.h"
#include "format/png/png.h"
#include "raster/raster.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { HEADER_SIZE = 13, FRAME_CONTROL_SIZE = 26 };

typedef struct png_decoder {
    gg_libpng library;
    gg_bytes_left file;
    gg_rect area;
    /* The raster that the decoded pixels must equal. It is NULL for a frame of an animation, whose
     * pixels are composited onto `canvas` instead. */
    const gg_raster *raster;
    gg_colour *canvas; /* points at the frame's top left pixel */
    size_t stride;
    bool blends;
    const gg_report *report;
} png_decoder;

static void read_bytes(png_structp png, png_bytep bytes, size_t size)
{
    gg_bytes_left *file = png_get_io_ptr(png);
    if (size > file->size)
        png_error(png, "the file ends early");
    memcpy(bytes, file->next, size);
    *file = (gg_bytes_left){file->next + size, file->size - size};
}

static bool looks_the_same(gg_colour found, gg_colour wanted, int tolerance)
{
    if (found.a == 0 && wanted.a <= tolerance)
        return true;
    return abs(found.r - wanted.r) <= tolerance && abs(found.g - wanted.g) <= tolerance &&
           abs(found.b - wanted.b) <= tolerance && abs(found.a - wanted.a) <= tolerance;
}

static void composite_pass(png_decoder *decoder, gg_point first, gg_point step, gg_colour *row)
{
    for (int y = first.y; y < decoder->area.height && first.x < decoder->area.width; y += step.y) {
        gg_colour *under = decoder->canvas + (size_t)y * decoder->stride;
        png_read_row(decoder->library.png, (png_bytep)row, NULL);
        for (int x = first.x; x < decoder->area.width; x += step.x)
            under[x] = decoder->blends ? gg_over(under[x], row[x / step.x]) : row[x / step.x];
    }
}

/* Reads one pass of the image. An interlaced file has seven passes (Adam7), each of which holds
 * some of the pixels. Any other file has a single pass that holds them all. */
static gg_status compare_pass(png_decoder *decoder, gg_point first, gg_point step, gg_colour *row)
{
    if (!decoder->raster) {
        composite_pass(decoder, first, step, row);
        return GG_OK;
    }
    gg_rows *rows = NULL;
    GG_TRY(gg_rows_open(decoder->raster, decoder->area, false, decoder->library.pool, &rows));
    for (int y = 0; y < decoder->area.height && first.x < decoder->area.width; y++) {
        const gg_colour *wanted = gg_next_colours(rows);
        if (y % step.y != first.y)
            continue;
        png_read_row(decoder->library.png, (png_bytep)row, NULL);
        for (int x = first.x; x < decoder->area.width; x += step.x)
            if (!looks_the_same(row[x / step.x], wanted[x], 0))
                return GG_DIFFERENT;
        GG_TRY(gg_progress(decoder->report, "checking", y + 1, decoder->area.height));
    }
    return GG_OK;
}

static gg_status compare_pixels(void *context)
{
    png_decoder *decoder = context;
    png_structp png = decoder->library.png;
    png_infop info = decoder->library.info;
    png_set_read_fn(png, &decoder->file, read_bytes);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); /* skip metadata chunks */
    png_set_chunk_malloc_max(png, 0); /* even those have a limit, which a figure may pass */
    png_set_benign_errors(png, 0);
    png_read_info(png, info);
    if (png_get_image_width(png, info) != (png_uint_32)decoder->area.width ||
        png_get_image_height(png, info) != (png_uint_32)decoder->area.height)
        return GG_DIFFERENT;
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, GG_OPAQUE, PNG_FILLER_AFTER);
    png_read_update_info(png, info);
    gg_colour *row = NULL;
    GG_TRY(GG_ALLOCATE(decoder->library.pool, row, decoder->area.width));
    bool is_interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    if (!is_interlaced)
        GG_TRY(compare_pass(decoder, (gg_point){0, 0}, (gg_point){1, 1}, row));
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES && is_interlaced; pass++)
        GG_TRY(compare_pass(decoder, (gg_point){PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass)},
                            (gg_point){PNG_PASS_COL_OFFSET(pass), PNG_PASS_ROW_OFFSET(pass)}, row));
    png_read_end(png, NULL);
    return GG_OK;
}

typedef struct animation_reader {
    gg_bytes_left whole, rest; /* all the chunks after the signature, and those not yet read */
    gg_colour *shown;
    uint32_t sequence;
} animation_reader;

static void append_chunk(gg_buffer *png, const void *type, const unsigned char *data, size_t size)
{
    png_byte number[4];
    png_save_uint_32(number, (png_uint_32)size);
    gg_buffer_write(png, number, sizeof number);
    gg_buffer_write(png, type, 4);
    gg_buffer_write(png, data, size);
    png_save_uint_32(number, (png_uint_32)crc32_z(crc32_z(0, type, 4), data, size));
    gg_buffer_write(png, number, sizeof number);
}

static bool is_next_in_sequence(animation_reader *reader, const gg_chunk *numbered)
{
    return numbered->size >= 4 && png_get_uint_32(numbered->data) == reader->sequence++;
}

/* Builds a standalone PNG for one frame. It holds the file's header with the
 * frame's size, the file's palette, and the frame's fdAT chunks as IDAT chunks. */
static gg_status build_frame_png(animation_reader *reader, const gg_chunk *control, gg_buffer *png)
{
    gg_chunk next;
    gg_buffer_write(png, reader->whole.next - GG_PNG_SIGNATURE_SIZE, GG_PNG_SIGNATURE_SIZE);
    for (gg_bytes_left file = reader->whole;
         gg_take_chunk(&file, &next) && !gg_has_type(&next, "IDAT");) {
        unsigned char header[HEADER_SIZE];
        if (gg_has_type(&next, "IHDR") && next.size == sizeof header) {
            memcpy(header, next.data, sizeof header);
            memcpy(header, control->data + 4, 8);
            append_chunk(png, next.type, header, sizeof header);
        } else if (gg_has_type(&next, "PLTE") || gg_has_type(&next, "tRNS")) {
            append_chunk(png, next.type, next.data, next.size);
        }
    }
    for (gg_bytes_left file = reader->rest;
         gg_take_chunk(&file, &next) && gg_has_type(&next, "fdAT"); reader->rest = file) {
        if (!is_next_in_sequence(reader, &next))
            return GG_DIFFERENT;
        append_chunk(png, "IDAT", next.data + 4, next.size - 4);
    }
    append_chunk(png, "IEND", control->data, 0);
    return gg_buffer_status(png);
}

static bool has_delay(const gg_chunk *control, int centiseconds)
{
    int denominator = png_get_uint_16(control->data + 22);
    return png_get_uint_16(control->data + 20) * 100LL ==
           (int64_t)centiseconds * (denominator ? denominator : 100);
}

/* Composites the file's next frame, and compares the whole canvas with the expected frame. The file
 * may store the frame differently from gridglow, but the result must be as accurate: within
 * GG_FRAME_TOLERANCE, and exact for the last frame. */
static gg_status compare_frame(void *context, const gg_frame *frame)
{
    enum { DISPOSAL = 24, BLENDING = 25 };
    animation_reader *reader = context;
    gg_chunk control;
    if (!gg_find_chunk(&reader->rest, "fcTL", &control) || control.size != FRAME_CONTROL_SIZE ||
        !is_next_in_sequence(reader, &control) || control.data[DISPOSAL] != 0 ||
        !has_delay(&control, frame->centiseconds))
        return GG_DIFFERENT;
    int fields[4];
    for (size_t i = 0; i < GG_COUNT(fields); i++)
        fields[i] = (int)gg_clamp(png_get_uint_32(control.data + 4 + 4 * i), 0, INT32_MAX / 4);
    gg_rect area = {fields[2], fields[3], fields[0], fields[1]};
    gg_rect inside = gg_rect_intersect(area, frame->canvas);
    if (gg_rect_area(area) == 0 || memcmp(&inside, &area, sizeof area) != 0)
        return GG_DIFFERENT;

    gg_pool pool = {0};
    gg_buffer png = {.pool = &pool};
    gg_status status = build_frame_png(reader, &control, &png);
    png_decoder decoder = {.file = {(const unsigned char *)png.text, png.size}, .area = area};
    decoder.canvas = reader->shown + gg_rect_index(frame->canvas, (gg_point){area.x, area.y});
    decoder.stride = (size_t)frame->canvas.width;
    decoder.blends = control.data[BLENDING] != 0;
    if (status == GG_OK)
        status = gg_libpng_run(&decoder.library, false, &pool, compare_pixels, &decoder);
    gg_pool_free(&pool);
    for (int64_t i = 0; i < gg_rect_area(frame->canvas) && status == GG_OK; i++)
        if (!looks_the_same(reader->shown[i], frame->pixels[i],
                            frame->is_last ? 0 : GG_FRAME_TOLERANCE))
            return GG_DIFFERENT;
    return status;
}

gg_status gg_compare_png(const gg_scenes *scenes, const unsigned char *bytes, size_t size,
                         gg_pool *scratch, gg_report *report)
{
    int64_t area = gg_rect_area(scenes->still->canvas);
    if (size < GG_PNG_SIGNATURE_SIZE)
        return GG_DIFFERENT;
    gg_bytes_left chunks = {bytes + GG_PNG_SIGNATURE_SIZE, size - GG_PNG_SIGNATURE_SIZE};
    gg_bytes_left search = chunks;
    gg_chunk found;
    /* Searching for IEND checks every chunk first, so libpng never sees a chunk length that runs
     * past the end of the file. */
    if (!gg_find_chunk(&search, "IEND", &found))
        return GG_DIFFERENT;
    search = chunks;
    bool is_animated = gg_find_chunk(&search, "acTL", &found) && found.size == 8;
    if ((is_animated ? png_get_uint_32(found.data) : 0) != (png_uint_32)scenes->frames ||
        (is_animated && png_get_uint_32(found.data + 4) != (png_uint_32)scenes->plays))
        return GG_DIFFERENT;

    png_decoder still = {.file = {bytes, size}, .area = scenes->still->canvas, .report = report};
    GG_TRY(gg_raster_new(scenes->still, scratch, &still.raster));
    GG_TRY(gg_libpng_run(&still.library, false, scratch, compare_pixels, &still));
    if (!is_animated)
        return GG_OK;
    animation_reader reader = {chunks, .rest = chunks};
    GG_TRY(GG_ALLOCATE(scratch, reader.shown, area));
    GG_TRY(gg_each_frame(scenes, 1, compare_frame, &reader, report));
    return gg_find_chunk(&reader.rest, "fcTL", &found) ? GG_DIFFERENT : GG_OK;
}
