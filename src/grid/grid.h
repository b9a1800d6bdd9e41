/* A rectangle of characters. Each cell is one terminal column wide. */
#ifndef GG_GRID_GRID_H
#define GG_GRID_GRID_H

#include "base/geometry.h"
#include "base/pool.h"
#include "base/text/unicode.h"
#include "grid/lines.h"

/* An index into the grid's glyphs. A symbol below GG_ASCII_SYMBOLS equals its character's ASCII
 * code. */
typedef uint16_t gg_symbol;

enum { GG_ASCII_SYMBOLS = 128 };

/* A wide character covers two cells, so it has two consecutive symbols. The first is its left half.
 * The second is its right half, which prints nothing. */
typedef struct gg_glyph {
    uint32_t code;
    uint8_t width;                   /* 1; or 2 for a left half and 0 for a right half */
    char text[GG_LONGEST_EMOJI + 4]; /* with its combining marks */
} gg_glyph;

typedef struct gg_grid {
    gg_rect bounds;
    gg_symbol *cells;
    gg_glyph *glyphs;
    size_t glyph_count, glyph_capacity;
    gg_symbol *glyph_index; /* a hash table, made when the first glyph past ASCII is added */

    /* Where the cells were read from. */
    gg_text text;
    int64_t indent;
    int lines_per_row;
} gg_grid;

/* Initialises a grid that has the ASCII glyphs and no cells. */
gg_status gg_grid_begin(gg_grid *grid, gg_pool *pool);

/* Allocates the grid's cells and fills them with spaces. The caller has checked that the size is
 * within the limit. */
gg_status gg_grid_allocate(gg_grid *grid, gg_pool *pool, int width, int height);

/* Fills the grid from a text, without the indent that all its lines share. If every second line is
 * blank, the blank lines are dropped, unless `keeps_blank_lines` is set. */
gg_status gg_grid_read(gg_grid *grid, gg_pool *pool, const gg_text *text, bool keeps_blank_lines,
                       gg_report *report);

/* Refuses a size that is past the limit, and says what would fit. `place` may be NULL. */
gg_status gg_check_grid_size(gg_report *report, const gg_place *place, int64_t width,
                             int64_t height);

/* The line and column of the input that a cell was read from. */
gg_place gg_grid_place(const gg_grid *grid, gg_point at);

int64_t gg_grid_count(const gg_grid *grid, gg_symbol symbol);

/* Finds or adds a glyph. GG_TOO_LARGE when the symbols run out. */
gg_status gg_grid_intern(gg_grid *grid, gg_pool *pool, const gg_glyph *glyph, gg_symbol *symbol);

/* Takes a printable character from the front of a string, or returns false. */
bool gg_take_glyph(const char **text, gg_glyph *glyph);

/* Whether `name` matches `glyph`. A name of one code point matches every glyph that starts with
 * that code point, so "e" matches an e with a combining accent. A name that is an emoji sequence
 * matches only the same sequence. */
bool gg_glyph_matches(const gg_glyph *name, const gg_glyph *glyph);

/* Whether any character of `names` matches the glyph, as in gg_glyph_matches. `names` may be NULL.
 */
bool gg_glyph_in_list(const char *names, const gg_glyph *glyph);

static inline gg_symbol *gg_grid_cell(const gg_grid *grid, gg_point at)
{
    return grid->cells + gg_rect_index(grid->bounds, at);
}

#endif
