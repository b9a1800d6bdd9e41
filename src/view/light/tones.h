/* Tone mapping, which turns an amount of light into a colour by an exposure curve and a colour ramp
 * for each lamp. */
#ifndef GG_VIEW_LIGHT_TONES_H
#define GG_VIEW_LIGHT_TONES_H

#include "base/limits.h"
#include "figure/panel.h"
#include "scene/rgba.h"
#include "view/light/spectrum.h"

#include <string.h>

enum {
    GG_TONE_POINTS = 7,
    GG_TONE_OCTAVES = 20,
    GG_OCTAVE_BITS = 7,
    GG_TONE_STEPS = GG_TONE_OCTAVES << GG_OCTAVE_BITS,
};

/* A control point of the tone curve. `octave` is log2 of the amount of light. */
typedef struct gg_tone_point {
    double octave, tone;
} gg_tone_point;

/* The tone curve that suits a scene. */
typedef struct gg_exposure {
    gg_tone_point curve[GG_TONE_POINTS];
    double focus; /* from 0 for light that is spread evenly, to 1 for beams and caustics */
} gg_exposure;

/* How a pure hue looks at some tone: `base`, plus `hue` times its red, green and blue. It counts
 * for up to `weight` against the lamp's own ramp. */
typedef struct gg_vivid {
    gg_rgba base;
    float hue, weight;
    float warmth; /* how far yellow turns to orange, since a dim yellow is olive */
} gg_vivid;

/* A tone is a position on a ramp, from 0 for darkness to 1 for a flame. */
typedef struct gg_tones {
    int colours;
    gg_palette ramps[GG_MAX_LAMP_COLOURS];

    bool adds;  /* true for light on a dark background; false for ink on paper */
    float gain; /* scales the faintest visible light to 1 */
    float tones[GG_TONE_STEPS];
    gg_rgba shades[GG_MAX_LAMP_COLOURS][GG_TONE_STEPS]; /* composited on the background */

    float focus;    /* as in the exposure */
    bool has_tints; /* glass parts the colours, which are then those of `spectra` and `vivid` */
    gg_spectrum spectra[GG_MAX_LAMP_COLOURS];
    gg_vivid vivid[GG_TONE_STEPS];
} gg_tones;

/* The ramp that a lamp's light goes through, from darkness to its flame. It is in ramps.c. */
gg_palette gg_light_ramp(gg_palette palette, gg_theme theme, bool adds);

/* Measures samples of a scene's light, in which 1 stands for `unit`. Sorts them in place, and
 * needs room for as many again after them. */
gg_exposure gg_meter(float *samples, size_t count, double unit, double focus);

/* Adds a share of one exposure to a mean, which starts zeroed. */
void gg_add_exposure(gg_exposure *mean, const gg_exposure *one, double weight);

/* Fills the lookup tables, for light that is brightened by `stops`. */
void gg_expose(gg_tones *tones, const gg_exposure *exposure, double stops, gg_colour background);

/* The index into `tones` and `shades` for an amount of light. A float's bit pattern grows roughly
 * as its logarithm, so the top bits serve as a cheap log2. */
static inline int gg_tone_step(const gg_tones *tones, float light)
{
    int32_t bits = 0;
    light = light * tones->gain + 1;
    memcpy(&bits, &light, sizeof bits);
    return gg_min((bits >> (23 - GG_OCTAVE_BITS)) - (127 << GG_OCTAVE_BITS), GG_TONE_STEPS - 1);
}

#endif
