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

/* The square of the distance in sRGB, alpha aside. */
static inline int gg_colour_distance(gg_colour a, gg_colour b)
{
    return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}

/* `part` parts of `b` in `whole`, channel by channel. */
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

/* An ordered dither hides the steps in slow gradients, and still compresses well. 0 to 15. */
static inline int gg_dither(int x, int y)
{
    static const uint8_t bayer[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return bayer[y & 3][x & 3];
}

/* Takes #rgb, #rrggbb or #rrggbbaa (the # optional), a basic CSS name, or "none", up to a comma. */
bool gg_take_colour(const char **text, gg_colour *colour);

/* The sRGB curve, both ways, from 0 to 1. */
double gg_to_linear(double encoded);
double gg_from_linear(double linear);

gg_oklab gg_to_oklab(gg_colour colour);
gg_colour gg_from_oklab(gg_oklab colour);

/* How different two colours look: 1 from black to white. */
double gg_contrast(gg_colour a, gg_colour b);

bool gg_is_dark(gg_colour colour);

/* What a clear picture most likely lies on. */
static inline gg_colour gg_likely_ground(bool is_dark)
{
    return gg_rgb(is_dark ? 0x000000 : 0xFFFFFF);
}

/* As the Web Content Accessibility Guidelines measure it, and the least that they ask of text. */
double gg_contrast_ratio(gg_colour a, gg_colour b);
#define GG_READABLE_RATIO 4.5

/* White if that can be read on it, and otherwise black, which then can. */
gg_colour gg_readable_on(gg_colour colour);

/* The colour a fraction of the way from a to b, through Oklab. */
gg_colour gg_mix(gg_colour a, gg_colour b, double fraction);

#endif
