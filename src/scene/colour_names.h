/* Colours as people type them. */
#ifndef GG_SCENE_COLOUR_NAMES_H
#define GG_SCENE_COLOUR_NAMES_H

#include "scene/colour.h"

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
