#include "raster/glow.h"

#include "raster/bins.h"
#include "raster/halo.h"
#include "raster/segment.h"

/* Tones are looked up by the square root of the light, which spends the table on the dark end. */
enum { TONES = 8192, BRIGHTEST_ROOT = 6, SUBSTEPS = 16 };

static const float core_peak = 4.6F;

struct gg_glow {
    const gg_scene *scene;
    gg_bins beams;
    gg_halo halo;
    gg_rect band, clip;
    gg_radiance *light; /* of the band */
    gg_radiance inks[GG_MAX_INKS];
    float linear[256];
    uint16_t tones[TONES]; /* sRGB, in 16ths of a step */
};

/* Without a night to add to, colours are mixed as they are, and laid on as ink. */
static float channel_light(const gg_glow *glow, uint8_t channel)
{
    return glow->scene->is_night ? (float)gg_to_linear(channel / 255.0) : (float)channel;
}

gg_status gg_glow_open(const gg_scene *scene, gg_rect area, size_t pixels, gg_pool *pool,
                       gg_glow **opened)
{
    gg_glow *glow = *opened = gg_pool_alloc(pool, 1, sizeof *glow);
    gg_radiance *light = gg_pool_alloc(pool, pixels, sizeof *light);
    if (!glow || !light)
        return GG_NO_MEMORY;
    glow->scene = scene;
    glow->light = light;
    /* The curve is x / (1 + x). A ground is the light that the curve turns back into it. */
    for (int i = 0; i < 256; i++) {
        double linear = gg_to_linear(i / 255.0);
        glow->linear[i] = (float)(linear / (1.0001 - linear));
    }
    for (int i = 0; i < TONES; i++) {
        double root = (i + 0.5) * BRIGHTEST_ROOT / TONES;
        double tone = gg_from_linear(root * root / (1 + root * root));
        glow->tones[i] = (uint16_t)(tone * 255 * SUBSTEPS + 0.5);
    }
    for (int i = 0; i < scene->inks->count; i++) {
        gg_colour ink = scene->inks->colours[i];
        gg_radiance full = {channel_light(glow, ink.r), channel_light(glow, ink.g),
                            channel_light(glow, ink.b), 1};
        gg_add_radiance(&glow->inks[i], full, (float)ink.a / GG_OPAQUE);
    }
    GG_TRY(gg_bin_marks(&glow->beams, &scene->light, area, pool));
    return gg_halo_make(&glow->halo, scene, glow->inks, pool);
}

static void add_core(void *context, const gg_mark *beam)
{
    gg_glow *glow = context;
    gg_rect box = gg_rect_intersect(gg_mark_bounds(beam), glow->clip);
    float reach = beam->size * GG_BEAM_REACH;
    float sharpness = 3 / (beam->size * beam->size);
    gg_segment line = gg_segment_of(beam, reach);
    for (int y = box.y; y < box.y + box.height; y++) {
        gg_span span = gg_segment_span(&line, box, y);
        gg_radiance *light = glow->light + gg_rect_index(glow->band, span.from);
        for (int i = 0; i < span.count; i++) {
            float along = 0;
            float squared = gg_segment_distance_squared(&line, span.from.x + i, y, &along);
            float fall = (1 - squared / (reach * reach)) / (1 + squared * sharpness);
            if (fall > 0)
                gg_add_radiance(&light[i], glow->inks[beam->ink],
                                core_peak * fall * fall * gg_beam_power(beam, along));
        }
    }
}

/* An ordered dither hides the steps in slow gradients, and still compresses well. */
static int dither(int x, int y)
{
    static const uint8_t bayer[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return bayer[y & 3][x & 3];
}

static uint8_t tone(const gg_glow *glow, float light, int threshold)
{
    float place = sqrtf(light > 0 ? light : 0) * ((float)TONES / BRIGHTEST_ROOT);
    return (uint8_t)((glow->tones[place < TONES - 1 ? (int)place : TONES - 1] + threshold) /
                     SUBSTEPS);
}

static gg_colour add_to_night(const gg_glow *glow, gg_colour ground, gg_radiance light,
                              int threshold)
{
    /* The brightest light spills into every channel, so cores burn towards white. */
    float spill = light.strength * light.strength * 0.05F;
    return (gg_colour){tone(glow, glow->linear[ground.r] + light.r + spill, threshold),
                       tone(glow, glow->linear[ground.g] + light.g + spill, threshold),
                       tone(glow, glow->linear[ground.b] + light.b + spill, threshold), ground.a};
}

/* With no ground to add to, the light becomes the clearest colour that looks the same on black. */
static gg_colour shine_through(const gg_glow *glow, gg_colour ground, gg_radiance light,
                               int threshold)
{
    gg_colour lit = add_to_night(glow, gg_rgb(0), light, threshold);
    int alpha = gg_max(lit.r, gg_max(lit.g, lit.b));
    if (alpha == 0)
        return ground;
    return gg_over(ground, (gg_colour){(uint8_t)(lit.r * GG_OPAQUE / alpha),
                                       (uint8_t)(lit.g * GG_OPAQUE / alpha),
                                       (uint8_t)(lit.b * GG_OPAQUE / alpha), (uint8_t)alpha});
}

static uint8_t ink_channel(float sum, float strength)
{
    return (uint8_t)gg_clamp(sum / strength + 0.5F, 0, 255);
}

static gg_colour lay_as_ink(gg_colour ground, gg_radiance light, int threshold)
{
    float strength = light.strength;
    if (strength < 1e-4F)
        return ground;
    float density = strength * sqrtf(sqrtf(strength));
    float alpha = GG_OPAQUE * density / (density + 0.55F) + (float)threshold / SUBSTEPS;
    return gg_over(ground,
                   (gg_colour){ink_channel(light.r, strength), ink_channel(light.g, strength),
                               ink_channel(light.b, strength), (uint8_t)alpha});
}

static gg_colour light_pixel(const gg_glow *glow, gg_colour ground, gg_radiance light,
                             int threshold)
{
    if (!glow->scene->is_night)
        return lay_as_ink(ground, light, threshold);
    return ground.a == GG_OPAQUE ? add_to_night(glow, ground, light, threshold)
                                 : shine_through(glow, ground, light, threshold);
}

void gg_glow_shine(gg_glow *glow, gg_rect band, gg_colour *pixels)
{
    glow->band = band;
    gg_rect clip = glow->clip = gg_rect_intersect(band, glow->scene->light.clip);
    for (int y = clip.y; y < clip.y + clip.height; y++) {
        gg_span row = {{clip.x, y}, clip.width};
        gg_halo_row(&glow->halo, row, glow->light + gg_rect_index(band, row.from));
    }
    gg_bin_draw(&glow->beams, band.y, add_core, glow);
    for (int y = clip.y; y < clip.y + clip.height; y++) {
        size_t i = gg_rect_index(band, (gg_point){clip.x, y});
        for (int x = clip.x; x < clip.x + clip.width; x++, i++)
            pixels[i] = light_pixel(glow, pixels[i], glow->light[i], dither(x, y));
    }
}
