/* Chooses among the 256 colours of an xterm. */
#ifndef GG_CODEC_XTERM_COLOURS_H
#define GG_CODEC_XTERM_COLOURS_H

#include "scene/colour.h"

/* A colour of a ramp, and the one of the 256 that stands for it. */
typedef struct gg_match {
    gg_colour colour;
    uint8_t index;
} gg_match;

/* How wrong `shown` looks in place of `wanted`. */
int gg_colour_error(gg_colour wanted, gg_colour shown);

/* Each index is from 16 to 255. */
int gg_nearest_of_256(gg_colour colour, bool keeps_hues);
gg_colour gg_colour_of_256(int index);

/* Matches each of up to 256 colours, so that together they keep their hues and their order. */
void gg_match_ramp(const gg_colour *colours, int count, gg_match *matches);

#endif
