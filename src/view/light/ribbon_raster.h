/* Accumulates ribbons of light into pixels. A ribbon is the light between two nearly parallel rays,
 * from one surface to the next. */
#ifndef GG_VIEW_LIGHT_RIBBON_RASTER_H
#define GG_VIEW_LIGHT_RIBBON_RASTER_H

#include "view/light/irradiance.h"
#include "view/light/ribbon_groups.h"
#include "view/light/spectrum.h"

/* The planes that follow those of the lamps' colours: the `red` and the `blue` of a gg_tint. */
enum { GG_TINT_PLANES = 2 };

/* The bytes of scratch for each pixel of a rectangle that is one pixel larger on each side. */
size_t gg_ribbon_scratch(const gg_ribbon_groups *groups);

/* As gg_add_irradiance, with a spectrum for each of the lamps' `colours`. */
void gg_add_ribbons(const gg_ribbon_groups *groups, const gg_spectrum *spectra, int colours,
                    gg_pixel_map mapping, gg_rect pixels, float *planes, void *scratch);

#endif
