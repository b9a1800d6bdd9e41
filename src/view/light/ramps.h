/* The ramp of colours that a lamp's light goes through, from darkness to its flame. */
#ifndef GG_VIEW_LIGHT_RAMPS_H
#define GG_VIEW_LIGHT_RAMPS_H

#include "figure/style.h"

/* `adds` is true for light on a dark background, and false for ink on paper. */
gg_palette gg_light_ramp(gg_palette palette, gg_theme theme, bool adds);

#endif
