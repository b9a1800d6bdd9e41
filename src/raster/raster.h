/* Turns a scene into rows of pixels, a band at a time: there is never a whole picture in memory.
 * A pixel does not depend on the area that is asked for, nor on the band that it falls in. */
#ifndef GG_RASTER_RASTER_H
#define GG_RASTER_RASTER_H

#include "base/report.h"
#include "scene/scene.h"

/* The data that is computed once for a scene. It is read-only after that, so workers can share
 * it. */
typedef struct gg_raster gg_raster;

/* An iterator over the rows in an area of a raster, from the top down. Each worker needs its
 * own. */
typedef struct gg_rows gg_rows;

/* The most compact form that holds a scene exactly. */
typedef struct gg_pixel_format {
    bool is_indexed; /* a pixel is a byte that indexes the palette; otherwise it is a gg_colour */
    bool is_opaque;
    gg_inks palette;
} gg_pixel_format;

typedef struct gg_pixel_row {
    const void *pixels; /* valid until the next row is asked for */
    int repeat;         /* how many consecutive rows have these pixels; at least 1 */
} gg_pixel_row;

/* A raster, like a row iterator, is allocated in `pool`. The scene must outlive the raster, and the
 * raster must outlive its iterators. */
gg_status gg_raster_new(const gg_scene *scene, gg_pool *pool, const gg_raster **made);

/* `indexed` may be true only if the raster's format is indexed. */
gg_status gg_rows_open(const gg_raster *raster, gg_rect area, bool indexed, gg_pool *pool,
                       gg_rows **opened);

/* Calls gg_raster_new and gg_rows_open, for the whole canvas in RGBA. */
gg_status gg_rows_of_scene(const gg_scene *scene, gg_pool *pool, gg_rows **opened);

/* Restarts the iterator on the rows from `top` to `bottom - 1`. The columns stay the same. */
void gg_rows_seek(gg_rows *rows, int top, int bottom);

/* Draws the whole canvas into memory, in rows that start `stride` bytes apart. `report` may be
 * NULL, for one thread and no progress. */
gg_status gg_draw_scene(const gg_scene *scene, unsigned char *pixels, size_t stride,
                        const gg_report *report);

const gg_pixel_format *gg_raster_format(const gg_raster *raster);

/* Returns the next run of identical rows, from the top down. This function and gg_next_colours
 * cannot fail, and must not be called past the end of the area. */
gg_pixel_row gg_next_rows(gg_rows *rows);

/* Like gg_next_rows, but returns one row at a time. The iterator must not be indexed. */
const gg_colour *gg_next_colours(gg_rows *rows);

#endif
