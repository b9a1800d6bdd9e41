#include "scene/colour.h"

#include "base/maths.h"

#include <math.h>

double gg_to_linear(double encoded)
{
    return encoded <= 0.04045 ? encoded / 12.92 : gg_pow((encoded + 0.055) / 1.055, 2.4);
}

double gg_from_linear(double linear)
{
    return linear <= 0.0031308 ? 12.92 * linear : 1.055 * gg_pow(linear, 1 / 2.4) - 0.055;
}

/* The matrices are Björn Ottosson's, in the public domain. */
gg_oklab gg_to_oklab(gg_colour colour)
{
    double r = gg_to_linear(colour.r / 255.0);
    double g = gg_to_linear(colour.g / 255.0);
    double b = gg_to_linear(colour.b / 255.0);
    double l = gg_pow(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b, 1.0 / 3);
    double m = gg_pow(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b, 1.0 / 3);
    double s = gg_pow(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b, 1.0 / 3);
    return (gg_oklab){0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
                      1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
                      0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s};
}

static double cube(double value)
{
    return value * value * value;
}

/* Red, green and blue in sRGB, from 0 to 1. */
static void encode(gg_oklab colour, double channels[3])
{
    double l = cube(colour.l + 0.3963377774 * colour.a + 0.2158037573 * colour.b);
    double m = cube(colour.l - 0.1055613458 * colour.a - 0.0638541728 * colour.b);
    double s = cube(colour.l - 0.0894841775 * colour.a - 1.2914855480 * colour.b);
    const double linear[] = {4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
                             -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
                             -0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s};
    for (int i = 0; i < 3; i++)
        channels[i] = gg_from_linear(gg_clamp(linear[i], 0, 1));
}

gg_colour gg_from_oklab(gg_oklab colour)
{
    double channels[3];
    encode(colour, channels);
    return (gg_colour){(uint8_t)lround(channels[0] * 255), (uint8_t)lround(channels[1] * 255),
                       (uint8_t)lround(channels[2] * 255), GG_OPAQUE};
}

double gg_delta_e(gg_colour a, gg_colour b)
{
    gg_oklab p = gg_to_oklab(a);
    gg_oklab q = gg_to_oklab(b);
    return sqrt((p.l - q.l) * (p.l - q.l) + (p.a - q.a) * (p.a - q.a) + (p.b - q.b) * (p.b - q.b));
}

bool gg_is_dark(gg_colour colour)
{
    return gg_to_oklab(colour).l < 0.62;
}

static gg_oklab mix_in_oklab(gg_colour a, gg_colour b, double fraction)
{
    /* A fully transparent end has no meaningful colour, so it borrows the colour of the other end,
     * and only the alpha fades. */
    gg_oklab p = gg_to_oklab(a.a ? a : b);
    gg_oklab q = gg_to_oklab(b.a ? b : a);
    return (gg_oklab){p.l + (q.l - p.l) * fraction, p.a + (q.a - p.a) * fraction,
                      p.b + (q.b - p.b) * fraction};
}

gg_colour gg_mix(gg_colour a, gg_colour b, double fraction)
{
    gg_colour mixed = gg_from_oklab(mix_in_oklab(a, b, fraction));
    mixed.a = (uint8_t)lround(a.a + (b.a - a.a) * fraction);
    return mixed;
}

gg_rgba gg_mix_finely(gg_colour a, gg_colour b, double fraction)
{
    double channels[3];
    encode(mix_in_oklab(a, b, fraction), channels);
    return (gg_rgba){(float)channels[0], (float)channels[1], (float)channels[2], 1} *
           (float)((a.a + (b.a - a.a) * fraction) / GG_OPAQUE);
}

/* With the glare that WCAG adds to every colour. */
static double luminance_of(gg_colour colour)
{
    return 0.05 + 0.2126 * gg_to_linear(colour.r / 255.0) +
           0.7152 * gg_to_linear(colour.g / 255.0) + 0.0722 * gg_to_linear(colour.b / 255.0);
}

double gg_contrast_ratio(gg_colour a, gg_colour b)
{
    double first = luminance_of(a);
    double second = luminance_of(b);
    return fmax(first, second) / fmin(first, second);
}

gg_colour gg_readable_on(gg_colour colour)
{
    const double white = 1.05;
    return gg_rgb(white / luminance_of(colour) >= GG_READABLE_RATIO ? 0xFFFFFF : 0);
}
