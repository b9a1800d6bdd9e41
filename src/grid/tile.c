#include "grid/tile.h"

enum { FIRST_BOX = 0x2500, BOX_SLASH = 0x2571, BOX_BACKSLASH, BOX_CROSS, FULL_BLOCK = 0x2588 };

static uint8_t box_arms(uint32_t code)
{
    /* A hexadecimal digit for each character: 1 up, 2 right, 4 down, 8 left. */
    static const char digits[] = "AA55AA55AA556666" /* ─━│┃┄┅┆┇┈┉┊┋┌┍┎┏ */
                                 "CCCC333399997777" /* ┐┑┒┓└┕┖┗┘┙┚┛├┝┞┟ */
                                 "7777DDDDDDDDEEEE" /* ┠┡┢┣┤┥┦┧┨┩┪┫┬┭┮┯ */
                                 "EEEEBBBBBBBBFFFF" /* ┰┱┲┳┴┵┶┷┸┹┺┻┼┽┾┿ */
                                 "FFFFFFFFFFFFAA55" /* ╀╁╂╃╄╅╆╇╈╉╊╋╌╍╎╏ */
                                 "A5666CCC33399977" /* ═║╒╓╔╕╖╗╘╙╚╛╜╝╞╟ */
                                 "7DDDEEEBBBFFF6C9" /* ╠╡╢╣╤╥╦╧╨╩╪╫╬╭╮╯ */
                                 "300081248124A5A5" /* ╰╱╲╳╴╵╶╷╸╹╺╻╼╽╾╿ */;
    char digit = digits[code - FIRST_BOX];
    unsigned sides = (unsigned)(digit <= '9' ? digit - '0' : digit - 'A' + 10);
    unsigned arms = 0;
    for (int side = 0; side < 4; side++)
        if (sides & GG_BIT(side))
            arms |= GG_BIT(2 * side);
    return (uint8_t)arms;
}

gg_tile gg_tile_of(uint32_t code)
{
    switch (code) {
    case ' ':
        return (gg_tile){GG_TILE_BLANK, 0};
    case '.':
        return (gg_tile){GG_TILE_FLOOR, 0};
    case '#':
    case FULL_BLOCK:
        return (gg_tile){GG_TILE_SOLID, 0};
    case '+':
        return (gg_tile){GG_TILE_CORNER, 0};
    case '|':
        return (gg_tile){GG_TILE_LINE, GG_ARMS_VERTICAL};
    case '-':
        return (gg_tile){GG_TILE_LINE, GG_ARMS_HORIZONTAL};
    case '/':
    case BOX_SLASH:
        return (gg_tile){GG_TILE_LINE, GG_ARMS_SLASH};
    case '\\':
    case BOX_BACKSLASH:
        return (gg_tile){GG_TILE_LINE, GG_ARMS_BACKSLASH};
    case BOX_CROSS:
        return (gg_tile){GG_TILE_LINE, GG_ARMS_SLASH | GG_ARMS_BACKSLASH};
    default:
        if (code >= FIRST_BOX && code < FIRST_BOX + 128)
            return (gg_tile){GG_TILE_LINE, box_arms(code)};
        return (gg_tile){GG_TILE_LETTER, 0};
    }
}
