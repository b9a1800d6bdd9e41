/* The glow that air and a lens put around bright light. It is a small, blurred copy of the picture.
 */
#ifndef GG_VIEW_LIGHT_HAZE_H
#define GG_VIEW_LIGHT_HAZE_H

#include "view/light/irradiance.h"

/* A small picture of the light. */
typedef struct gg_light_planes {
    gg_pixel_map mapping;
    gg_rect pixels;
    int count;     /* of planes; 0 if there is no haze */
    float *planes; /* as for gg_add_irradiance */
} gg_light_planes;

/* Turns planes of light into their haze. */
gg_status gg_blur_haze(gg_light_planes *haze, gg_pool *pool);

/* Adds a share of the haze to planes of another size. */
void gg_add_haze(const gg_light_planes *haze, float share, gg_pixel_map mapping, gg_rect pixels,
                 float *planes);

#endif
