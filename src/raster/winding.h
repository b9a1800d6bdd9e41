/* How much of each pixel a filled path covers. */
#ifndef GG_RASTER_WINDING_H
#define GG_RASTER_WINDING_H

#include "scene/pen.h"

/* The winding of a pixel that lies wholly inside, with a sign for the contour's direction. */
enum { GG_WHOLE_WINDING = 1 << 12 };

/* Writes the winding of each pixel of `box`, in reading order. */
void gg_wind_path(const gg_path *path, gg_rect box, int32_t *winding);

#endif
