#include "raster/glow.h"

#include "base/maths.h"
#include "raster/halo.h"
#include "raster/segment.h"

#include <pthread.h>
#include <string.h>

/* The tone-mapping table is indexed by the square root of the light. This gives more entries to
 * dark tones, where steps are easiest to see. */
enum { TONES = 8192, BRIGHTEST_ROOT = 6, SUBSTEPS = 16 };

static const float core_peak = 4.6F;

/* The brightest light spills into every channel, so cores burn towards white. */
static const float spill_share = 0.05F;

struct gg_glow {
    bool is_additive, is_transient;
    gg_halo halo;
    gg_rgba inks[GG_MAX_INKS];
};

/* Tables for tone mapping. They are shared by every layer, and filled in once. */
static struct {
    float linear[256];
    uint16_t tones[TONES]; /* sRGB, in 16ths of a step */
} curve;

static void fill_curve(void)
{
    /* The tone curve is x / (1 + x). `linear` holds its inverse, which converts a pixel under the
     * layer to light. A pixel that gets no more light then maps back to its own colour. */
    for (int i = 0; i < 256; i++) {
        double linear = gg_to_linear(i / 255.0);
        curve.linear[i] = (float)(linear / (1.0001 - linear));
    }
    for (int i = 0; i < TONES; i++) {
        double root = (i + 0.5) * BRIGHTEST_ROOT / TONES;
        double tone_map = gg_from_linear(root * root / (1 + root * root));
        curve.tones[i] = (uint16_t)(tone_map * 255 * SUBSTEPS + 0.5);
    }
}

/* Additive light (`is_additive`) is summed in linear light. Otherwise the sRGB values are mixed
 * directly, and the result is blended like ink. */
static float channel_light(const gg_glow *glow, uint8_t channel)
{
    return glow->is_additive ? (float)gg_to_linear(channel / 255.0) : (float)channel;
}

gg_status gg_glow_new(const gg_layer *layer, gg_pool *pool, const gg_glow **made)
{
    gg_glow *glow = NULL;
    GG_TRY(GG_ALLOCATE(pool, glow, 1));
    *made = glow;
    glow->is_additive = layer->glow.is_additive;
    glow->is_transient = layer->scene->is_transient;
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_curve);
    for (int i = 0; i < layer->inks->count; i++) {
        gg_colour ink = layer->inks->colours[i];
        gg_rgba full = {channel_light(glow, ink.r), channel_light(glow, ink.g),
                        channel_light(glow, ink.b), 1};
        gg_add_radiance(&glow->inks[i], full, (float)ink.a / GG_OPAQUE);
    }
    return gg_halo_make(&glow->halo, layer, glow->inks, pool);
}

size_t gg_glow_scratch_size(const gg_glow *glow, gg_rect band)
{
    return (size_t)(gg_rect_area(band) + glow->halo.width) * sizeof(gg_rgba);
}

/* Adds the sharp core of one beam, GG_LANES pixels at a time. The weights are computed in a
 * separate loop, so that the compiler can vectorise it. */
GG_WIDE_VECTORS static void add_core(const gg_glow *glow, const gg_mark *beam, gg_rect band,
                                     gg_rgba *band_light)
{
    gg_rgba colour = glow->inks[beam->ink];
    gg_rect box = gg_rect_intersect(gg_mark_bounds(beam), band);
    gg_mark beam_copy = *beam;
    float reach = beam->size * GG_BEAM_REACH;
    float sharpness = 3 / (beam->size * beam->size);
    gg_segment line = gg_segment_of(beam, reach);
    for (int y = box.y; y < box.y + box.height; y++) {
        gg_span span = gg_segment_span(&line, box, y);
        gg_rgba *light = band_light + gg_rect_index(band, span.from);
        for (int done = 0; done < span.count; done += GG_LANES) {
            float weights[GG_LANES];
            for (int i = 0; i < GG_LANES; i++) {
                float along = 0;
                float squared =
                    gg_segment_distance_squared(&line, span.from.x + done + i, y, &along);
                float falloff = (1 - squared / (reach * reach)) / (1 + squared * sharpness);
                falloff = gg_unit_clamp(falloff);
                weights[i] = core_peak * falloff * falloff * gg_beam_power(&beam_copy, along);
            }
            for (int i = 0; i < gg_min(GG_LANES, span.count - done); i++)
                gg_add_radiance(&light[done + i], colour, weights[i]);
        }
    }
}

static inline int32_t tone_index(float light)
{
    float index = sqrtf(gg_clamp_to(light, INFINITY)) * ((float)TONES / BRIGHTEST_ROOT);
    return (int32_t)gg_clamp_to(index, TONES - 1);
}

static uint8_t tone_map(float light, int threshold)
{
    return (uint8_t)((curve.tones[tone_index(light)] + threshold) / SUBSTEPS);
}

static gg_colour add_over_opaque(gg_colour under, gg_rgba light, int threshold)
{
    float spill = light[GG_STRENGTH] * light[GG_STRENGTH] * spill_share;
    return (gg_colour){tone_map(curve.linear[under.r] + light[0] + spill, threshold),
                       tone_map(curve.linear[under.g] + light[1] + spill, threshold),
                       tone_map(curve.linear[under.b] + light[2] + spill, threshold), under.a};
}

/* Adds light to a pixel that is not opaque. The light becomes the most transparent colour that
 * would look the same over black, and that colour is blended over the pixel. */
static gg_colour add_over_translucent(gg_colour under, gg_rgba light, int threshold)
{
    gg_colour lit = add_over_opaque(gg_rgb(0), light, threshold);
    int alpha = gg_max(lit.r, gg_max(lit.g, lit.b));
    if (alpha == 0)
        return under;
    return gg_over(under, (gg_colour){(uint8_t)(lit.r * GG_OPAQUE / alpha),
                                      (uint8_t)(lit.g * GG_OPAQUE / alpha),
                                      (uint8_t)(lit.b * GG_OPAQUE / alpha), (uint8_t)alpha});
}

static uint8_t ink_channel(float sum, float strength)
{
    return (uint8_t)gg_clamp(sum / strength + 0.5F, 0, 255);
}

static gg_colour blend_as_ink(gg_colour under, gg_rgba light, int threshold)
{
    float strength = light[GG_STRENGTH];
    if (strength < 1e-4F)
        return under;
    float density = strength * sqrtf(sqrtf(strength));
    float alpha = GG_OPAQUE * density / (density + 0.55F) + (float)threshold / SUBSTEPS;
    return gg_over(under,
                   (gg_colour){ink_channel(light[0], strength), ink_channel(light[1], strength),
                               ink_channel(light[2], strength), (uint8_t)alpha});
}

static gg_colour light_pixel(const gg_glow *glow, gg_colour under, gg_rgba light, int threshold)
{
    if (!glow->is_additive)
        return blend_as_ink(under, light, threshold);
    return under.a == GG_OPAQUE ? add_over_opaque(under, light, threshold)
                                : add_over_translucent(under, light, threshold);
}

/* Does the same as add_over_opaque, for a whole row. The square roots are taken in a separate loop,
 * so that the compiler can vectorise them. */
GG_WIDE_VECTORS static void add_over_opaque_row(const gg_rgba *light, gg_colour *pixels, int count,
                                                const int thresholds[4])
{
    enum { CHUNK = 64 };
    for (int done = 0; done < count; done += CHUNK, light += CHUNK, pixels += CHUNK) {
        int width = gg_min(CHUNK, count - done);
        float sums[4 * CHUNK];
        int32_t indices[4 * CHUNK];
        for (int i = 0; i < width; i++) {
            gg_rgba under = {curve.linear[pixels[i].r], curve.linear[pixels[i].g],
                             curve.linear[pixels[i].b], 0};
            gg_rgba sum =
                under + light[i] + light[i][GG_STRENGTH] * light[i][GG_STRENGTH] * spill_share;
            memcpy(&sums[4 * (size_t)i], &sum, sizeof sum);
        }
        for (int i = 0; i < 4 * width; i++)
            indices[i] = tone_index(sums[i]);
        for (int i = 0; i < width; i++) {
            const int32_t *rgb = &indices[4 * (size_t)i];
            unsigned threshold = (unsigned)thresholds[i & 3];
            pixels[i] =
                (gg_colour){(uint8_t)((curve.tones[rgb[0]] + threshold) / SUBSTEPS),
                            (uint8_t)((curve.tones[rgb[1]] + threshold) / SUBSTEPS),
                            (uint8_t)((curve.tones[rgb[2]] + threshold) / SUBSTEPS), GG_OPAQUE};
        }
    }
}

static bool is_opaque(const gg_colour *pixels, int count)
{
    uint8_t alpha = GG_OPAQUE;
    for (int i = 0; i < count; i++)
        alpha &= pixels[i].a;
    return alpha == GG_OPAQUE;
}

static void light_row(const gg_glow *glow, gg_span row, const gg_rgba *light, gg_colour *pixels)
{
    int thresholds[4];
    for (int i = 0; i < 4; i++)
        thresholds[i] = glow->is_transient ? SUBSTEPS / 2 : gg_dither(row.from.x + i, row.from.y);
    if (glow->is_additive && is_opaque(pixels, row.count))
        add_over_opaque_row(light, pixels, row.count, thresholds);
    else
        for (int x = 0; x < row.count; x++)
            pixels[x] = light_pixel(glow, pixels[x], light[x], thresholds[x & 3]);
}

void gg_draw_glow(const gg_glow *glow, gg_bin beams, gg_rect band, gg_colour *pixels, size_t stride,
                  void *scratch)
{
    gg_rgba *strip = scratch;
    gg_rgba *light = strip + glow->halo.width;
    for (int y = band.y; y < band.y + band.height; y++) {
        gg_span row = {{band.x, y}, band.width};
        gg_halo_row(&glow->halo, row, strip, light + gg_rect_index(band, row.from));
    }
    for (size_t i = 0; i < beams.count; i++)
        add_core(glow, beams.marks[i], band, light);
    for (int y = 0; y < band.height; y++)
        light_row(glow, (gg_span){{band.x, band.y + y}, band.width},
                  light + (size_t)y * (size_t)band.width, pixels + (size_t)y * stride);
}
