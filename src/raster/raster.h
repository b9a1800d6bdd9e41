/* Turns a scene into rows of pixels, a band at a time: there is never a whole picture in memory.
 * A pixel does not depend on the area that is asked for, nor on the band that it falls in. */
#ifndef GG_RASTER_RASTER_H
#define GG_RASTER_RASTER_H

#include "base/report.h"
#include "scene/scene.h"

/* What is worked out once for a scene. It is only read after that, so workers can share it. */
typedef struct gg_raster gg_raster;

/* One worker's way down an area of a raster. */
typedef struct gg_rows gg_rows;

/* The most compact form that holds a scene exactly. */
typedef struct gg_pixel_format {
    bool is_indexed; /* a pixel is a byte that indexes the palette; otherwise it is a gg_colour */
    bool is_opaque;
    gg_inks palette;
} gg_pixel_format;

typedef struct gg_pixel_row {
    const void *pixels; /* valid until the next row is asked for */
    int repeat;         /* how many rows, from 1, are this one */
} gg_pixel_row;

/* Each lives in `pool`, and uses what it was made from until that is freed. */
gg_status gg_raster_new(const gg_scene *scene, gg_pool *pool, const gg_raster **made);

/* `indexed` only if the raster's format is. */
gg_status gg_rows_open(const gg_raster *raster, gg_rect area, bool indexed, gg_pool *pool,
                       gg_rows **opened);

/* Both at once, for the whole canvas in colours. */
gg_status gg_rows_of_scene(const gg_scene *scene, gg_pool *pool, gg_rows **opened);

/* Makes the next rows those from `top` to just above `bottom`, of the same columns. */
void gg_rows_seek(gg_rows *rows, int top, int bottom);

/* Draws the whole canvas into memory, in rows that start `stride` bytes apart. `report` may be
 * NULL, for one thread and no progress. */
gg_status gg_draw_scene(const gg_scene *scene, unsigned char *pixels, size_t stride,
                        const gg_report *report);

const gg_pixel_format *gg_raster_format(const gg_raster *raster);

/* Rows come from the top down. Both cannot fail, and must not be asked past the area's end. */
gg_pixel_row gg_next_rows(gg_rows *rows);

/* The same, a single row at a time, for rows that are not indexed. */
const gg_colour *gg_next_colours(gg_rows *rows);

#endif
