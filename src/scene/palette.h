/* Ramps of colour. The named ones run from dark to bright, or else diverge. */
#ifndef GG_SCENE_PALETTE_H
#define GG_SCENE_PALETTE_H

#include "scene/colour.h"

enum { GG_MAX_STOPS = 64 };

typedef struct gg_palette {
    gg_colour stops[GG_MAX_STOPS]; /* evenly spaced */
    int count;
    bool is_named;
    bool diverges; /* the middle colour stands for zero */
} gg_palette;

/* The name of a built-in palette, counting from 0. Returns NULL past the last palette. */
const char *gg_palette_name(size_t index);

/* Parses the name of a built-in palette, or a list of colours separated by commas. */
bool gg_parse_palette(const char *text, gg_palette *palette);

/* `position` runs from 0 to 1. */
gg_colour gg_palette_at(const gg_palette *palette, double position);

#endif
