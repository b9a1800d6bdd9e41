/* Turns a scene into rows of pixels, a band at a time: there is never a whole picture in memory.
 * A pixel does not depend on the area that is asked for, nor on the band that it falls in. */
#ifndef GG_RASTER_RASTER_H
#define GG_RASTER_RASTER_H

#include "scene/scene.h"

typedef struct gg_raster gg_raster;

typedef struct gg_pixel_format {
    bool is_indexed; /* a pixel is a byte that indexes the palette; otherwise it is a gg_colour */
    bool is_opaque;
    gg_inks palette;
} gg_pixel_format;

typedef struct gg_pixel_row {
    const void *pixels; /* valid until the next row is asked for */
    int repeat;         /* how many rows, from 1, are this one */
} gg_pixel_row;

/* The most compact format that holds the scene exactly. */
gg_pixel_format gg_pixel_format_of(const gg_scene *scene);

/* Starts on an area of the canvas. `indexed` only if the scene's format is. The raster lives in
 * `pool`, and uses the scene until then. */
gg_status gg_raster_open(const gg_scene *scene, gg_rect area, bool indexed, gg_pool *pool,
                         gg_raster **opened);

/* Rows come from the top down. Both cannot fail, and must not be asked past the area's end. */
gg_pixel_row gg_raster_next(gg_raster *raster);

/* The same, a single row at a time, for a raster that is not indexed. */
const gg_colour *gg_raster_next_colours(gg_raster *raster);

#endif
