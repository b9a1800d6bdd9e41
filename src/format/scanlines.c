#include "format/scanlines.h"

#include <string.h>
#include <zlib.h>

/* Up to here a picture is likely a figure that will be kept, and the time goes unnoticed. */
enum { FIGURE_PIXELS = 1 << 21 };

/* Chosen by measurement; docs/performance.md has the reasons. */
static void choose_compression(const gg_scene *scene, gg_png_layout *layout)
{
    bool is_figure = gg_rect_area(gg_canvas(&scene->frame)) <= FIGURE_PIXELS;
    bool is_flat = layout->format.is_indexed;
    layout->filters_all_up = !is_flat;
    layout->strategy = is_flat && scene->is_speckled ? Z_RLE : Z_DEFAULT_STRATEGY;
    layout->level = is_flat ? 4 : is_figure ? 6 : scene->light.scene ? 1 : 3;
}

gg_png_layout gg_choose_png_layout(const gg_scene *scene)
{
    gg_png_layout layout = {.format = gg_pixel_format_of(scene)};
    int colours = layout.format.palette.count;
    if (layout.format.is_indexed)
        layout.pixel_bits = colours <= 2 ? 1 : colours <= 4 ? 2 : colours <= 16 ? 4 : 8;
    else
        layout.pixel_bits = layout.format.is_opaque ? 24 : 32;
    choose_compression(scene, &layout);
    return layout;
}

gg_status gg_scanlines_open(gg_scanlines *lines, const gg_scene *scene, gg_rect area,
                            const gg_png_layout *layout, gg_pool *pool)
{
    *lines = (gg_scanlines){.pixel_bits = layout->pixel_bits, .width = area.width};
    lines->size = ((size_t)area.width * (size_t)layout->pixel_bits + 7) / 8;
    lines->packed = gg_pool_alloc(pool, lines->size + 1, 1);
    if (!lines->packed)
        return GG_NO_MEMORY;
    return gg_raster_open(scene, area, layout->format.is_indexed, pool, &lines->raster);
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

gg_pixel_row gg_scanlines_next(gg_scanlines *lines)
{
    gg_pixel_row row = gg_raster_next(lines->raster);
    if (lines->pixel_bits == 8 || lines->pixel_bits == 32)
        return row;
    if (lines->pixel_bits == 24)
        drop_alpha(row.pixels, lines->width, lines->packed);
    else
        pack_indices(row.pixels, lines->width, lines->pixel_bits, lines->packed);
    return (gg_pixel_row){lines->packed, row.repeat};
}
