/* A rectangle of characters, one terminal column a cell. */
#ifndef GG_GRID_GRID_H
#define GG_GRID_GRID_H

#include "base/geometry.h"
#include "base/pool.h"
#include "base/unicode.h"
#include "grid/text.h"

/* Indexes the grid's glyphs. Below GG_ASCII_SYMBOLS, a symbol is its own character. */
typedef uint16_t gg_symbol;

enum { GG_ASCII_SYMBOLS = 128 };

/* A wide character has two symbols in a row: its left half, and a right half that prints nothing.
 */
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

/* A grid with the ASCII glyphs and no cells. */
gg_status gg_grid_begin(gg_grid *grid, gg_pool *pool);

/* Gives it cells, all spaces. The size is within the limit. */
gg_status gg_grid_allocate(gg_grid *grid, gg_pool *pool, int width, int height);

/* Gives it the cells of a text, less their common indent. Where every second line is blank, those
 * are dropped unless `keeps_blank_lines`. */
gg_status gg_grid_read(gg_grid *grid, gg_pool *pool, const gg_text *text, bool keeps_blank_lines,
                       gg_report *report);

/* Fails with the limit, and with what would fit. `place` may be NULL. */
gg_status gg_refuse_grid_size(gg_report *report, const gg_place *place, int64_t width,
                              int64_t height);

/* Where a cell that was read stands in the file. */
gg_place gg_grid_place(const gg_grid *grid, gg_point at);

int64_t gg_grid_count(const gg_grid *grid, gg_symbol symbol);

/* Finds or adds a glyph. GG_TOO_LARGE when the symbols run out. */
gg_status gg_grid_intern(gg_grid *grid, gg_pool *pool, const gg_glyph *glyph, gg_symbol *symbol);

/* Takes a printable character from the front of a string, or returns false. */
bool gg_take_glyph(const char **text, gg_glyph *glyph);

/* One code point names every glyph that starts with it, and an emoji sequence only itself. */
bool gg_names_glyph(const gg_glyph *name, const gg_glyph *glyph);

/* Whether any character of a string, which may be NULL, names a glyph. */
bool gg_lists_glyph(const char *names, const gg_glyph *glyph);

static inline gg_symbol *gg_grid_cell(const gg_grid *grid, gg_point at)
{
    return grid->cells + gg_rect_index(grid->bounds, at);
}

#endif
