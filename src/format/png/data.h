/* A raster's pixels as PNG image data: their depth, their packing and their compression. */
#ifndef GG_FORMAT_PNG_DATA_H
#define GG_FORMAT_PNG_DATA_H

#include "codec/deflate.h"
#include "raster/raster.h"

typedef struct gg_png_layout {
    const gg_pixel_format *format;
    int pixel_bits; /* 1, 2, 4 or 8 with a palette; otherwise 24 or 32 */
    gg_compression compression;
    bool is_noisy; /* the picture has light or images, which are dithered and slow to draw */
} gg_png_layout;

gg_png_layout gg_choose_png_layout(const gg_scenes *scenes, const gg_raster *raster);

/* Writes the zlib stream of the whole canvas. */
gg_status gg_write_png_data(const gg_raster *raster, gg_rect canvas, const gg_png_layout *layout,
                            gg_sink *sink, const gg_report *report);

/* Writes the zlib stream of RGBA pixels in memory, whose rows start `stride` pixels apart. */
gg_status gg_write_png_pixels(const gg_colour *pixels, size_t stride, gg_rect area, gg_sink *sink,
                              int threads);

/* Whether each frame is written in full, as it is too large to hold and compare with the next. */
bool gg_has_whole_frames(const gg_scenes *scenes);

#endif
