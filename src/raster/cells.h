/* A layer of cells' flat colours, a row of pixels at a time. */
#ifndef GG_RASTER_CELLS_H
#define GG_RASTER_CELLS_H

#include "raster/prepared.h"

/* A worker's buffers. */
typedef struct gg_cell_rows {
    gg_ink *cells, *inks; /* one row of cells, and the same as pixels */
    gg_averager *averager;
} gg_cell_rows;

/* For spans of up to `width` pixels. */
gg_status gg_cell_rows_begin(gg_cell_rows *buffers, int width, gg_pool *pool);

/* Writes a span within the layer's extent. Returns the first row below that may be different. */
int gg_lay_cells(gg_cell_rows *buffers, const gg_prepared_layer *prepared, gg_span pixels,
                 bool indexed, void *row);

#endif
