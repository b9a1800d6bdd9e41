/* Accumulates ribbons of light into pixels. A ribbon is the light between two nearly parallel rays,
 * from one surface to the next. */
#ifndef GG_VIEW_LIGHT_RIBBON_RASTER_H
#define GG_VIEW_LIGHT_RIBBON_RASTER_H

#include "base/limits.h"
#include "view/light/irradiance.h"
#include "view/light/spectrum.h"

/* The planes that follow those of the lamps' colours: the `red` and the `blue` of a gg_tint. */
enum { GG_TINT_PLANES = 2 };

enum { GG_RIBBON_GROUPS = 2 * GG_MAX_LAMP_COLOURS };

/* Ribbons in the order in which they are drawn: for each colour, the steep and then the flat. */
typedef struct gg_ribbon_groups {
    struct gg_ribbon_entry *entries;
    size_t starts[GG_RIBBON_GROUPS + 1];
    bool is_tinted[GG_RIBBON_GROUPS]; /* some are wavebands */
    double flux;
} gg_ribbon_groups;

/* The ribbons must last as long as their groups. */
gg_status gg_group_ribbons(const gg_ribbons *ribbons, gg_pool *pool, gg_ribbon_groups *groups);

/* The bytes of scratch for each pixel of a rectangle that is one pixel larger on each side. */
size_t gg_ribbon_scratch(const gg_ribbon_groups *groups);

/* As gg_add_irradiance, with a spectrum for each of the lamps' `colours`. */
void gg_add_ribbons(const gg_ribbon_groups *groups, const gg_spectrum *spectra, int colours,
                    gg_pixel_map mapping, gg_rect pixels, float *planes, void *scratch);

#endif
