/* A room's light at one moment, as an image. */
#ifndef GG_VIEW_LIGHT_LIGHT_IMAGE_H
#define GG_VIEW_LIGHT_LIGHT_IMAGE_H

#include "view/light/haze.h"
#include "view/light/outlines.h"
#include "view/light/ribbon_raster.h"
#include "view/light/tones.h"

typedef struct gg_light_image {
    const gg_obstacles *obstacles;
    const gg_tones *tones;
    const gg_lamp *lamps;
    int lamp_count;
    double flame; /* how bright the flames themselves are */
    bool has_glints, hides_outer_wall;
    gg_wedges wedges;
    /* Where there is glass, a curved mirror or an aimed lamp, these take the place of the wedges.
     */
    const gg_geometry *geometry; /* otherwise NULL */
    const gg_outlines *outlines;
    gg_ribbons ribbons;
    gg_ribbon_groups groups;
    gg_light_planes haze;
    gg_pixel_map mapping;
    bool is_transient;
} gg_light_image;

/* Allocates planes of the traced light alone, as for gg_add_irradiance. With a geometry, the planes
 * of a tint follow. */
gg_status gg_sample_light(const gg_light_image *image, gg_pixel_map mapping, gg_rect pixels,
                          gg_pool *pool, float **planes);

/* Samples a window of the room, at `side` pixels along its longer side. */
gg_status gg_preview_light(const gg_light_image *image, gg_rect window, int side, gg_pool *pool,
                           gg_light_planes *preview);

/* Returns an image whose paint function takes the gg_light_image as its context. */
gg_image gg_image_of_light(const gg_light_image *image);

#endif
