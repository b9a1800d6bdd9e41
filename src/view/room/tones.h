/* From an amount of light to a colour: the exposure, and a ramp for each lamp. */
#ifndef GG_VIEW_ROOM_TONES_H
#define GG_VIEW_ROOM_TONES_H

#include "figure/panel.h"
#include "view/rgba_colour.h"

#include <string.h>

enum {
    GG_MAX_LAMP_COLOURS = 6,
    GG_TONE_OCTAVES = 20,
    GG_OCTAVE_BITS = 7,
    GG_TONE_STEPS = GG_TONE_OCTAVES << GG_OCTAVE_BITS,
};

/* A tone runs along a ramp, from 0 for darkness to 1 for a flame. */
typedef struct gg_tones {
    int colours;
    gg_palette ramps[GG_MAX_LAMP_COLOURS];
    bool adds;  /* it is light on a dark ground, and not ink on paper */
    float gain; /* brings the least light that shows to 1 */
    float tones[GG_TONE_STEPS];
    gg_rgba shades[GG_MAX_LAMP_COLOURS][GG_TONE_STEPS]; /* over the background */
} gg_tones;

/* Chooses the ramps, and the panel's background. */
void gg_choose_ramps(gg_tones *tones, gg_panel *panel, int lamps);

/* Finds the exposure from samples of a scene's light, which it reorders, and fills the tables. */
void gg_expose(gg_tones *tones, float *samples, size_t count, double stops, gg_colour background);

/* A float's bits rise with its logarithm, evenly enough to index a table. */
static inline int gg_tone_step(const gg_tones *tones, float light)
{
    int32_t bits = 0;
    light = light * tones->gain + 1;
    memcpy(&bits, &light, sizeof bits);
    return gg_min((bits >> (23 - GG_OCTAVE_BITS)) - (127 << GG_OCTAVE_BITS), GG_TONE_STEPS - 1);
}

#endif
