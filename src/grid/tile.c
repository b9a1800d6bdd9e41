#include "grid/tile.h"

#include "grid/sign.h"

static gg_tile tile_of_sign(gg_sign sign)
{
    gg_tile line = {GG_TILE_LINE, sign.bits};
    for (int side = 0; side < 4; side++)
        line.arms |= sign.edges[side] ? GG_BIT(2 * side) : 0;
    return sign.kind == GG_SIGN_BOX ? line : (gg_tile){GG_TILE_LETTER, 0};
}

gg_tile gg_tile_of(uint32_t code)
{
    switch (code) {
    case ' ':
        return (gg_tile){GG_TILE_BLANK, 0};
    case '.':
        return (gg_tile){GG_TILE_FLOOR, 0};
    case '#':
    case GG_FULL_BLOCK:
        return (gg_tile){GG_TILE_SOLID, 0};
    case '+':
        return (gg_tile){GG_TILE_CORNER, 0};
    case '|':
        return (gg_tile){GG_TILE_LINE, GG_ARMS_VERTICAL};
    case '-':
        return (gg_tile){GG_TILE_LINE, GG_ARMS_HORIZONTAL};
    case '/':
        return (gg_tile){GG_TILE_LINE, GG_ARMS_SLASH};
    case '\\':
        return (gg_tile){GG_TILE_LINE, GG_ARMS_BACKSLASH};
    default:
        return tile_of_sign(gg_sign_of_code(code));
    }
}
