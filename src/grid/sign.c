#include "grid/sign.h"

#include <string.h>

enum {
    FIRST_BOX = 0x2500,
    FIRST_BLOCK = 0x2580,
    FIRST_QUADRANT = 0x2596,
    FIRST_BRAILLE = 0x2800,
    FIRST_SEXTANT = 0x1FB00,
    SEXTANTS = 60
};

/* `index` counts from U+2500. Each group of four digits in `weights` is one character: the weights
 * of its arms, clockwise from the top. */
static gg_sign box_of(uint32_t index)
{
    /* clang-format off */
    static const char weights[] =
        "0101 0202 1010 2020 0101 0202 1010 2020 0101 0202 1010 2020 0110 0210 0120 0220 " /* ─ */
        "0011 0012 0021 0022 1100 1200 2100 2200 1001 1002 2001 2002 1110 1210 2110 1120 " /* ┐ */
        "2120 2210 1220 2220 1011 1012 2011 1021 2021 2012 1022 2022 0111 0112 0211 0212 " /* ┠ */
        "0121 0122 0221 0222 1101 1102 1201 1202 2101 2102 2201 2202 1111 1112 1211 1212 " /* ┰ */
        "2111 1121 2121 2112 2211 1122 1221 2212 1222 2122 2221 2222 0101 0202 1010 2020 " /* ╀ */
        "0303 3030 0310 0130 0330 0013 0031 0033 1300 3100 3300 1003 3001 3003 1310 3130 " /* ═ */
        "3330 1013 3031 3033 0313 0131 0333 1303 3101 3303 1313 3131 3333 0110 0011 1001 " /* ╠ */
        "1100 0000 0000 0000 0001 1000 0100 0010 0002 2000 0200 0020 0201 1020 0102 2010 " /* ╰ */;
    /* clang-format on */
    gg_sign box = {GG_SIGN_BOX, .is_hollow = index >= 0x6D && index <= 0x70};
    for (size_t side = 0; side < 4; side++)
        box.edges[side] = (uint8_t)(weights[5 * (size_t)index + side] - '0');
    box.weight = index / 4 == 1 ? 3 : index / 4 == 2 ? 4 : index / 4 == 0x13 ? 2 : 0;
    box.bits |= index == 0x71 || index == 0x73 ? GG_BIT(GG_NE) | GG_BIT(GG_SW) : 0;
    box.bits |= index == 0x72 || index == 0x73 ? GG_BIT(GG_NW) | GG_BIT(GG_SE) : 0;
    return box;
}

static gg_sign block_of(uint32_t index)
{
    /* Five digits for each character from ▀ to ▕. The first four are its left, top, right and
     * bottom edges, in eighths of the cell. The fifth is how dark it is, in quarters. */
    static const char bars[] = "00844 07884 06884 05884 04884 03884 02884 01884 00884 00784 00684 "
                               "00584 00484 00384 00284 00184 40884 00881 00882 00883 00814 70884";
    static const uint8_t quadrants[] = {4, 8, 1, 13, 9, 7, 11, 2, 6, 14};
    if (index >= FIRST_QUADRANT - FIRST_BLOCK)
        return (gg_sign){GG_SIGN_MOSAIC, quadrants[index - (FIRST_QUADRANT - FIRST_BLOCK)],
                         .weight = 2};
    const char *digits = bars + 6 * (size_t)index;
    gg_sign bar = {GG_SIGN_BAR, .weight = (uint8_t)(digits[4] - '0')};
    for (int side = 0; side < 4; side++)
        bar.edges[side] = (uint8_t)(digits[side] - '0');
    return bar;
}

static gg_sign braille_of(uint32_t dots)
{
    static const uint8_t bit_of_dot[] = {0, 2, 4, 1, 3, 5, 6, 7};
    gg_sign braille = {GG_SIGN_BRAILLE, .weight = 4};
    for (size_t dot = 0; dot < GG_COUNT(bit_of_dot); dot++)
        braille.bits |= dots & GG_BIT(dot) ? GG_BIT(bit_of_dot[dot]) : 0;
    return braille;
}

/* The index of a character in a UTF-8 string, or -1. */
static int index_in(const char *list, uint32_t code)
{
    for (int index = 0; *list; index++)
        if (gg_utf8_next(&list) == code)
            return index;
    return -1;
}

static gg_sign arrow_or_triangle_of(uint32_t code)
{
    /* Each list has the eight headings clockwise from north, and then the double-headed arrows. A
     * space fills the position of a character that the family lacks. */
    static const struct {
        const char *list;
        gg_sign sign;
    } families[] = {
        {"↑↗→↘↓↙←↖↕⤢↔⤡", {GG_SIGN_ARROW, .weight = GG_LIGHT_LINE}},
        {"⬆⬈➡⬊⬇⬋⬅⬉⬍ ⬌", {GG_SIGN_ARROW, .weight = GG_HEAVY_LINE}},
        {" ➚➔➘", {GG_SIGN_ARROW, .weight = GG_HEAVY_LINE}},
        {"⇑⇗⇒⇘⇓⇙⇐⇖⇕ ⇔", {GG_SIGN_ARROW, .weight = GG_DOUBLE_LINE}},
        {"▲ ▶ ▼ ◀", {.kind = GG_SIGN_TRIANGLE}},
        {"▴ ► ▾ ◄", {.kind = GG_SIGN_TRIANGLE}},
        {"△ ▷ ▽ ◁", {GG_SIGN_TRIANGLE, .is_hollow = true}},
    };
    for (size_t i = 0; i < GG_COUNT(families); i++) {
        int index = index_in(families[i].list, code);
        gg_sign sign = families[i].sign;
        sign.bits = (uint8_t)(index < 0             ? 0
                              : index < GG_HEADINGS ? GG_BIT(index)
                                                    : GG_BIT(index - GG_HEADINGS) * 0x11);
        if (index >= 0)
            return sign;
    }
    return (gg_sign){0};
}

static gg_sign shape_of(uint32_t code)
{
    static const uint32_t colours[] = {0xDD2E44, 0xF4900C, 0xFDCB38, 0x5FAE4A, 0x3B88DD,
                                       0x9A66CC, 0x9A5B3C, 0x31373D, 0xE6E7E8};
    int square = index_in("🟥🟧🟨🟩🟦🟪🟫⬛⬜■□", code);
    int index = square >= 0 ? square : index_in("🔴🟠🟡🟢🔵🟣🟤⚫⚪●○", code);
    if (index < 0)
        return arrow_or_triangle_of(code);
    return (gg_sign){square >= 0 ? GG_SIGN_SQUARE : GG_SIGN_DISC,
                     .is_hollow = index > (int)GG_COUNT(colours),
                     .colour = index < (int)GG_COUNT(colours) ? colours[index] : 0};
}

gg_sign gg_sign_of_code(uint32_t code)
{
    if (code < 0x2190)
        return (gg_sign){0};
    if (code >= FIRST_BOX && code < FIRST_BLOCK)
        return box_of(code - FIRST_BOX);
    if (code >= FIRST_BLOCK && code < FIRST_BLOCK + 32)
        return block_of(code - FIRST_BLOCK);
    if (code >= FIRST_BRAILLE && code < FIRST_BRAILLE + 256)
        return braille_of(code - FIRST_BRAILLE);
    if (code < FIRST_SEXTANT || code >= FIRST_SEXTANT + SEXTANTS)
        return shape_of(code);
    /* The sextant characters are in the binary order of their six bits. Unicode leaves out two
     * patterns, the left and right halves, because they already exist as half blocks. */
    uint32_t index = code - FIRST_SEXTANT;
    return (gg_sign){GG_SIGN_MOSAIC, (uint8_t)(index + 1 + index / 20), .weight = 3};
}

gg_sign gg_sign_of(const gg_glyph *glyph)
{
    const char *rest = glyph->text;
    gg_utf8_next(&rest);
    bool is_alone = !*rest || strcmp(rest, "\uFE0F") == 0 || strcmp(rest, "\uFE0E") == 0;
    return is_alone ? gg_sign_of_code(glyph->code) : (gg_sign){0};
}
