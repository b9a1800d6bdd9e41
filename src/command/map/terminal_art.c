#include "command/map/depiction.h"

static int brightness(uint32_t colour)
{
    return gg_brightness((uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour);
}

/* Whether more of the coloured characters would be invisible on white than on black. */
static bool is_mostly_pale(const gg_result *result)
{
    int64_t balance = 0;
    for (int64_t i = 0; i < gg_rect_area(result->grid.bounds); i++) {
        gg_colouring cell = result->colourings[i];
        if (cell.ink && !cell.ground && !(cell.attributes & GG_REVERSED) &&
            result->grid.cells[i] != ' ')
            balance += (brightness(cell.ink) > 190) - (brightness(cell.ink) < 50);
    }
    return balance > 0;
}

/* Whether every cell on the grid's edge is a block. A QR code made for a dark terminal looks like
 * this, because it draws its pale border with blocks. */
static bool is_framed_by_blocks(const gg_grid *grid)
{
    gg_rect inside = gg_rect_expand(grid->bounds, -1);
    GG_EACH_POINT (at, grid->bounds)
        if (!gg_rect_contains(inside, at) &&
            gg_sign_of(&grid->glyphs[*gg_grid_cell(grid, at)]).kind != GG_SIGN_BAR)
            return false;
    return true;
}

void gg_detect_terminal_art(gg_result *result, const int *counts)
{
    const gg_grid *grid = &result->grid;
    int64_t balance = 0;
    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++) {
        const gg_glyph *glyph = &grid->glyphs[symbol];
        gg_sign sign = gg_sign_of(glyph);
        if (symbol == ' ' || glyph->code == GG_FULL_BLOCK || counts[symbol] == 0)
            continue;
        bool is_shade = sign.kind == GG_SIGN_BAR && sign.weight < 4;
        result->terrain.has_part_blocks |= gg_is_block(sign);
        balance += is_shade                                 ? 0
                   : gg_is_block(sign) || glyph->width != 1 ? counts[symbol]
                                                            : -counts[symbol];
    }
    for (int64_t i = 0; result->colourings && i < gg_rect_area(grid->bounds); i++)
        result->has_rules |= (result->colourings[i].attributes & (GG_UNDERLINED | GG_STRUCK)) != 0;
    result->has_tall_cells = balance > 0;
    result->is_for_dark = result->colourings ? is_mostly_pale(result)
                                             : result->has_tall_cells && is_framed_by_blocks(grid);
}
