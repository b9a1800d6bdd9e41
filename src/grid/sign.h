/* Characters that are drawn as geometry and so need no font: box drawing, arrows, blocks and the
 * like. */
#ifndef GG_GRID_SIGN_H
#define GG_GRID_SIGN_H

#include "grid/grid.h"

typedef enum gg_sign_kind {
    GG_NO_SIGN,
    GG_SIGN_BOX,      /* box drawing */
    GG_SIGN_ARROW,    /* points along each heading in the mask `bits` */
    GG_SIGN_TRIANGLE, /* points along the one heading in `bits` */
    GG_SIGN_SQUARE,
    GG_SIGN_DISC,
    /* A rectangle. `edges` are its left, top, right and bottom, in eighths of the cell. `weight` is
     * how dark it is, in quarters. */
    GG_SIGN_BAR,
    GG_SIGN_MOSAIC,  /* 2 columns by `weight` rows of blocks; `bits` in reading order */
    GG_SIGN_BRAILLE, /* like a mosaic, but with dots for blocks */
} gg_sign_kind;

/* The weight of a line: the values of an arrow's `weight` and of a box's `edges`. */
enum { GG_LIGHT_LINE = 1, GG_HEAVY_LINE, GG_DOUBLE_LINE };

typedef struct gg_sign {
    uint8_t kind;
    uint8_t bits;     /* for a box: its diagonal arms, as a mask of headings */
    uint8_t weight;   /* for a box: the number of dashes, or 0 for a solid line */
    uint8_t edges[4]; /* for a box: the weights of its arms, clockwise from the top */
    bool is_hollow;   /* for a box: its corner is rounded */
    uint32_t colour;  /* 0xRRGGBB for an emoji, and otherwise 0 */
} gg_sign;

gg_sign gg_sign_of_code(uint32_t code);

/* The sign that a glyph depicts. A glyph of several code points is GG_NO_SIGN, unless all that
 * follows the first is a variation selector, which only chooses text or emoji style. */
gg_sign gg_sign_of(const gg_glyph *glyph);

/* Whether the sign is a bar, a mosaic or Braille. These join their neighbours to form a picture, as
 * pixels do. */
static inline bool gg_is_block(gg_sign sign)
{
    return sign.kind >= GG_SIGN_BAR;
}

#endif
