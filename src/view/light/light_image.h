/* A room's light at one moment, as an image. */
#ifndef GG_VIEW_LIGHT_LIGHT_IMAGE_H
#define GG_VIEW_LIGHT_LIGHT_IMAGE_H

#include "view/light/irradiance.h"
#include "view/light/tones.h"

typedef struct gg_light_image {
    const gg_obstacles *obstacles;
    const gg_tones *tones;
    const gg_lamp *lamps;
    int lamp_count;
    double flame; /* how bright the flames themselves are */
    gg_wedges wedges;
    gg_pixel_map mapping;
    bool is_transient;
} gg_light_image;

/* Returns an image whose paint function takes a gg_light_image as its context. */
gg_image gg_image_of_light(const gg_tones *tones);

#endif
