/* What a character depicts on a map. */
#ifndef GG_GRID_TILE_H
#define GG_GRID_TILE_H

#include "base/geometry.h"

typedef enum gg_tile_kind {
    GG_TILE_BLANK,
    GG_TILE_FLOOR,
    GG_TILE_SOLID,
    GG_TILE_LINE,   /* runs from the cell's centre along its arms */
    GG_TILE_CORNER, /* a '+': has an arm wherever a line meets it */
    GG_TILE_LEDGE,  /* a '_': runs along the bottom of its cell */
    GG_TILE_TIP,    /* an arrowhead, whose one arm is its shaft */
    GG_TILE_CANDLE,
    GG_TILE_LETTER
} gg_tile_kind;

enum { GG_FULL_BLOCK = 0x2588 };

typedef struct gg_tile {
    uint8_t kind;
    uint8_t arms; /* a mask of headings */
} gg_tile;

enum {
    GG_ARMS_VERTICAL = 1 << GG_N | 1 << GG_S,
    GG_ARMS_HORIZONTAL = 1 << GG_E | 1 << GG_W,
    GG_ARMS_SLASH = 1 << GG_NE | 1 << GG_SW,
    GG_ARMS_BACKSLASH = 1 << GG_NW | 1 << GG_SE,
    GG_ARMS_STRAIGHT = GG_ARMS_VERTICAL | GG_ARMS_HORIZONTAL,
};

static inline bool gg_is_line(gg_tile tile)
{
    return tile.kind >= GG_TILE_LINE && tile.kind <= GG_TILE_TIP;
}

/* Never returns GG_TILE_CANDLE, because only a room has candles. */
gg_tile gg_tile_of(uint32_t code);

#endif
