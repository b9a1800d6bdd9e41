/* Accumulates wedges of light into pixels. */
#ifndef GG_VIEW_LIGHT_IRRADIANCE_H
#define GG_VIEW_LIGHT_IRRADIANCE_H

#include "solve/room/wedges.h"

/* The mapping from a room's cells to pixels. */
typedef struct gg_pixel_map {
    gg_vector origin; /* of the room's top left corner */
    double scale;     /* pixels per cell */
} gg_pixel_map;

enum { GG_IRRADIANCE_SLACK = 8 };

/* Adds the irradiance at each pixel to `planes`. The unit is the irradiance one cell away from a
 * single lamp. `planes` holds one plane of floats for each lamp colour, end to end.
 * GG_IRRADIANCE_SLACK spare floats must follow, because rows are written in whole vectors. */
void gg_add_irradiance(const gg_wedges *wedges, gg_pixel_map mapping, gg_rect pixels,
                       float *planes);

#endif
