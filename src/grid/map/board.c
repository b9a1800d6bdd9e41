#include "grid/map/board.h"

#include "grid/tile.h"

/* How the cells stand in the typed grid. */
typedef struct spacing {
    bool *is_row, *is_column; /* whether each holds anything but rules and spaces */
    bool is_ruled;            /* the cells are where those rows and columns cross */
    int stride;               /* or else the number of columns from one cell to the next */
    int shift;                /* added to a column, before it is divided by the stride */
} spacing;

static const gg_glyph *glyph_at(const gg_grid *grid, gg_point at)
{
    return &grid->glyphs[*gg_grid_cell(grid, at)];
}

static bool is_gap(const gg_glyph *glyph)
{
    return glyph->code == ' ' || glyph->width == 0;
}

static bool is_rule(const gg_glyph *glyph)
{
    gg_tile tile = gg_tile_of(glyph->code);
    return glyph->code == '=' || (gg_is_line(tile) && !(tile.arms & ~GG_ARMS_STRAIGHT));
}

/* As in a Sudoku with bars between its boxes. If a space or a dash stands where a cell would, then
 * such characters are cells too, and nothing can be dropped. So are dashes with no other rule. */
static bool find_rules(const gg_grid *grid, spacing *found)
{
    bool has_cells = false;
    GG_EACH_POINT (at, grid->bounds)
        if (!is_gap(glyph_at(grid, at)) && !is_rule(glyph_at(grid, at)))
            has_cells = found->is_row[at.y] = found->is_column[at.x] = true;
    bool has_dashes = false;
    bool has_bars = false;
    GG_EACH_POINT (at, grid->bounds) {
        const gg_glyph *glyph = glyph_at(grid, at);
        if (found->is_row[at.y] && found->is_column[at.x] && (is_gap(glyph) || is_rule(glyph)))
            return false;
        has_dashes |= glyph->code == '-';
        has_bars |= is_rule(glyph) && glyph->code != '-';
    }
    return has_cells && (has_bars || !has_dashes);
}

/* Finds whether the characters stand in every second column. In a picture of hexagons, those
 * columns alternate from row to row. */
static bool find_stride(const gg_grid *grid, bool is_staggered, spacing *found)
{
    int parity = GG_UNSET;
    GG_EACH_POINT (at, grid->bounds) {
        int here = (at.x + is_staggered * at.y) % 2;
        if (is_gap(glyph_at(grid, at)))
            continue;
        if (parity != GG_UNSET && here != parity)
            return false;
        parity = here;
    }
    found->stride = 2;
    found->shift = is_staggered && parity > 0;
    return true;
}

/* Returns the size of the board. If `board` has cells, copies each typed cell to its place. */
static gg_point pack(const gg_grid *typed, const gg_colouring *typed_colourings,
                     const spacing *found, const gg_grid *board, gg_colouring *colourings)
{
    gg_point size = {1, 0};
    for (int y = 0; y < typed->bounds.height; y++) {
        if (found->is_ruled && !found->is_row[y])
            continue;
        gg_point to = {0, size.y++};
        for (gg_point at = {0, y}; at.x < typed->bounds.width; at.x++) {
            const gg_glyph *glyph = glyph_at(typed, at);
            if (found->is_ruled ? !found->is_column[at.x]
                                : glyph->width == 0 || (found->stride > 1 && is_gap(glyph)))
                continue;
            to.x = found->stride > 1 ? (at.x + found->shift) / found->stride : to.x;
            bool is_shown = !is_gap(glyph) || typed_colourings;
            if (board->cells && is_shown)
                *gg_grid_cell(board, to) = *gg_grid_cell(typed, at);
            if (colourings)
                colourings[gg_rect_index(board->bounds, to)] =
                    typed_colourings[gg_rect_index(typed->bounds, at)];
            to.x++;
            size.x = is_shown ? gg_max(size.x, to.x) : size.x;
        }
    }
    return size;
}

gg_status gg_pack_board(gg_grid *grid, gg_board_form form, gg_colouring **colourings, gg_pool *pool)
{
    spacing found = {.stride = 1};
    GG_TRY(GG_ALLOCATE(pool, found.is_row, grid->bounds.height));
    GG_TRY(GG_ALLOCATE(pool, found.is_column, grid->bounds.width));
    found.is_ruled = form.may_be_spaced && find_rules(grid, &found);
    if (form.may_be_spaced && !found.is_ruled && !find_stride(grid, false, &found) &&
        form.tiling == GG_POINTED_HEXAGONS)
        find_stride(grid, true, &found);

    const gg_grid typed = *grid;
    const gg_colouring *typed_colourings = colourings ? *colourings : NULL;
    gg_point size = pack(&typed, typed_colourings, &found, &(gg_grid){.cells = NULL}, NULL);
    GG_TRY(gg_grid_allocate(grid, pool, size.x, size.y));
    if (typed_colourings)
        GG_TRY(GG_ALLOCATE(pool, *colourings, gg_rect_area(grid->bounds)));
    pack(&typed, typed_colourings, &found, grid, typed_colourings ? *colourings : NULL);
    gg_pool_release(pool, typed.cells);
    for (size_t symbol = GG_ASCII_SYMBOLS; symbol < grid->glyph_count; symbol++)
        grid->glyphs[symbol].width = grid->glyphs[symbol].width > 0;
    return GG_OK;
}
