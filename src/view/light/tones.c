#include "view/light/tones.h"

#include "base/maths.h"

#include <stdlib.h>

enum { POINTS = 7 };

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

/* The same for beams, which leave most of the room dark. Shares of the area would then make the
 * faintest ghost look bright, so each sample counts by the root of its light. */
static void fit_curve_to_beams(const float *lit, size_t count, tone_point curve[POINTS])
{
    static const double ranks[POINTS] = {0, 0.1, 0.35, 0.65, 0.88, 0.98, 1};
    static const double usual[POINTS] = {0, 0.13, 0.33, 0.53, 0.71, 0.87, 1};
    enum { ANCHOR = 3 };
    double total = 0;
    for (size_t i = 0; i < count; i++)
        total += sqrtf(lit[i]);
    double sum = 0;
    double octaves[POINTS];
    for (size_t i = 0, point = 0; point < POINTS; point++) {
        for (; i + 1 < count && sum < ranks[point] * total; i++)
            sum += sqrtf(lit[i]);
        octaves[point] = gg_log2(lit[i]);
    }
    curve[ANCHOR] = (tone_point){octaves[ANCHOR], usual[ANCHOR]};
    for (int step = -1; step <= 1; step += 2) {
        for (int i = ANCHOR + step; i >= 0 && i < POINTS; i += step) {
            bool is_end = i == 0 || i == POINTS - 1;
            double rise = fabs(usual[i] - usual[i - step]);
            double gap =
                is_end ? rise / 0.06
                       : gg_clamp(fabs(octaves[i] - octaves[i - step]), rise / 0.22, rise / 0.09);
            curve[i] = (tone_point){curve[i - step].octave + step * gap, usual[i]};
        }
    }
}

/* On a dark background a hue brightens, and then pales towards white. On paper it is an ink that
 * gets denser. Faint light keeps the lamp's own shadow colour. */
static gg_vivid vivid_at(double tone, bool adds, gg_rgba ground)
{
    double cover = gg_smoothstep(tone, -0.1, adds ? 0.6 : 0.5);
    float white = adds ? 0.85F * (float)gg_smoothstep(tone, 0.6, 1.05) : 0.04F;
    gg_rgba base = gg_mix_rgba(ground, (gg_rgba){white, white, white, 1}, (float)cover);
    return (gg_vivid){base, (float)cover * (adds ? 1.05F - white : 0.92F),
                      (float)gg_smoothstep(tone, 0.02, adds ? 0.4 : 0.2),
                      adds ? 0.55F * (float)(1 - gg_smoothstep(tone, 0.25, 0.62)) : 0};
}

/* Evaluates the fitted curve, which is piecewise linear with its corners rounded. */
static double curve_at(const tone_point curve[POINTS], double octave)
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

/* The darkest tones follow a power of the light, and not its logarithm. A logarithm would fall to
 * black at some level, and a faint beam would then show only in patches, where others cross it. */
static double tone_at(const tone_point curve[POINTS], double octave)
{
    const double power = 0.8;
    if (octave >= curve[1].octave)
        return curve_at(curve, octave);
    return curve_at(curve, curve[1].octave) * gg_exp2(power * (octave - curve[1].octave));
}

void gg_expose(gg_tones *tones, float *samples, size_t count, double stops, gg_colour background)
{
    qsort(samples, count, sizeof *samples, compare_floats);
    size_t dark = 0;
    while (dark < count && samples[dark] <= samples[count - 1] * 1e-6F)
        dark++;
    tone_point curve[POINTS];
    (tones->has_beams ? fit_curve_to_beams : fit_tone_curve)(
        dark < count ? samples + dark : (const float[]){1}, dark < count ? count - dark : 1, curve);
    double least = curve[0].octave - 4;
    /* The more of the room is dark, the more the lit part is brightened, by up to 0.9 stops. */
    stops += tones->has_beams ? 0 : 0.9 * (double)dark / (double)count;
    tones->gain = (float)gg_exp2(stops - least);
    gg_rgba ground = gg_rgba_of(background, 1);
    for (int step = 0; step < GG_TONE_STEPS; step++) {
        double within = (double)(step & ((1 << GG_OCTAVE_BITS) - 1)) / (1 << GG_OCTAVE_BITS);
        double light = (1 + within) * (1 << (step >> GG_OCTAVE_BITS)) - 1;
        tones->tones[step] = step ? (float)tone_at(curve, least + gg_log2(light)) : 0;
        /* On paper the top of a ramp is white again, which would hollow out a narrow beam. */
        if (tones->has_beams && !tones->adds)
            tones->tones[step] *= 0.8F;
        if (tones->has_tints)
            tones->vivid[step] = vivid_at(tones->tones[step], tones->adds, ground);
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
                                    (float)gg_smoothstep(tone, 0, tones->adds ? 0.04 : 0.25));
        }
        for (int step = 0; step < GG_TONE_STEPS; step++) {
            float at = tones->tones[step] * KNOTS;
            tones->shades[colour][step] =
                gg_mix_rgba(knots[(int)at], knots[(int)at + 1], at - (float)(int)at);
        }
    }
}
