/* A table of colours that cells and marks refer to by index. */
#ifndef GG_SCENE_INKS_H
#define GG_SCENE_INKS_H

#include "scene/colour.h"

typedef uint8_t gg_ink;

/* The first ink is what lies around and between a layer's cells. */
enum { GG_MAX_INKS = 256, GG_BACKGROUND = 0 };

/* Declared before anything is drawn, so that a flat picture can be written with a palette. */
typedef struct gg_inks {
    gg_colour colours[GG_MAX_INKS];
    int count;
} gg_inks;

/* Inks in a row, from the low end of a palette to the high. */
typedef struct gg_ramp {
    gg_ink first;
    int count;
} gg_ramp;

/* The ink of a colour, added if it is new. Once the inks run out, the nearest one. */
gg_ink gg_intern_ink(gg_inks *inks, gg_colour colour);

/* `position` runs from 0 to 1. */
static inline gg_ink gg_ramp_ink(gg_ramp ramp, double position)
{
    return (gg_ink)(ramp.first + (int)(gg_clamp(position, 0, 1) * (ramp.count - 1) + 0.5));
}

#endif
