#include "format/png/data.h"

#include "base/limits.h"
#include "base/workers.h"
#include "raster/bins.h"

#include <string.h>
#include <zlib.h>

/* A picture of up to this many pixels is compressed harder. It is probably a figure that will be
 * kept, and at this size the extra time goes unnoticed. */
enum { FIGURE_PIXELS = 1 << 21 };

enum { MIN_SPLICED_BYTES = 4096 };

/* The number of repeated rows to splice (see codec/deflate.h), or 0. With small cells or a small
 * picture, splicing would only make the file larger. */
static int rows_worth_splicing(const gg_layer *layer, int pixel_bits)
{
    const gg_viewport *viewport = &layer->viewport;
    double repeated_bytes = (viewport->pitch.y - 1) * layer->scene->canvas.width * pixel_bits / 8;
    bool is_worthwhile = viewport->pitch.y >= 4 && repeated_bytes >= MIN_SPLICED_BYTES &&
                         viewport->window.height >= 16;
    return is_worthwhile ? (int)viewport->pitch.y - 1 : 0;
}

/* Chosen by measurement; docs/performance.md has the reasons. */
static gg_compression choose_compression(const gg_scene *scene, bool is_flat, int pixel_bits)
{
    bool is_small = gg_rect_area(scene->canvas) <= FIGURE_PIXELS;
    gg_compression compression = {.filters_all_up = !is_flat, .level = 5};
    if (!is_flat)
        compression.level = is_small ? 6 : 3;
    GG_EACH_LAYER (layer, scene) {
        if (is_flat && layer->kind == GG_LAYER_CELLS) {
            compression.strategy = layer->cells.is_speckled ? Z_RLE : compression.strategy;
            compression.spliced_rows = rows_worth_splicing(layer, pixel_bits);
        }
        if (layer->kind == GG_LAYER_IMAGE || (layer->kind == GG_LAYER_GLOW && !is_small))
            compression.level = 1;
    }

    return compression;
}

bool gg_has_whole_frames(const gg_scenes *scenes)
{
    return scenes->frames > 0 && gg_rect_area(scenes->still->canvas) > GG_MAX_HELD_PIXELS;
}

/* PNG allows 1, 2, 4 or 8 bits for an index. */
static int bits_for(int colours)
{
    int bits = 1;
    while (colours > 1 << bits)
        bits *= 2;
    return bits;
}

gg_png_layout gg_choose_png_layout(const gg_scenes *scenes, const gg_raster *raster)
{
    static const gg_pixel_format with_alpha = {.is_indexed = false}; /* which frames need */
    gg_png_layout layout = {.format = scenes->frames > 0 ? &with_alpha : gg_raster_format(raster)};
    if (layout.format->is_indexed)
        layout.pixel_bits = bits_for(layout.format->palette.count);
    else
        layout.pixel_bits = layout.format->is_opaque ? 24 : 32;
    GG_EACH_LAYER (layer, scenes->still)
        layout.is_noisy |= layer->kind == GG_LAYER_IMAGE || layer->kind == GG_LAYER_GLOW;
    layout.compression =
        choose_compression(scenes->still, layout.format->is_indexed, layout.pixel_bits);
    /* --check compares the bytes of a PNG inside another format, and of whole frames. Those must
     * not depend on whether ISA-L is installed. */
    layout.compression.prefers_isal = layout.compression.level == 1 &&
                                      !scenes->is_compared_by_bytes && !gg_has_whole_frames(scenes);
    return layout;
}

/* Packs 1-bit pixels eight at a time, and returns how many were packed. The multiplication gathers
 * the low bit of each byte into the top byte. libpng's own packing is several times slower. */
static int pack_whole_bytes(const uint8_t *pixels, int width, uint8_t *packed)
{
    for (int x = 0; x + 8 <= width; x += 8, pixels += 8) {
        uint64_t word = (uint64_t)pixels[0] | (uint64_t)pixels[1] << 8 | (uint64_t)pixels[2] << 16 |
                        (uint64_t)pixels[3] << 24 | (uint64_t)pixels[4] << 32 |
                        (uint64_t)pixels[5] << 40 | (uint64_t)pixels[6] << 48 |
                        (uint64_t)pixels[7] << 56;
        *packed++ = (uint8_t)(word * 0x8040201008040201U >> 56);
    }
    return width / 8 * 8;
}

static void pack_indices(const uint8_t *pixels, int width, int bits, uint8_t *packed)
{
    int x = bits == 1 ? pack_whole_bytes(pixels, width, packed) : 0;
    for (packed += x / 8; x < width; packed++) {
        unsigned byte = 0;
        for (int shift = 8 - bits; shift >= 0 && x < width; shift -= bits)
            byte |= (unsigned)pixels[x++] << shift;
        *packed = (uint8_t)byte;
    }
}

/* Packs RGBA as RGB. Four bytes are copied for each pixel, and the next pixel overwrites the alpha.
 * The last alpha lands after the row, so `packed` needs one spare byte. */
static void drop_alpha(const gg_colour *pixels, int width, uint8_t *packed)
{
    for (int x = 0; x < width; x++, packed += 3)
        memcpy(packed, &pixels[x], sizeof *pixels);
}

static const uint8_t *pack(const void *pixels, int width, int pixel_bits, uint8_t *packed)
{
    if (pixel_bits == 8 || pixel_bits == 32)
        return pixels;
    if (pixel_bits == 24)
        drop_alpha(pixels, width, packed);
    else
        pack_indices(pixels, width, pixel_bits, packed);
    return packed;
}

typedef struct encoder {
    gg_pool pool;
    gg_rows *rows;
    gg_deflater *deflater;
    uint8_t *packed;
} encoder;

typedef struct image_writer {
    const gg_raster *raster; /* NULL if the pixels are in memory */
    const gg_colour *pixels;
    size_t stride;
    gg_rect canvas;
    const gg_png_layout *layout;
    gg_sink *sink;
    const gg_report *report;
    size_t row_size;
    int piece_rows;
    uint32_t checksum;
    encoder *encoders;   /* for each worker */
    gg_deflated *pieces; /* for each slot */
} image_writer;

/* The height of each piece that is compressed separately. The height depends only on the picture,
 * so the output is the same for any number of threads. */
static int rows_in_piece(const gg_png_layout *layout, size_t row_size)
{
    enum { PIECE_BYTES = 1 << 20, NOISY_PIECE_BYTES = 1 << 18, MIN_CELL_ROWS = 32 };
    int rows = 16;
    while ((size_t)rows * row_size < (layout->is_noisy ? NOISY_PIECE_BYTES : PIECE_BYTES) ||
           (rows < GG_BIN_HEIGHT && row_size < GG_DEFLATE_WINDOW))
        rows *= 2;
    return gg_max(rows, MIN_CELL_ROWS * (layout->compression.spliced_rows + 1) *
                            (layout->compression.spliced_rows > 0));
}

static gg_status open_encoder(const image_writer *image, encoder *state)
{
    GG_TRY(GG_ALLOCATE(&state->pool, state->packed, image->row_size + 1));
    if (image->raster)
        GG_TRY(gg_rows_open(image->raster, image->canvas, image->layout->format->is_indexed,
                            &state->pool, &state->rows));
    return gg_deflater_open(image->layout->compression, image->row_size, &state->pool,
                            &state->deflater);
}

/* Draws and compresses one piece. The last rows of the previous piece are drawn again first, to
 * fill deflate's window. A noisy picture would find no matches in them, so it redraws only the one
 * row that the filter needs. */
static gg_status make_piece(void *context, gg_task task)
{
    const image_writer *image = context;
    encoder *state = &image->encoders[task.worker];
    int top = task.index * image->piece_rows;
    int bottom = gg_min(top + image->piece_rows, image->canvas.height);
    int recalled = image->layout->is_noisy ? 1 : (int)(GG_DEFLATE_WINDOW / image->row_size) + 2;
    int y = gg_max(top - recalled, 0);
    if (!state->deflater)
        GG_TRY(open_encoder(image, state));
    if (image->raster)
        gg_rows_seek(state->rows, y, bottom);
    gg_begin_piece(state->deflater, &image->pieces[task.slot]);
    while (y < bottom) {
        gg_pixel_row row = image->raster
                               ? gg_next_rows(state->rows)
                               : (gg_pixel_row){image->pixels + (size_t)y * image->stride, 1};
        const uint8_t *packed =
            pack(row.pixels, image->canvas.width, image->layout->pixel_bits, state->packed);
        for (; y < top && row.repeat > 0; y++, row.repeat--)
            gg_recall_row(state->deflater, packed);
        if (row.repeat > 0)
            gg_deflate_rows(state->deflater, packed, row.repeat);
        y += row.repeat;
    }
    return gg_end_piece(state->deflater, bottom == image->canvas.height);
}

static gg_status join_piece(void *context, gg_task task)
{
    image_writer *image = context;
    int bottom = gg_min((task.index + 1) * image->piece_rows, image->canvas.height);
    GG_TRY(gg_join_piece(&image->pieces[task.slot], task.index == 0, bottom == image->canvas.height,
                         &image->checksum, image->sink));
    return gg_progress(image->report, "writing", bottom, image->canvas.height);
}

static gg_status write_pieces(image_writer *image, int threads)
{
    int count = (image->canvas.height - 1) / image->piece_rows + 1;
    threads = gg_min(threads, count);
    gg_pool pool = {0};
    image->encoders = gg_pool_alloc(&pool, (size_t)threads, sizeof *image->encoders);
    image->pieces = gg_pool_alloc(&pool, (size_t)gg_slots_for(threads), sizeof *image->pieces);
    gg_tasks tasks = {count, threads, .work = make_piece, .take = join_piece, .context = image};
    gg_status status = image->encoders && image->pieces ? gg_run_tasks(tasks) : GG_NO_MEMORY;
    for (int i = 0; image->encoders && i < threads; i++)
        gg_pool_free(&image->encoders[i].pool);
    for (int i = 0; image->pieces && i < gg_slots_for(threads); i++)
        gg_pool_free(&image->pieces[i].pool);
    gg_pool_free(&pool);
    return status;
}

gg_status gg_write_png_data(const gg_raster *raster, gg_rect canvas, const gg_png_layout *layout,
                            gg_sink *sink, const gg_report *report)
{
    image_writer image = {
        .raster = raster, .canvas = canvas, .layout = layout, .sink = sink, .report = report};
    image.row_size = ((size_t)canvas.width * (size_t)layout->pixel_bits + 7) / 8;
    image.piece_rows = rows_in_piece(layout, image.row_size);
    int64_t work = gg_rect_area(canvas) * (layout->is_noisy ? 4 : 1);
    return write_pieces(&image, gg_threads_for(report->threads, work, GG_LEAST_SHARED_WORK));
}

/* Even the changed part of a frame is cut into pieces, since compressing it takes longer than
 * drawing it. */
gg_status gg_write_png_pixels(const gg_colour *pixels, size_t stride, gg_rect area, gg_sink *sink,
                              int threads)
{
    enum { PIECE_BYTES = 1 << 19, MOST_PIECES = 16 };
    static const gg_png_layout layout = {.pixel_bits = 32, .compression.level = 6};
    image_writer image = {
        .pixels = pixels, .stride = stride, .canvas = area, .layout = &layout, .sink = sink};
    image.row_size = (size_t)area.width * sizeof *pixels;
    int count = (int)gg_clamp((double)image.row_size * area.height / PIECE_BYTES, 1, MOST_PIECES);
    image.piece_rows = (area.height + count - 1) / count;
    return write_pieces(&image, gg_max(threads, 1));
}
