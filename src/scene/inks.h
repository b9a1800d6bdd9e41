/* A table of colours that cells and marks refer to by index. */
#ifndef GG_SCENE_INKS_H
#define GG_SCENE_INKS_H

#include "scene/colour.h"

typedef uint8_t gg_ink;

/* Ink 0, GG_BACKGROUND, is the colour around and between a layer's cells. */
enum { GG_MAX_INKS = 256, GG_BACKGROUND = 0 };

/* Inks are declared before anything is drawn, so that a picture of flat colours can be written with
 * a palette. */
typedef struct gg_inks {
    gg_colour colours[GG_MAX_INKS];
    int count;
} gg_inks;

/* A range of consecutive inks that runs from the low end of a palette to the high end. */
typedef struct gg_ramp {
    gg_ink first;
    int count;
} gg_ramp;

/* Returns the ink of a colour, adding it to the table if it is new. If the table is full, returns
 * the nearest ink other than GG_BACKGROUND. */
gg_ink gg_intern_ink(gg_inks *inks, gg_colour colour);

/* `position` runs from 0 to 1. */
static inline gg_ink gg_ramp_ink(gg_ramp ramp, double position)
{
    return (gg_ink)(ramp.first + (int)(gg_clamp(position, 0, 1) * (ramp.count - 1) + 0.5));
}

#endif
