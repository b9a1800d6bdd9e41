/* The colours and attributes that a terminal gives a character, as they are read and printed. */
#ifndef GG_BASE_COLOURS_H
#define GG_BASE_COLOURS_H

#include "base/common.h"

/* A terminal's colour is GG_IS_COLOURED | 0xRRGGBB, or 0 for the terminal's default. The flag tells
 * black from the default. */
enum { GG_IS_COLOURED = 1 << 24 };

enum {
    GG_BOLD = 1 << 0,
    GG_DIM = 1 << 1,
    GG_UNDERLINED = 1 << 2,
    GG_REVERSED = 1 << 3,
    GG_CONCEALED = 1 << 4,
    GG_STRUCK = 1 << 5
};

enum { GG_ATTRIBUTES = 6 };

/* The code that turns an attribute on or off. `index` is the number of its bit. */
static inline int gg_attribute_code(int index, bool is_on)
{
    static const uint8_t codes[GG_ATTRIBUTES][2] = {{22, 1}, {22, 2}, {24, 4},
                                                    {27, 7}, {28, 8}, {29, 9}};
    return codes[index][is_on];
}

typedef struct gg_colouring {
    uint32_t ink, ground;
    unsigned attributes;
} gg_colouring;

static inline bool gg_same_colouring(gg_colouring a, gg_colouring b)
{
    return a.ink == b.ink && a.ground == b.ground && a.attributes == b.attributes;
}

enum { GG_BASIC_COLOURS = 16 };

/* What stands for one of the colours that a terminal's theme chooses. */
static inline uint32_t gg_basic_colour(int index)
{
    static const uint32_t basic[GG_BASIC_COLOURS] = {
        0x000000, 0xCD3131, 0x0DA05B, 0xD4B800, 0x2460C8, 0xBC3FBC, 0x11A8CD, 0xE5E5E5,
        0x666666, 0xF14C4C, 0x23D17B, 0xF5F543, 0x3B8EEA, 0xD670D6, 0x29C8E0, 0xFFFFFF};
    return GG_IS_COLOURED | basic[index];
}

/* The rest of a terminal's 256 colours, as 0xRRGGBB: a 6 × 6 × 6 cube from 16, and greys from 232.
 */
static inline uint32_t gg_xterm_rgb(int index)
{
    static const uint32_t levels[] = {0, 95, 135, 175, 215, 255};
    if (index >= 232)
        return (uint32_t)(8 + 10 * (index - 232)) * 0x010101;
    index -= GG_BASIC_COLOURS;
    return levels[index / 36] << 16 | levels[index / 6 % 6] << 8 | levels[index % 6];
}

#endif
