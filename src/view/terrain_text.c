/* Draws a map with terminal characters. */
#include "view/terrain.h"

#include "figure/signs.h"
#include "view/coloured.h"
#include "view/map/phrases.h"

/* When rays are shown, walls use heavy lines, because the rays use light lines. */
uint32_t gg_line_character(const gg_drawing *drawing, gg_point cell)
{
    static const uint_least32_t *const boxes[] = {U"┼│─└││┌├─┘─┴┐┤┬┼", U"╋┃━┗┃┃┏┣━┛━┻┓┫┳╋"};
    const gg_result *result = drawing->panel->result;
    gg_tile tile = gg_tile_at(result, cell);
    gg_symbol symbol = gg_terrain_symbol(result, cell);
    bool is_heavy = result->terrain.lines_are_mirrors && drawing->panel->style->shows_view;
    if (tile.kind == GG_TILE_FLOOR)
        return result->terrain.lines_are_mirrors && symbol == '@' ? U'░' : 0;
    if (tile.kind == GG_TILE_SOLID)
        return GG_FULL_BLOCK;
    if (!gg_is_line(tile) || (symbol >= GG_ASCII_SYMBOLS && !is_heavy))
        return 0;
    uint32_t slash = symbol == '/' ? U'╱' : U'╲';
    if (tile.arms & ~GG_ARMS_STRAIGHT)
        return is_heavy ? 0 : slash;
    unsigned arms = gg_joined_arms(result, cell);
    return boxes[is_heavy][(arms & 1) | (arms >> 1 & 2) | (arms >> 2 & 4) | (arms >> 3 & 8)];
}

void gg_print_letters(const gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    const gg_result *result = panel->result;
    if (!gg_is_half_blocks(panel) || !gg_has_letters(drawing))
        return;
    gg_pen pen = gg_viewport_pen(&drawing->viewport);
    GG_EACH_POINT (cell, drawing->viewport.window) {
        gg_symbol symbol = gg_typed_symbol(result, cell);
        const gg_glyph *glyph = &result->grid.glyphs[symbol];
        bool is_letter = panel->letters_all || gg_tile_at(result, cell).kind == GG_TILE_LETTER ||
                         gg_is_lettered(result, cell);
        if (!is_letter || symbol == ' ' || glyph->width == 0 || gg_shows_small(glyph, pen.scale))
            continue;
        gg_ink under = gg_cell_ink(drawing, cell);
        gg_colour ground = gg_colours_at(panel, cell).ground;
        gg_colour ink = gg_coloured_pen(panel, cell, &pen).style.colour;
        if (ink.a == 0)
            ink = panel->letters_all || gg_is_in_phrase(panel, cell)
                      ? panel->inks.colours[gg_painted(panel, symbol, panel->ink[GG_ROLE_TEXT])]
                      : panel->inks.colours[gg_letter_ink(drawing, under, GG_ROLE_LETTER)];
        gg_vector corner = gg_cell_corner(&pen, cell);
        gg_print_text(drawing->scene, gg_shown_letter(result, &pen, glyph->text, cell),
                      (gg_vector){corner.x + pen.pitch.x * glyph->width / 2,
                                  corner.y + (pen.pitch.y - !result->terrain.is_board) / 2},
                      ink, ground.a > 0 ? ground : panel->inks.colours[under]);
    }
}
