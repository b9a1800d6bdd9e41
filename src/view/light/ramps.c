/* Makes a palette into the ramp of a lamp's light, on a dark background or on paper. */
#include "base/maths.h"
#include "view/light/tones.h"

enum { STOPS = 9 };

/* A colour's hue, turned by some degrees, at another lightness. Its chroma is cut to what a screen
 * can show, because clipping the channels would change the hue. */
static gg_colour adjust(gg_oklab hue, double degrees, double lightness, double chroma)
{
    gg_vector turn = gg_unit_vector(degrees / 360);
    gg_oklab wanted = {lightness, (hue.a * turn.x - hue.b * turn.y) * chroma,
                       (hue.a * turn.y + hue.b * turn.x) * chroma};
    for (int tries = 0; tries < 20; tries++) {
        gg_oklab got = gg_to_oklab(gg_from_oklab(wanted));
        if (fabs(got.l - wanted.l) + fabs(got.a - wanted.a) + fabs(got.b - wanted.b) < 0.02)
            break;
        wanted = (gg_oklab){lightness, wanted.a * 0.92, wanted.b * 0.92};
    }
    return gg_from_oklab(wanted);
}

/* The colour of one stop of a ramp on a dark background. As light fades, its hue turns towards the
 * blue of night: warm colours by way of red and purple, and greens by way of teal. A dark orange
 * that kept its hue would be brown. */
static gg_colour glow_at(gg_colour colour, int stop)
{
    static const double lightnesses[STOPS] = {0.11, 0.21, 0.34, 0.48, 0.63, 0.76, 0.87, 0.95, 1};
    static const double chromas[STOPS] = {0.02, 0.08, 0.13, 0.19, 0.22, 0.18, 0.13, 0.07, 0};
    const double night = 275;
    const double yellow = 115; /* the hues on either side of this turn opposite ways */
    gg_oklab original = gg_to_oklab(colour);
    double strength = gg_length_of((gg_vector){original.a, original.b});
    double vividness = gg_smoothstep(strength / fmax(original.l, 0.05), 0.02, 0.13);
    /* White has no hue of its own. It fades through the blues, and is a little lighter. */
    double hue = night + 6 - 7 * stop;
    double lightness = lightnesses[stop] + (1 - vividness) * 0.08 * gg_smoothstep(stop, 2, 4) *
                                               (1 - gg_smoothstep(stop, 5, 8));
    double chroma =
        chromas[stop] * (vividness + (1 - vividness) * gg_clamp(1.2 - stop / 5.2, 0.12, 0.9));
    if (strength > 0.02) {
        double fading = (original.l - lightness) / fmax(original.l - lightnesses[0], 0.3);
        hue = 360 * gg_turns_of((gg_vector){original.a, original.b});
        hue += hue < yellow ? 360 : 0;
        hue += (night - hue) * (fading > 0 ? gg_pow(fading, 1.5) : fading / 4);
    }
    return adjust((gg_oklab){0, 1, 0}, hue, lightness, chroma);
}

/* Builds a ramp in the hues of a list of colours. On a dark background the ramp runs from a cool
 * shadow to a white core. On paper it deepens from white, around a white flame. */
static gg_palette ramp_through(const gg_palette *hues, bool adds)
{
    static const double lightness[STOPS] = {1, 0.95, 0.88, 0.79, 0.7, 0.61, 0.52, 0.7, 1};
    static const double chroma[STOPS] = {0, 0.25, 0.55, 0.85, 1.1, 1.2, 1.15, 1, 0};
    gg_palette ramp = {.count = STOPS};
    for (int i = 0; i < STOPS; i++) {
        gg_colour hue = gg_palette_at(hues, (i - 2) / 4.0);
        ramp.stops[i] =
            adds ? glow_at(hue, i) : adjust(gg_to_oklab(hue), 0, lightness[i], chroma[i]);
    }
    return ramp;
}

gg_palette gg_light_ramp(gg_palette palette, gg_theme theme, bool adds)
{
    /* White light on paper is a cool ink, since a grey one looks like soot. */
    if (!adds && theme != GG_THEME_MONO && palette.count == 1 &&
        gg_same_colour(palette.stops[0], gg_rgb(0xFFFFFF)))
        palette.stops[0] = gg_rgb(0x6080B8);
    if (!palette.is_named)
        return ramp_through(&palette, adds);
    if (palette.kind == GG_SEQUENTIAL || palette.kind == GG_DIVERGING) {
        if (!adds)
            gg_reverse_palette(&palette);
        else if (gg_to_oklab(palette.stops[0]).l > 0.2) /* it has no darkness to fade into */
            palette = ramp_through(&palette, true);
    } else if (theme == GG_THEME_MONO) {
        gg_parse_palette("FFFFFF,EEEEEE,D4D4D4,B4B4B4,909090,686868,404040,707070,FFFFFF", false,
                         &palette);
    } else if (adds !=
               (palette.kind == GG_LIGHT_ON_DARK)) { /* it was made for the other background */
        palette = ramp_through(&(gg_palette){{gg_typical_colour(&palette)}, .count = 1}, adds);
    }
    return palette;
}
