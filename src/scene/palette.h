/* Ramps of colour. The named ones run from dark to bright, or else diverge, or are a candle's. */
#ifndef GG_SCENE_PALETTE_H
#define GG_SCENE_PALETTE_H

#include "scene/colour.h"

enum { GG_MAX_STOPS = 64 };

typedef enum gg_palette_kind {
    GG_SEQUENTIAL,
    GG_DIVERGING,     /* the middle colour stands for zero */
    GG_LIGHT_ON_DARK, /* a candle's light, from darkness to the flame */
    GG_LIGHT_ON_PAPER
} gg_palette_kind;

typedef struct gg_palette {
    gg_colour stops[GG_MAX_STOPS]; /* evenly spaced */
    int count;
    bool is_named; /* it is one built-in palette, and not a list */
    gg_palette_kind kind;
    double trimmed[2]; /* the share at the low end and at the high end that a ramp leaves out */
    /* In a list, a built-in palette stands for its most typical colour, and its name is kept here.
     * A palette that is named has its own name first. The others are NULL. */
    const char *names[GG_MAX_STOPS];
} gg_palette;

/* The name of a built-in palette, counting from 0. Returns NULL past the last palette. */
const char *gg_palette_name(size_t index);

/* Parses the name of a built-in palette, which "_r" after it reverses, or a list of colours and
 * names with commas between. Any of them may be a pair "A/B", of which `is_dark` chooses B. */
bool gg_parse_palette(const char *text, bool is_dark, gg_palette *palette);

/* `position` runs from 0 to 1. */
gg_colour gg_palette_at(const gg_palette *palette, double position);

void gg_reverse_palette(gg_palette *palette);

/* Text that gg_parse_palette reads: a palette's name, or one colour in hexadecimal. */
typedef struct gg_colour_name {
    char text[12];
} gg_colour_name;

gg_colour_name gg_name_of_colour(gg_colour colour);

/* The name that a stop was given, or else that of its colour. */
gg_colour_name gg_name_of_stop(const gg_palette *palette, int index);

/* The one colour that best stands for a palette. */
gg_colour gg_typical_colour(const gg_palette *palette);

/* ---- colour_names.c ---- */

#define GG_COLOUR_FORMS                                                                            \
    "#rgb, #rrggbb, #rrggbbaa, a CSS name such as navy, none, or a pair LIGHT/DARK"

/* Takes one colour from the front of *text: hexadecimal with or without '#', a CSS name, or "none".
 * Returns false if there is none. */
bool gg_take_colour(const char **text, gg_colour *colour);

/* A colour that depends on the theme, typed as "A/B". */
typedef struct gg_colour_pair {
    gg_colour light, dark; /* the same colour twice if only one was typed */
    bool is_pair;
} gg_colour_pair;

/* Takes a colour or a pair. */
bool gg_take_colour_pair(const char **text, gg_colour_pair *pair);

#endif
