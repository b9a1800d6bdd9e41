/* text: every character lettered, and nothing interpreted. */
#include "view/terrain.h"

/* Box-drawing characters and the full block are their own pictures, and need no font. */
static gg_tile shape_of(const gg_glyph *glyph)
{
    return glyph->code < GG_ASCII_SYMBOLS ? (gg_tile){GG_TILE_LETTER, 0} : gg_tile_of(glyph->code);
}

static void draw_character(const void *context, gg_point cell, const gg_pen *pen)
{
    const gg_figure *figure = ((const gg_stage *)context)->figure;
    gg_symbol symbol = gg_result_terrain(figure->result, cell);
    const gg_glyph *glyph = &figure->result->grid.glyphs[symbol];
    gg_ink ink = gg_painted(figure, symbol, figure->ink[GG_ROLE_TEXT]);
    gg_tile shape = shape_of(glyph);
    if (shape.kind == GG_TILE_LINE)
        gg_draw_arms(shape.arms, cell, ink, gg_pen_width(pen, 0.065), pen);
    else if (shape.kind == GG_TILE_LETTER && symbol != ' ')
        gg_letter_cell(pen, ink, glyph, cell);
}

static gg_status prepare(gg_figure *figure)
{
    gg_declare_role(figure, GG_ROLE_TEXT);
    figure->least_text = GG_LEAST_LETTER_SCALE - 2;
    return GG_OK;
}

/* Where letters would be too small to read, each is a flat cell. */
static gg_status draw(gg_stage *stage)
{
    const gg_figure *figure = stage->figure;
    const gg_grid *grid = &figure->result->grid;
    bool has_letters = stage->scene.frame.scale >= figure->least_text;
    GG_TRY(gg_fill_by_symbol(stage));
    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++)
        if (!has_letters || shape_of(&grid->glyphs[symbol]).kind == GG_TILE_SOLID)
            stage->fill[symbol] = gg_painted(figure, (gg_symbol)symbol, figure->ink[GG_ROLE_TEXT]);
    stage->fill[' '] = gg_painted(figure, ' ', GG_BACKGROUND);
    if (has_letters) {
        gg_add_cell_layer(&stage->scene, draw_character);
        stage->draw_cell = draw_character;
    }
    return GG_OK;
}

const gg_view gg_text_view = {"text", GG_FOR_RENDER, GG_HAS_TEXT_FORM, prepare, draw, NULL};
