/* Wedges of light, added up on pixels. */
#ifndef GG_VIEW_ROOM_IRRADIANCE_H
#define GG_VIEW_ROOM_IRRADIANCE_H

#include "solve/room/wedges.h"

/* Where a room lies among pixels. */
typedef struct gg_pixel_map {
    gg_vector origin; /* of the room's top left corner */
    double scale;     /* pixels per cell */
} gg_pixel_map;

enum { GG_IRRADIANCE_SLACK = 8 };

/* Adds the light on each pixel, which is 1 at a cell's width from a lone lamp. `planes` has one for
 * each colour, end to end, and then the slack. */
void gg_add_irradiance(const gg_wedges *wedges, gg_pixel_map mapping, gg_rect pixels,
                       float *planes);

#endif
