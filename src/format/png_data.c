#include "format/png_data.h"

#include <string.h>
#include <zlib.h>

/* Up to here a picture is likely a figure that will be kept, and the time goes unnoticed. */
enum { FIGURE_PIXELS = 1 << 21 };

enum { LEAST_SPLICED_BYTES = 4096 };

/* On small cells and small pictures, splicing only makes the file larger. */
static int rows_worth_splicing(const gg_layer *layer, int pixel_bits)
{
    const gg_viewport *viewport = &layer->viewport;
    double repeated_bytes = (viewport->pitch.y - 1) * layer->scene->canvas.width * pixel_bits / 8;
    bool pays = viewport->pitch.y >= 4 && repeated_bytes >= LEAST_SPLICED_BYTES &&
                viewport->window.height >= 16;
    return pays ? (int)viewport->pitch.y - 1 : 0;
}

/* Chosen by measurement; docs/performance.md has the reasons. */
static gg_compression choose_compression(const gg_scene *scene, bool is_flat, int pixel_bits)
{
    bool is_figure = gg_rect_area(scene->canvas) <= FIGURE_PIXELS;
    gg_compression how = {!is_flat, is_flat ? 4 : is_figure ? 6 : 3, Z_DEFAULT_STRATEGY, 0};
    GG_EACH_LAYER (layer, scene) {
        if (is_flat && layer->kind == GG_LAYER_CELLS) {
            how.strategy = layer->cells.is_speckled ? Z_RLE : how.strategy;
            how.spliced_rows = rows_worth_splicing(layer, pixel_bits);
        }
        if (layer->kind == GG_LAYER_IMAGE || (layer->kind == GG_LAYER_LIGHT && !is_figure))
            how.level = 1;
    }
    return how;
}

gg_png_layout gg_choose_png_layout(const gg_scenes *scenes, const gg_raster *raster)
{
    gg_png_layout layout = {.format = gg_raster_format(raster)};
    static const gg_pixel_format of_frames = {.is_indexed = false};
    layout.format = scenes->frames > 0 ? &of_frames : layout.format; /* which need clear pixels */
    int colours = layout.format->palette.count;
    if (layout.format->is_indexed)
        layout.pixel_bits = colours <= 2 ? 1 : colours <= 4 ? 2 : colours <= 16 ? 4 : 8;
    else
        layout.pixel_bits = layout.format->is_opaque ? 24 : 32;
    layout.compression =
        choose_compression(scenes->still, layout.format->is_indexed, layout.pixel_bits);
    return layout;
}

/* Eight pixels at once: the multiplication gathers the low bit of each byte into the top byte.
 * libpng's own packing is several times slower. */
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

/* Each pixel's alpha is overwritten by the next pixel, and the last one's by nothing that counts.
 */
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

static gg_status write_rows(const gg_raster *raster, gg_rect area, const gg_png_layout *layout,
                            gg_sink *sink, gg_pool *pool, const gg_report *report)
{
    size_t row_size = ((size_t)area.width * (size_t)layout->pixel_bits + 7) / 8;
    uint8_t *packed = gg_pool_alloc(pool, row_size + 1, 1);
    if (!packed)
        return GG_NO_MEMORY;
    gg_rows *rows = NULL;
    gg_deflater *code = NULL;
    GG_TRY(gg_rows_open(raster, area, layout->format->is_indexed, pool, &rows));
    GG_TRY(gg_deflater_open(layout->compression, row_size, sink, pool, &code));
    for (int y = 0; y < area.height;) {
        gg_pixel_row row = gg_next_rows(rows);
        gg_deflate_rows(code, pack(row.pixels, area.width, layout->pixel_bits, packed), row.repeat);
        y += row.repeat;
        GG_TRY(gg_sink_progress(sink, report, y, area.height));
    }
    return gg_deflater_end(code);
}

gg_status gg_write_png_data(const gg_raster *raster, gg_rect area, const gg_png_layout *layout,
                            gg_sink *sink, const gg_report *report)
{
    gg_pool pool = {0};
    gg_status status = write_rows(raster, area, layout, sink, &pool, report);
    gg_pool_free(&pool);
    return status;
}

gg_status gg_write_png_pixels(const gg_colour *pixels, size_t stride, gg_rect area, gg_sink *sink)
{
    gg_pool pool = {0};
    gg_deflater *code = NULL;
    gg_compression how = {false, 6, Z_DEFAULT_STRATEGY, 0};
    gg_status status =
        gg_deflater_open(how, (size_t)area.width * sizeof *pixels, sink, &pool, &code);
    for (int y = 0, count = 0; y < area.height && status == GG_OK; y += count) {
        const gg_colour *row = pixels + (size_t)y * stride;
        for (count = 1; y + count < area.height && memcmp(row, row + (size_t)count * stride,
                                                          (size_t)area.width * sizeof *row) == 0;)
            count++;
        gg_deflate_rows(code, (const uint8_t *)row, count);
    }
    status = status == GG_OK ? gg_deflater_end(code) : status;
    gg_pool_free(&pool);
    return status;
}
