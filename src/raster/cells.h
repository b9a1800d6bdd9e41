/* Draws a layer of flat-coloured cells, one row of pixels at a time. */
#ifndef GG_RASTER_CELLS_H
#define GG_RASTER_CELLS_H

#include "raster/prepared.h"

/* A worker's buffers. */
typedef struct gg_cell_rows {
    gg_ink *cells, *inks; /* the inks of one row: one for each cell, and one for each pixel */
    gg_averager *averager;
} gg_cell_rows;

/* For spans of up to `width` pixels. */
gg_status gg_cell_rows_begin(gg_cell_rows *buffers, int width, gg_pool *pool);

/* Draws a span of pixels, which must lie within the layer's extent. Returns the y of the next row
 * that may look different, so that the caller can copy this row until then. */
int gg_draw_cell_row(gg_cell_rows *buffers, const gg_prepared_layer *prepared, gg_span pixels,
                     bool indexed, void *row);

#endif
