/* Ramps of colour. The named ones run from dark to bright, or else diverge. */
#ifndef GG_SCENE_PALETTE_H
#define GG_SCENE_PALETTE_H

#include "scene/colour.h"

enum { GG_MAX_STOPS = 64 };

typedef struct gg_palette {
    gg_colour stops[GG_MAX_STOPS]; /* evenly spaced */
    int count;
    bool is_named;
    bool diverges; /* its middle stands for zero */
} gg_palette;

/* From index 0; NULL past the last. */
const char *gg_palette_name(size_t index);

/* A name, or colours with commas between. */
bool gg_parse_palette(const char *text, gg_palette *palette);

/* `position` runs from 0 to 1. */
gg_colour gg_palette_at(const gg_palette *palette, double position);

#endif
