/* Every documented limit. Each is checked before the memory is taken or any output is begun. */
#ifndef GG_BASE_LIMITS_H
#define GG_BASE_LIMITS_H

#include "base/common.h"

#define GG_MAX_INPUT_BYTES ((size_t)256 << 20)
#define GG_MAX_EMBEDDED_BYTES ((size_t)64 << 20) /* of the figure in a picture, once inflated */
#define GG_MAX_GRID_CELLS ((int64_t)1 << 27)
#define GG_MAX_VISITED_CELLS ((int64_t)1 << 34)
#define GG_MAX_PIXELS ((int64_t)1 << 34)
#define GG_MAX_BROWSER_PIXELS ((int64_t)1 << 29)
#define GG_MAX_PDF_PIXELS ((int64_t)1 << 27) /* cairo keeps every image until the page ends */
#define GG_MAX_SEED (((int64_t)1 << 53) - 1) /* so that JSON readers hold it exactly */

enum {
    GG_MAX_STAMP_SIDE = 64,
    GG_MAX_LEVEL = 100000000,
    GG_MAX_RADIUS = 1000,
    GG_MAX_FLAKES = 10000,
    GG_MAX_LAMPS = 100000,
    GG_MAX_LISTED_CANDLES = 1000, /* in a saved figure */
    GG_MAX_LAMP_COLOURS = 16,
    GG_MAX_ELEMENTS = 1000, /* of --glass and --mirror together */
    GG_MAX_ELEMENT_POINTS = 10000,
    GG_MAX_SHAPE_LETTERS = 60, /* in a shape that is text */
    GG_MAX_IMAGES = 16,        /* among the shapes of a panel */
    GG_MAX_KEYFRAMES = 100,
    GG_MAX_IMAGE_PIXELS = 1 << 24, /* in a shape that is an image */
    GG_MAX_WORDED_CELLS = 1 << 22, /* in a table of text */
    GG_LONGEST_CELL = 1000,        /* in bytes, of such a table */
    GG_MAX_OPTICS_CELLS = 1 << 20, /* in a room that has those, or an aimed candle */
    GG_MAX_ASPECT = 100,
    GG_MAX_COLOURED_CELLS = 1 << 24,
    GG_MAX_PANELS = 400,
    GG_MAX_FIGURE_OPTIONS = 20000,
    GG_MAX_STYLE_OPTIONS = 1000,
    GG_MAX_FIGURE_STATEMENTS = 200000, /* an inherited option counts again in each panel */
    GG_MAX_FIGURE_PARTS = 2000,
    GG_MAX_FRAMES = 10000,
    GG_MAX_GIF_SIDE = 65535,
    /* The largest frame that is kept in memory, to find what the next frame changes. */
    GG_MAX_HELD_PIXELS = 1 << 26,
    GG_MAX_POINTERS = 1000, /* of each kind, in a panel */
    GG_MAX_LAYERS = 8,
    GG_MAX_SEARCHED_CELLS = 1 << 22, /* in a room whose candles or gains are worked out */
    GG_MAX_ROUTE = 1000000,
    GG_MAX_NUMBERS = 10000,
    GG_MAX_TABLE_ROWS = 1000000,
    GG_MAX_MOVES = 10000000,
    GG_MAX_PICTURE_SIDE = 1000000,
    GG_MAX_PDF_INCHES = 200,
    GG_MAX_VECTOR_SHAPES = 1000000,
};

/* Whether a × b is at most `limit`, for any a and b from 0 up, without overflow. */
static inline bool gg_product_fits(int64_t a, int64_t b, int64_t limit)
{
    return b == 0 || a <= limit / b;
}

static inline bool gg_grid_fits(int64_t width, int64_t height)
{
    return gg_product_fits(width, height, GG_MAX_GRID_CELLS);
}

#endif
