/* Chooses a sextant or a Braille character, and two colours, for a small patch of pixels. */
#ifndef GG_CODEC_DOTS_H
#define GG_CODEC_DOTS_H

#include "scene/colour.h"

/* Half blocks have two dots to a character, sextants six, and Braille eight. */
typedef enum gg_dots { GG_HALF_BLOCKS, GG_SEXTANTS, GG_BRAILLE } gg_dots;

/* The patch is this many pixels, in reading order. */
enum { GG_PATCH_WIDTH = 2, GG_PATCH_HEIGHT = 4, GG_PATCH_AREA = GG_PATCH_WIDTH * GG_PATCH_HEIGHT };

typedef struct gg_dotted {
    uint32_t code;
    gg_colour ink, paper;
} gg_dotted;

/* Each pixel is opaque or fully transparent. `ground` is what the transparent ones will show, and
 * the dots that are most like it become the paper. */
gg_dotted gg_match_dots(gg_dots dots, const gg_colour patch[GG_PATCH_AREA], gg_colour ground);

/* For a terminal with no colour: the character whose dots are where the grey patch is bright. */
uint32_t gg_threshold_dots(gg_dots dots, const gg_colour patch[GG_PATCH_AREA]);

#endif
