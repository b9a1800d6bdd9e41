/* text: every character lettered, and nothing interpreted. */
#include "view/terrain.h"

/* Box-drawing characters and the full block are their own pictures, and need no font. */
static gg_tile shape_of(const gg_glyph *glyph)
{
    return glyph->code < GG_ASCII_SYMBOLS ? (gg_tile){GG_TILE_LETTER, 0} : gg_tile_of(glyph->code);
}

static void draw_character(const void *context, gg_point cell, const gg_pen *pen)
{
    const gg_panel *panel = ((const gg_drawing *)context)->panel;
    gg_symbol symbol = gg_terrain_symbol(panel->result, cell);
    const gg_glyph *glyph = &panel->result->grid.glyphs[symbol];
    gg_ink ink = gg_painted(panel, symbol, panel->ink[GG_ROLE_TEXT]);
    gg_tile shape = shape_of(glyph);
    if (shape.kind == GG_TILE_LINE)
        gg_draw_arms(shape.arms, cell, ink, gg_pen_width(pen, 0.065), pen);
    else if (shape.kind == GG_TILE_LETTER && symbol != ' ')
        gg_letter_cell(pen, ink, glyph, cell);
}

static gg_status prepare(gg_panel *panel)
{
    gg_declare_role(panel, GG_ROLE_TEXT);
    panel->least_letter_scale = GG_LEAST_LETTER_SCALE - 2;
    return GG_OK;
}

static gg_status fit(gg_panel *panel, GG_UNUSED const gg_viewport *viewport,
                     GG_UNUSED const gg_page *page, gg_report *report)
{
    if (gg_given_here(panel->settings, "wall") || gg_given_here(panel->settings, "floor") ||
        gg_given_here(panel->settings, "glyph"))
        gg_note(report, NULL,
                "--view text letters every character, whatever --wall, --floor and --glyph say");
    return GG_OK;
}

/* Where letters would be too small to read, each is a flat cell. */
static gg_status draw(gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    const gg_grid *grid = &panel->result->grid;
    bool has_letters = drawing->viewport.scale >= panel->least_letter_scale;
    GG_TRY(gg_add_cells(drawing, gg_fill_by_symbol));
    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++)
        if (!has_letters || shape_of(&grid->glyphs[symbol]).kind == GG_TILE_SOLID)
            drawing->fill[symbol] = gg_painted(panel, (gg_symbol)symbol, panel->ink[GG_ROLE_TEXT]);
    drawing->fill[' '] = gg_painted(panel, ' ', GG_BACKGROUND);
    if (has_letters) {
        gg_add_cell_marks(drawing, draw_character);
        drawing->draw_cell = draw_character;
    }
    return GG_OK;
}

const gg_view gg_text_view = {
    "text", GG_HAS_TEXT_FORM, .prepare = prepare, .fit = fit, .draw = draw,
};
