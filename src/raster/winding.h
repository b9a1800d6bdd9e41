/* How much of each pixel a filled path covers. */
#ifndef GG_RASTER_WINDING_H
#define GG_RASTER_WINDING_H

#include "scene/pen.h"

/* The winding value of a pixel that is fully inside a contour. It is negated for a contour that
 * runs in the other direction. */
enum { GG_WHOLE_WINDING = 1 << 12 };

/* Writes the winding of each pixel of `box`, in reading order. */
void gg_wind_path(const gg_path *path, gg_rect box, int32_t *winding);

#endif
