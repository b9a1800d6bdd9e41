/* The bottom of a picture: its background and its cells' flat colours, a row at a time. */
#ifndef GG_RASTER_CELLS_H
#define GG_RASTER_CELLS_H

#include "raster/raster.h"

typedef struct gg_averager gg_averager;

typedef struct gg_ground {
    const gg_scene *scene;
    gg_rect area;
    gg_rect cell_area; /* the part of it that shows cells */
    bool is_indexed;
    gg_ink *cells;         /* one row of cells */
    gg_ink *inks;          /* the same, as pixels across the area */
    gg_colour *colours;    /* and those as colours */
    int top, bottom;       /* the rows for which these hold */
    gg_averager *averager; /* for a fractional scale */
} gg_ground;

gg_status gg_ground_open(gg_ground *ground, const gg_scene *scene, gg_rect area, bool indexed,
                         gg_pool *pool);

/* Row `y` of the canvas. Its repeat may run past the area. */
gg_pixel_row gg_ground_row(gg_ground *ground, int y);

/* Averages cells by area, in linear light, for `count` pixels of a row. NULL if memory runs out. */
gg_averager *gg_averager_new(const gg_scene *scene, int left, int count, gg_pool *pool);
void gg_average_row(gg_averager *mean, int y, gg_colour *row);

#endif
