/* Floating-point colour, for painting images. */
#ifndef GG_SCENE_RGBA_H
#define GG_SCENE_RGBA_H

#include "base/geometry.h"
#include "scene/colour.h"

#include <math.h>
#include <string.h>

/* Here a gg_rgba is sRGB from 0 to 1, with premultiplied alpha. A colour channel may exceed the
 * alpha. The excess is additive light, which brightens whatever is underneath. */
enum { GG_RED, GG_GREEN, GG_BLUE, GG_ALPHA };

static inline gg_rgba gg_rgba_of(gg_colour colour, double alpha)
{
    float weight = (float)(alpha * colour.a / GG_OPAQUE);
    return (gg_rgba){weight * (float)colour.r / 255, weight * (float)colour.g / 255,
                     weight * (float)colour.b / 255, weight};
}

static inline gg_rgba gg_rgba_over(gg_rgba under, gg_rgba top, float weight)
{
    return under + (top - under * top[GG_ALPHA]) * weight;
}

static inline gg_rgba gg_mix_rgba(gg_rgba a, gg_rgba b, float fraction)
{
    return a + (b - a) * fraction;
}

/* The dither offset to add before rounding down, so that a gentle gradient shows no banding. */
static inline float gg_dither_threshold(int x, int y)
{
    return ((float)gg_dither(x, y) + 0.5F) / 16;
}

/* Converts to 8-bit colour with straight alpha. Straight alpha cannot express additive light, so
 * such light becomes the most transparent colour that looks the same over black. */
static inline gg_colour gg_colour_of(gg_rgba shade, float threshold)
{
    gg_rgba bytes = shade * 255 + threshold;
    if (shade[GG_ALPHA] < 0.998F) {
        float alpha = shade[GG_ALPHA];
        for (int channel = GG_RED; channel <= GG_BLUE; channel++)
            alpha = shade[channel] > alpha ? shade[channel] : alpha;
        alpha = alpha < 1 ? alpha : 1;
        if (alpha * 255 + threshold < 1)
            return (gg_colour){0};
        bytes = shade * (255 / alpha) + 0.5F;
        bytes[GG_ALPHA] = alpha * 255 + threshold;
    } else {
        bytes[GG_ALPHA] = GG_OPAQUE;
    }
    typedef int32_t wholes __attribute__((vector_size(sizeof(gg_rgba))));
    typedef uint8_t octets __attribute__((vector_size(sizeof(gg_colour))));
    wholes levels = __builtin_convertvector(bytes, wholes);
    octets packed = __builtin_convertvector((levels | (levels > 255)) & (levels >= 0), octets);
    gg_colour colour;
    memcpy(&colour, &packed, sizeof colour);
    return colour;
}

/* The same for a span of pixels. Opaque ones are converted several at a time. */
static GG_INLINE void gg_pack_shades(const gg_rgba *shades, gg_span span, bool are_opaque,
                                     bool dithers, gg_colour *restrict colours)
{
    enum { GROUP = 8, CHANNELS = GROUP * sizeof(gg_colour) }; /* two periods of the dither */
    float thresholds[CHANNELS];
    for (int i = 0; i < GROUP; i++) {
        float threshold = dithers ? gg_dither_threshold(span.from.x + i, span.from.y) : 0.5F;
        memcpy(&thresholds[(size_t)i * 4], &(gg_rgba){threshold, threshold, threshold, 255},
               sizeof(gg_rgba));
    }
    int done = 0;
    for (; are_opaque && done + GROUP <= span.count; done += GROUP) {
        const float *channels = (const float *)(shades + done);
        uint8_t *bytes = (uint8_t *)(colours + done);
#pragma GCC unroll 1
        for (int i = 0; i < CHANNELS; i++)
            bytes[i] = (uint8_t)gg_max(gg_min((int)(channels[i] * 255 + thresholds[i]), 255), 0);
    }
    for (; done < span.count; done++)
        colours[done] = gg_colour_of(shades[done], thresholds[(size_t)done % GROUP * 4]);
}

#endif
