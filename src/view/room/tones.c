#include "view/room/tones.h"

#include "base/maths.h"

#include <stdlib.h>

enum { AMBER, ICE, ORCHID, JADE, DAWN, ROSE, IRIS, LAGOON, RAMPS, STOPS = 9, POINTS = 7 };

/* Ramps for a dark background. The hue shifts along each ramp, so that neighbouring shafts of light
 * are easy to tell apart. */
static const char *const dark_ramps[RAMPS] = {
    [AMBER] = "05040C,1E0B33,5E1240,AA2431,E85A1E,FB9A2C,FFD06A,FFF0BE,FFFFFF",
    [ICE] = "03040C,0E1038,122878,0F56B8,0C94DE,34CCF0,92F0F4,DCFFF8,FFFFFF",
    [ORCHID] = "05040E,120C3E,401284,8C16A4,DA2896,FF6088,FFA690,FFE4C4,FFFFFF",
    [JADE] = "03050E,08163A,06405A,047468,14A862,62D450,C4F070,F6FCC0,FFFFFF",
    [DAWN] = "03050E,08163C,1A2C80,5E3CA8,BC4C9C,F87C6C,FFBE5C,FFEEA8,FFFFFF",
    [ROSE] = "04050E,121034,4C0E48,9A0E44,E0203C,FF6448,FFAE7C,FFE6C4,FFFFFF",
    [IRIS] = "03040E,08123C,162288,4430D0,8C48F4,D274FF,FFAEF0,FFE6F4,FFFFFF",
    [LAGOON] = "04040E,180C3C,1C2478,0C58A0,0098B0,20D0B0,90F4B8,E4FFDC,FFFFFF",
};

/* Ramps for a pale background. Brighter light gets a deeper colour, except that the flame itself is
 * white. */
static const char *const paper_ramps[] = {
    "FFFFFF,FFF0C8,FFD480,FFAA48,F87830,E4482C,C82834,F88830,FFFFFF",
    "FFFFFF,DCF4FC,A4DEF6,62BEEE,3094E0,2068CC,2444B0,4C9CF0,FFFFFF",
    "FFFFFF,FDE4EE,FAB8D8,F486C4,E454B4,BC34AC,8C24A0,E060D0,FFFFFF",
};

static gg_colour adjust(gg_colour colour, double lightness, double chroma)
{
    gg_oklab own = gg_to_oklab(colour);
    return gg_from_oklab((gg_oklab){lightness, own.a * chroma, own.b * chroma});
}

/* Builds a ramp in the hues of a list of colours. On a dark background the ramp runs from a cool
 * shadow to a white core. On paper it darkens from white. */
static gg_palette ramp_through(const gg_palette *hues, bool adds)
{
    static const double lightness[STOPS] = {0.11, 0.22, 0.35, 0.49, 0.63, 0.76, 0.87, 0.95, 1};
    static const double chroma[STOPS] = {0.1, 0.35, 0.6, 0.85, 1, 0.85, 0.5, 0.2, 0};
    gg_palette ramp = {.count = STOPS};
    for (int i = 0; i < STOPS; i++) {
        int stop = adds ? i : STOPS - 1 - i;
        gg_colour hue = gg_mix(gg_palette_at(hues, (i - 2) / 4.0), gg_rgb(0x2020C0),
                               adds && i < 3 ? 0.6 - 0.2 * i : 0);
        ramp.stops[i] = adjust(hue, adds ? lightness[stop] : 1 - 0.1 * i, chroma[stop]);
    }
    return ramp;
}

/* Chooses the ramps when the user gave no colours. A room that the user drew gets the first scheme,
 * which starts with candlelight amber. A random room's seed picks its scheme. */
static void choose_default_ramps(gg_tones *tones, const gg_panel *panel)
{
    /* No scheme has two complementary colours, because they would mix to grey. */
    static const uint8_t schemes[][3] = {
        {AMBER, ICE, ORCHID}, {LAGOON, ORCHID, ICE}, {ROSE, ICE, IRIS},   {IRIS, AMBER, ICE},
        {ICE, ROSE, IRIS},    {DAWN, LAGOON, ROSE},  {JADE, IRIS, ICE},   {AMBER, IRIS, ROSE},
        {ORCHID, ICE, AMBER}, {ICE, ORCHID, JADE},   {DAWN, ICE, ORCHID},
    };
    size_t scheme = panel->look.has_own_colours ? panel->result->seed % GG_COUNT(schemes) : 0;
    tones->colours = gg_min(tones->colours, panel->theme == GG_THEME_MONO ? 1
                                            : tones->colours == 3         ? 3
                                                                          : 2);
    for (int i = 0; i < tones->colours; i++)
        gg_parse_palette(panel->theme == GG_THEME_MONO
                             ? "FFFFFF,EEEEEE,D4D4D4,B4B4B4,909090,686868,404040,707070,FFFFFF"
                         : tones->adds ? dark_ramps[schemes[scheme][i]]
                                       : paper_ramps[(scheme + (size_t)i) % GG_COUNT(paper_ramps)],
                         &tones->ramps[i]);
}

void gg_choose_ramps(gg_tones *tones, gg_panel *panel, int lamps)
{
    gg_colour *background = &panel->inks.colours[GG_BACKGROUND];
    bool is_dark = panel->theme == GG_THEME_DARK;
    if (is_dark && !panel->style->background.is_set)
        *background = gg_rgb(0x04040C);
    tones->adds = background->a == GG_OPAQUE ? gg_is_dark(*background) : is_dark;
    tones->colours = gg_min(lamps, GG_MAX_LAMP_COLOURS);
    gg_palette palette = panel->style->palette;
    if (panel->paint['C'] != GG_UNSET)
        palette = (gg_palette){{panel->inks.colours[panel->paint['C']]}, .count = 1};
    if (palette.count == 0) {
        choose_default_ramps(tones, panel);
    } else if (palette.is_named) {
        tones->colours = 1;
        tones->ramps[0] = palette;
        for (int i = 0; i < palette.count && !tones->adds; i++)
            tones->ramps[0].stops[i] = palette.stops[palette.count - 1 - i];
    } else if (palette.count > lamps) {
        tones->colours = 1;
        tones->ramps[0] = ramp_through(&palette, tones->adds);
    } else {
        tones->colours = gg_min(tones->colours, palette.count);
        for (int i = 0; i < tones->colours; i++)
            tones->ramps[i] =
                ramp_through(&(gg_palette){{palette.stops[i]}, .count = 1}, tones->adds);
    }
}

static int compare_floats(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

/* A control point of the tone curve. `octave` is log2 of the amount of light. */
typedef struct tone_point {
    double octave, tone;
} tone_point;

/* Fits the tone curve to the sorted samples in `lit`, as histogram equalisation does. Fixed
 * percentiles of the lit area map to fixed tones, so that both bright and dim parts keep their
 * contrast. The slope of each segment is clamped, so that an evenly lit room still looks even. */
static void fit_tone_curve(const float *lit, size_t count, tone_point curve[POINTS])
{
    static const double ranks[POINTS] = {0, 0.15, 0.5, 0.85, 0.97, 0.997, 1};
    static const double usual[POINTS] = {0, 0.085, 0.22, 0.47, 0.66, 0.86, 1};
    enum { ANCHOR = 3 };
    for (int i = 0; i < POINTS; i++)
        curve[i] = (tone_point){gg_log2(lit[(size_t)(ranks[i] * (double)(count - 1))]), usual[i]};
    for (int i = ANCHOR + 1; i < POINTS; i++) {
        double rise = curve[i].tone - curve[i - 1].tone;
        double gap = i + 1 < POINTS ? curve[i].octave - curve[i - 1].octave : 0;
        curve[i].octave =
            curve[i - 1].octave + gg_clamp(gap, rise / (i + 1 < POINTS ? 0.32 : 0.09), rise / 0.07);
    }
    for (int i = ANCHOR; i-- > 0;) {
        double rise = curve[i + 1].tone - curve[i].tone;
        double gap = i > 0 ? curve[i + 1].octave - curve[i].octave : 0;
        curve[i].octave =
            curve[i + 1].octave - gg_clamp(gap, rise / (i > 0 ? 0.25 : 0.09), rise / 0.085);
    }
}

/* Evaluates the tone curve, which is piecewise linear with its corners rounded. */
static double tone_at(const tone_point curve[POINTS], double octave)
{
    double tone = 0;
    for (int i = 1; i < POINTS; i++) {
        double from = octave - curve[i - 1].octave;
        double to = octave - curve[i].octave;
        double share = 0.5 + (sqrt(from * from + 0.2) - sqrt(to * to + 0.2)) / (from - to) / 2;
        tone += (curve[i].tone - curve[i - 1].tone) * share;
    }
    return tone;
}

void gg_expose(gg_tones *tones, float *samples, size_t count, double stops, gg_colour background)
{
    qsort(samples, count, sizeof *samples, compare_floats);
    size_t dark = 0;
    while (dark < count && samples[dark] <= samples[count - 1] * 1e-6F)
        dark++;
    tone_point curve[POINTS];
    fit_tone_curve(dark < count ? samples + dark : (const float[]){1},
                   dark < count ? count - dark : 1, curve);
    double least = curve[0].octave - 4;
    /* The more of the room is dark, the more the lit part is brightened, by up to 0.9 stops. */
    tones->gain = (float)gg_exp2(stops + 0.9 * (double)dark / (double)count - least);
    gg_rgba ground = gg_rgba_of(background, 1);
    for (int step = 0; step < GG_TONE_STEPS; step++) {
        double within = (double)(step & ((1 << GG_OCTAVE_BITS) - 1)) / (1 << GG_OCTAVE_BITS);
        double light = (1 + within) * (1 << (step >> GG_OCTAVE_BITS)) - 1;
        tones->tones[step] = step ? (float)tone_at(curve, least + gg_log2(light)) : 0;
    }
    for (int colour = 0; colour < tones->colours; colour++) {
        /* The ramp is sampled at this many intervals and interpolated between them. The error is
         * too small to show in a colour. */
        enum { KNOTS = 64 };
        gg_rgba knots[KNOTS + 2] = {0};
        for (int i = 0; i <= KNOTS; i++) {
            double tone = (double)i / KNOTS;
            gg_rgba light = gg_rgba_of(gg_palette_at(&tones->ramps[colour], tone), 1);
            if (tones->adds)
                light[GG_ALPHA] *= (float)gg_smoothstep(tone, 0, 0.5);
            knots[i] = gg_rgba_over(ground, light,
                                    (float)gg_smoothstep(tone, 0, tones->adds ? 0.08 : 0.25));
        }
        for (int step = 0; step < GG_TONE_STEPS; step++) {
            float at = tones->tones[step] * KNOTS;
            tones->shades[colour][step] =
                gg_mix_rgba(knots[(int)at], knots[(int)at + 1], at - (float)(int)at);
        }
    }
}
