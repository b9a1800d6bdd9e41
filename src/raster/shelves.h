/* A layer's listed marks, sorted by the rows that they touch, so that a band sees only its own. */
#ifndef GG_RASTER_SHELVES_H
#define GG_RASTER_SHELVES_H

#include "scene/scene.h"

/* Rows of pixels a shelf. A band never spans two shelves. */
enum { GG_SHELF_HEIGHT = 64 };

typedef struct gg_shelves {
    const gg_mark *marks;
    size_t *ends;    /* of each shelf, in `entries`; NULL if there are no marks */
    size_t *entries; /* indices of marks, in the order in which they were drawn */
} gg_shelves;

gg_status gg_shelve(gg_shelves *shelves, const gg_layer *layer, gg_rect area, gg_pool *pool);

/* For the shelf that holds row `y`. */
bool gg_shelf_is_empty(const gg_shelves *shelves, int y);
void gg_shelf_draw(const gg_shelves *shelves, int y, gg_take_fn *take, void *context);

#endif
