/* Characters that are geometry, and so need no font. */
#ifndef GG_GRID_SIGN_H
#define GG_GRID_SIGN_H

#include "grid/grid.h"

typedef enum gg_sign_kind {
    GG_NO_SIGN,
    GG_SIGN_BOX,      /* box drawing */
    GG_SIGN_ARROW,    /* towards each of `bits`, a mask of headings; `weight` as a box's */
    GG_SIGN_TRIANGLE, /* towards the one heading in `bits` */
    GG_SIGN_SQUARE,
    GG_SIGN_DISC,
    GG_SIGN_BAR, /* `edges` are its left, top, right and bottom in eighths; `weight` its quarters of
                    ink */
    GG_SIGN_MOSAIC,  /* two columns and `weight` rows, whose `bits` are in reading order */
    GG_SIGN_BRAILLE, /* the same, of dots */
} gg_sign_kind;

enum { GG_LIGHT_LINE = 1, GG_HEAVY_LINE, GG_DOUBLE_LINE };

typedef struct gg_sign {
    uint8_t kind;
    uint8_t bits;     /* a box's are its diagonal arms */
    uint8_t weight;   /* a box's is how many dashes it has */
    uint8_t edges[4]; /* a box's are the weights of its arms, clockwise from the top */
    bool is_hollow;   /* a box is then rounded */
    uint32_t colour;  /* 0xRRGGBB for an emoji, and otherwise 0 */
} gg_sign;

gg_sign gg_sign_of_code(uint32_t code);

/* None if it is combined with another character, but for a choice of style. */
gg_sign gg_sign_of(const gg_glyph *glyph);

/* Whether it tiles the plane with others, as the pixels of a picture do. */
static inline bool gg_is_block(gg_sign sign)
{
    return sign.kind >= GG_SIGN_BAR;
}

#endif
