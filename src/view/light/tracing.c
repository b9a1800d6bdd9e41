/* Samples the traced light on its own, for the exposure, the haze and text. */
#include "view/light/light_image.h"

gg_status gg_sample_light(const gg_light_image *image, gg_pixel_map mapping, gg_rect pixels,
                          gg_pool *pool, float **planes)
{
    int count = gg_count_planes(image);
    GG_TRY(GG_ALLOCATE(pool, *planes, gg_rect_area(pixels) * count + GG_IRRADIANCE_SLACK));
    if (!image->geometry) {
        gg_add_irradiance(&image->wedges, mapping, pixels, *planes);
        return GG_OK;
    }
    void *scratch =
        gg_pool_take(pool, (size_t)gg_rect_area(gg_rect_expand(pixels, 2)), GG_RIBBON_SCRATCH);
    if (!scratch)
        return GG_NO_MEMORY;
    gg_add_ribbons(&image->ribbons, image->tones->spectra, image->tones->colours, mapping, pixels,
                   *planes, scratch);
    gg_pool_release(pool, scratch);
    return GG_OK;
}

gg_status gg_preview_light(const gg_light_image *image, gg_rect window, int side, gg_pool *pool,
                           gg_light_planes *preview)
{
    double scale = (double)side / gg_max(window.width, window.height);
    *preview =
        (gg_light_planes){{{-window.x * scale, -window.y * scale}, scale},
                          {0, 0, (int)ceil(window.width * scale), (int)ceil(window.height * scale)},
                          .count = gg_count_planes(image)};
    return gg_sample_light(image, preview->mapping, preview->pixels, pool, &preview->planes);
}
