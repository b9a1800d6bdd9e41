#include "view/light/tones.h"

#include "base/maths.h"

#include <stdlib.h>

enum { POINTS = GG_TONE_POINTS, ANCHOR = 3 };

/* A radix sort, by each byte in turn. Floats that are not negative are in the order of their bits.
 */
static void sort_samples(float *samples, float *spare, size_t count)
{
    for (int shift = 0; shift < 32; shift += 8) {
        const float *from = shift % 16 ? spare : samples;
        float *to = shift % 16 ? samples : spare;
        size_t starts[257] = {0};
        for (int pass = 0; pass < 2; pass++) {
            for (size_t i = 0; i < count; i++) {
                uint32_t bits = 0;
                memcpy(&bits, &from[i], sizeof bits);
                size_t place = starts[(bits >> shift & 0xFF) + !pass]++;
                if (pass)
                    to[place] = from[i];
            }
            for (int byte = 0; byte < 256; byte++)
                starts[byte + 1] += starts[byte];
        }
    }
}

static double between(const double ends[2], double focus)
{
    return ends[0] + (ends[1] - ends[0]) * focus;
}

/* Fits the curve to the sorted samples in `lit`, as histogram equalisation does. Fixed shares of
 * the lit area map to fixed tones, so that both bright and dim parts keep their contrast. The slope
 * of each piece is clamped, so that an evenly lit room still looks even.
 *
 * Beams leave most of the room dark, and shares of the area would make their faintest ghost look
 * bright. So as the light is more focused, each sample counts more by the root of its light. */
static void fit_curve(const float *lit, size_t count, gg_exposure *exposure)
{
    /* Each pair is for a focus of 0 and of 1. The slopes are in tones for each octave. */
    static const struct {
        double rank[2], tone[2], steepest[2], gentlest[2];
    } points[POINTS] = {{{0, 0}, {0, 0}, {0.09, 0.06}, {0.09, 0.06}},
                        {{0.15, 0.1}, {0.085, 0.13}, {0.25, 0.22}, {0.085, 0.09}},
                        {{0.5, 0.35}, {0.22, 0.33}, {0.25, 0.22}, {0.085, 0.09}},
                        {{0.85, 0.65}, {0.47, 0.53}, {0, 0}, {0, 0}},
                        {{0.97, 0.88}, {0.66, 0.71}, {0.32, 0.22}, {0.07, 0.09}},
                        {{0.997, 0.98}, {0.86, 0.87}, {0.32, 0.22}, {0.07, 0.09}},
                        {{1, 1}, {1, 1}, {0.09, 0.06}, {0.09, 0.06}}};
    double focus = exposure->focus;
    double roots = 0;
    for (size_t i = 0; i < count; i++)
        roots += sqrtf(lit[i]);
    double sum = 0;
    double octaves[POINTS];
    for (size_t i = 0, point = 0; point < POINTS; point++) {
        for (; i + 1 < count; i++) {
            const double shares[] = {(double)(i + 1) / (double)(count - 1), sum / roots};
            if (between(shares, focus) > between(points[point].rank, focus))
                break;
            sum += sqrtf(lit[i]);
        }
        octaves[point] = gg_log2(lit[i]);
    }
    gg_tone_point *curve = exposure->curve;
    curve[ANCHOR] = (gg_tone_point){octaves[ANCHOR], between(points[ANCHOR].tone, focus)};
    for (int step = -1; step <= 1; step += 2) {
        for (int i = ANCHOR + step; i >= 0 && i < POINTS; i += step) {
            curve[i].tone = between(points[i].tone, focus);
            double rise = fabs(curve[i].tone - curve[i - step].tone);
            double gap = gg_clamp(step * (octaves[i] - curve[i - step].octave),
                                  rise / between(points[i].steepest, focus),
                                  rise / between(points[i].gentlest, focus));
            curve[i].octave = curve[i - step].octave + step * gap;
        }
    }
    /* A beam that is evenly bright would get only a middle tone, in which white looks blue. */
    double shortfall = focus * 0.75 * fmax(curve[POINTS - 2].octave - octaves[POINTS - 2] - 0.7, 0);
    for (int i = 0; i < POINTS; i++)
        curve[i].octave -= shortfall;
}

gg_exposure gg_meter(float *samples, size_t count, double unit, double focus)
{
    for (size_t i = 0; i < count; i++)
        samples[i] = samples[i] > 0 ? samples[i] : 0;
    sort_samples(samples, samples + count, count);
    size_t dark = 0;
    while (dark < count && samples[dark] <= samples[count - 1] * 1e-6F)
        dark++;
    gg_exposure exposure = {.focus = focus};
    fit_curve(dark < count ? samples + dark : (const float[]){1}, dark < count ? count - dark : 1,
              &exposure);
    /* The more of the room is dark, the more the lit part is brightened, by up to 0.9 stops. */
    double stops = (1 - focus) * 0.9 * (double)dark / (double)count;
    for (int i = 0; i < POINTS; i++)
        exposure.curve[i].octave += gg_log2(unit) - stops;
    return exposure;
}

void gg_add_exposure(gg_exposure *mean, const gg_exposure *one, double weight)
{
    mean->focus += one->focus * weight;
    for (int i = 0; i < POINTS; i++) {
        mean->curve[i].octave += one->curve[i].octave * weight;
        mean->curve[i].tone += one->curve[i].tone * weight;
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
static double curve_at(const gg_tone_point curve[POINTS], double octave)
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
static double tone_at(const gg_tone_point curve[POINTS], double octave)
{
    const double power = 0.8;
    if (octave >= curve[1].octave)
        return curve_at(curve, octave);
    return curve_at(curve, curve[1].octave) * gg_exp2(power * (octave - curve[1].octave));
}

void gg_expose(gg_tones *tones, const gg_exposure *exposure, double stops, gg_colour background)
{
    const gg_tone_point *curve = exposure->curve;
    double least = curve[0].octave - 4;
    tones->gain = (float)gg_exp2(stops - least);
    tones->focus = (float)exposure->focus;
    gg_rgba ground = gg_rgba_of(background, 1);
    for (int step = 0; step < GG_TONE_STEPS; step++) {
        double within = (double)(step & ((1 << GG_OCTAVE_BITS) - 1)) / (1 << GG_OCTAVE_BITS);
        double light = (1 + within) * (1 << (step >> GG_OCTAVE_BITS)) - 1;
        tones->tones[step] = step ? (float)tone_at(curve, least + gg_log2(light)) : 0;
        /* On paper the top of a ramp is white again, which would hollow out a narrow beam. */
        if (!tones->adds)
            tones->tones[step] *= 1 - 0.2F * tones->focus;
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
