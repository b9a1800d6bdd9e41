/* A scene's pixel rows in PNG's layout, and how best to compress them. */
#ifndef GG_FORMAT_SCANLINES_H
#define GG_FORMAT_SCANLINES_H

#include "raster/raster.h"

typedef struct gg_png_layout {
    gg_pixel_format format;
    int pixel_bits;      /* 1, 2, 4 or 8 with a palette; otherwise 24 or 32 */
    bool filters_all_up; /* otherwise only a row that repeats the last is filtered, with Up */
    int level, strategy; /* zlib's */
} gg_png_layout;

gg_png_layout gg_choose_png_layout(const gg_scene *scene);

typedef struct gg_scanlines {
    gg_raster *raster;
    int pixel_bits, width;
    size_t size; /* of a row, in bytes */
    uint8_t *packed;
} gg_scanlines;

gg_status gg_scanlines_open(gg_scanlines *lines, const gg_scene *scene, gg_rect area,
                            const gg_png_layout *layout, gg_pool *pool);

/* As gg_raster_next, but packed. */
gg_pixel_row gg_scanlines_next(gg_scanlines *lines);

#endif
