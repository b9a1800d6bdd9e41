/* Colours: sRGB with straight alpha, linear light, and Oklab. */
#ifndef GG_SCENE_COLOUR_H
#define GG_SCENE_COLOUR_H

#include "base/common.h"

typedef struct gg_colour {
    uint8_t r, g, b, a;
} gg_colour;

typedef struct gg_oklab {
    double l, a, b;
} gg_oklab;

/* A colour as four floats. It is a SIMD vector, so they are added or multiplied in one instruction
 * where the processor has one. */
typedef float gg_rgba __attribute__((vector_size(4 * sizeof(float))));

enum { GG_OPAQUE = 255 };

/* From 0xRRGGBB. */
static inline gg_colour gg_rgb(uint32_t hex)
{
    return (gg_colour){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, GG_OPAQUE};
}

static inline bool gg_same_colour(gg_colour a, gg_colour b)
{
    return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a;
}

/* The squared distance between two colours in sRGB, ignoring alpha. */
static inline int gg_colour_distance(gg_colour a, gg_colour b)
{
    return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}

/* Interpolates each channel from `a` to `b` by the fraction `part / whole`. */
static inline gg_colour gg_blend(gg_colour a, gg_colour b, int part, int whole)
{
    int rest = whole - part;
    return (gg_colour){(uint8_t)((a.r * rest + b.r * part + whole / 2) / whole),
                       (uint8_t)((a.g * rest + b.g * part + whole / 2) / whole),
                       (uint8_t)((a.b * rest + b.b * part + whole / 2) / whole),
                       (uint8_t)((a.a * rest + b.a * part + whole / 2) / whole)};
}

/* Lays `top` over `under`. A clear pixel adds none of its colour, so edges get no dark fringe. */
static inline gg_colour gg_over(gg_colour under, gg_colour top)
{
    if (under.a == GG_OPAQUE) {
        gg_colour mixed = gg_blend(under, top, top.a, GG_OPAQUE);
        mixed.a = GG_OPAQUE;
        return mixed;
    }
    int alpha = top.a * GG_OPAQUE + under.a * (GG_OPAQUE - top.a);
    gg_colour mixed = alpha ? gg_blend(under, top, top.a * GG_OPAQUE, alpha) : under;
    mixed.a = (uint8_t)((alpha + GG_OPAQUE / 2) / GG_OPAQUE);
    return mixed;
}

/* The threshold of a pixel in a 4×4 Bayer matrix, from 0 to 15. An ordered dither hides the banding
 * in slow gradients, and still compresses well. */
static inline int gg_dither(int x, int y)
{
    static const uint8_t bayer[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return bayer[y & 3][x & 3];
}

/* The sRGB transfer function and its inverse, for values from 0 to 1. */
double gg_to_linear(double encoded);
double gg_from_linear(double linear);

gg_oklab gg_to_oklab(gg_colour colour);
gg_colour gg_from_oklab(gg_oklab colour);

/* How different two colours look, as their distance in Oklab. Black to white is 1. */
double gg_delta_e(gg_colour a, gg_colour b);

bool gg_is_dark(gg_colour colour);

/* The colour of the page that a transparent picture is most likely shown on. */
static inline gg_colour gg_likely_ground(bool is_dark)
{
    return gg_rgb(is_dark ? 0x000000 : 0xFFFFFF);
}

/* The contrast ratio of the Web Content Accessibility Guidelines (WCAG). GG_READABLE_RATIO is the
 * minimum that they require for text. */
double gg_contrast_ratio(gg_colour a, gg_colour b);
#define GG_READABLE_RATIO 4.5

/* The colour for text on a background of `colour`: white if white is readable there, and otherwise
 * black. At least one of the two is always readable. */
gg_colour gg_readable_on(gg_colour colour);

/* The colour a fraction of the way from a to b, through Oklab. */
gg_colour gg_mix(gg_colour a, gg_colour b, double fraction);

/* The same without rounding: sRGB from 0 to 1, with premultiplied alpha. */
gg_rgba gg_mix_finely(gg_colour a, gg_colour b, double fraction);

#endif
