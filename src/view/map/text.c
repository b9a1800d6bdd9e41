/* text: draws every character as itself, without reading the grid as a map. */
#include "figure/board/board.h"
#include "figure/pieces.h"
#include "figure/signs.h"
#include "view/coloured.h"
#include "view/terrain.h"

/* Whether a character is drawn as a flat cell. A full block is flat if the grid has no partial
 * blocks, which keeps the file small. So is a character that is too small to read. */
static bool is_flat(const gg_drawing *drawing, const gg_glyph *glyph)
{
    if (glyph->code == GG_FULL_BLOCK && !drawing->panel->result->terrain.has_part_blocks)
        return true;
    return !gg_has_letters(drawing) && !gg_shows_small(glyph, drawing->viewport.scale);
}

static void draw_character(const void *context, gg_point cell, const gg_pen *pen)
{
    const gg_panel *panel = ((const gg_drawing *)context)->panel;
    gg_symbol symbol = gg_terrain_symbol(panel->result, cell);
    const gg_glyph *glyph = &panel->result->grid.glyphs[symbol];
    if (symbol == ' ' || is_flat(context, glyph))
        return;
    /* A letter that is painted out must not stay behind as text in a vector file. */
    gg_ink ink = gg_painted(panel, symbol, panel->ink[GG_ROLE_TEXT]);

    if (gg_same_colour(panel->inks.colours[ink], panel->inks.colours[GG_BACKGROUND]) &&
        gg_same_colouring(gg_colouring_at(panel->result, cell), (gg_colouring){0}))
        return;
    gg_pen plain = gg_coloured_pen(panel, cell, pen);
    gg_colour given = gg_colours_at(panel, cell).ink;
    if (panel->paint[symbol] != GG_UNSET)
        given = panel->inks.colours[ink];
    if (gg_is_drawn_piece(panel, glyph->text)) {
        gg_draw_chess_piece(pen, given, glyph->text, gg_cell_middle(&pen->transform, cell),
                            pen->scale * GG_HEXAGON_SHARE);
        return;
    }
    bool is_piece = gg_is_piece(glyph->code) && given.a == 0;
    gg_pen coloured = is_piece ? gg_piece_pen(&plain) : plain;
    gg_draw_character(panel->result, &coloured, ink, glyph, cell,
                      gg_pen_width(pen, 0.065 * sqrt(pen->pitch.x * pen->pitch.y) / pen->scale));
}

static gg_status prepare(gg_panel *panel)
{
    gg_declare_role(panel, GG_ROLE_TEXT);
    panel->letters_all = true;
    panel->has_tall_cells = panel->result->has_tall_cells;
    panel->least_letter_scale = GG_LEAST_LETTER_SCALE - 2;
    return GG_OK;
}

/* Letters that would be too small to read are drawn as flat cells. */
static gg_status draw(gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    const gg_grid *grid = &panel->result->grid;
    bool has_letters = drawing->viewport.scale >= panel->least_letter_scale;
    GG_TRY(gg_add_cells(drawing, gg_fill_by_symbol));
    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++)
        if (is_flat(drawing, &grid->glyphs[symbol]))
            drawing->fill[symbol] = gg_painted(panel, (gg_symbol)symbol, panel->ink[GG_ROLE_TEXT]);
    drawing->fill[' '] = gg_painted(panel, ' ', GG_BACKGROUND);
    gg_add_grounds(drawing);
    gg_print_letters(drawing);
    if (has_letters || grid->glyph_count > GG_ASCII_SYMBOLS) {
        gg_add_cell_marks(drawing, draw_character, GG_OF_LETTER);
        drawing->draw_cell = draw_character;
    }
    return GG_OK;
}

const gg_view gg_text_view = {
    "text",
    GG_HAS_TEXT_FORM,
    .groups = {&gg_aspect_group},
    .wants = GG_WANTS_SHAPES | GG_WANTS_COLOURS,
    .prepare = prepare,
    .draw = draw,
};
