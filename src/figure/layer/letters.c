/* A layer that is drawn as its own characters and arrows. */
#include "figure/layer/layers.h"

#include "figure/board/board.h"
#include "figure/pieces.h"
#include "figure/signs.h"
#include "scene/lettering/lines.h"

/* The share of a cell that a letter takes: alone, and with a number above it. */
static const double alone_side = 0.8;
static const double shared_side = 0.46;

/* A layer is often an edited copy of the map, so it adds nothing where it repeats what the panel
 * draws. */
const gg_grid_layer *gg_letter_layer_at(const gg_panel *panel, gg_point cell)
{
    const gg_result *result = panel->result;
    for (int i = panel->layer_count; i-- > 0;) {
        const gg_grid_layer *layer = &panel->layers[i];
        gg_symbol symbol = gg_overlay_at(&layer->overlay, cell);
        if (layer->style != GG_AS_LETTERS || !layer->is_used[symbol])
            continue;
        bool is_drawn = result->terrain.tiles && (symbol == '#' || !panel->field.is_typed);
        bool is_copy = is_drawn && layer->overlay.grid.glyphs[symbol].code ==
                                       result->grid.glyphs[gg_terrain_symbol(result, cell)].code;
        if (!is_copy)
            return layer;
    }
    return NULL;
}

bool gg_is_layer_piece(const char *text)
{
    uint32_t code = gg_utf8_next(&text);
    return gg_is_piece(code) || gg_is_counter(code);
}

double gg_layer_letter_side(const gg_panel *panel, double scale)
{
    scale *= panel->result->tiling == GG_SQUARES ? 1 : GG_HEXAGON_SHARE;
    if (panel->has_values)
        return scale * shared_side;
    return scale < 2 * GG_LEAST_LETTER_SCALE ? scale : scale * alone_side;
}

static bool is_too_small(const gg_panel *panel, const gg_viewport *viewport)
{
    if (gg_is_half_blocks(panel))
        return viewport->pitch.y < (panel->has_values ? 2 : 1) * panel->style->character.y;
    return viewport->scale < GG_LEAST_LETTER_SCALE;
}

void gg_note_small_layers(const gg_panel *panel, const gg_viewport *viewport, gg_report *report)
{
    if (gg_has_layer(panel, GG_AS_LETTERS) && is_too_small(panel, viewport))
        gg_note(report, GG_AT_OPTION("layer"),
                "the cells are too small for a layer's letters, which are left out");
}

static void draw_arrows(const gg_pen *pen, gg_ink ink, unsigned arms, gg_vector centre, double side)
{
    bool has_several = arms & (arms - 1);
    double head = fmax(side * (has_several ? 0.24 : 0.36), 3);
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        gg_vector dir = gg_direction(heading);
        gg_vector tip = gg_along(centre, dir, side * 0.42);
        gg_vector neck = gg_along(tip, dir, -head);
        if (!(arms & GG_BIT(heading)))
            continue;
        gg_stroke(pen, ink, gg_along(centre, dir, has_several ? 0 : side * -0.38), neck,
                  fmax(side * 0.07, 1));
        gg_put_mark(pen, gg_make_mark(GG_MARK_ARROW, ink, neck, tip, head * 0.95));
    }
}

void gg_draw_layer_letter(const gg_pen *pen, gg_ink ink, const char *text, unsigned arms,
                          gg_vector centre, double side)
{
    gg_glyph glyph;
    const char *rest = text;
    if (arms) {
        draw_arrows(pen, ink, arms, centre, side);
    } else if (gg_take_glyph(&rest, &glyph) && gg_sign_of(&glyph).kind != GG_NO_SIGN) {
        gg_pen small = gg_pen_for_sample(pen, (gg_span){{0, 0}, glyph.width},
                                         gg_along(centre, (gg_vector){1, 1}, -side / 2), side);
        gg_draw_sign(&small, ink, &glyph, (gg_point){0, 0}, gg_pen_width(&small, 0.08));
    } else {
        gg_write_within(pen, ink, text, (gg_vector){centre.x, centre.y + round(side * 0.56) / 2},
                        round(side * 0.56), side * 1.2);
    }
}

static void draw_letter(const void *context, gg_point cell, const gg_pen *pen)
{
    const gg_drawing *drawing = context;
    const gg_panel *panel = drawing->panel;
    const gg_grid_layer *layer =
        gg_rect_contains(drawing->viewport.window, cell) ? gg_letter_layer_at(panel, cell) : NULL;
    gg_symbol symbol = layer ? gg_overlay_at(&layer->overlay, cell) : 0;
    if (!layer || layer->overlay.grid.glyphs[symbol].width == 0)
        return;
    const gg_glyph *glyph = &layer->overlay.grid.glyphs[symbol];
    gg_colour ground = gg_colour_under(drawing, cell);
    bool is_painted = layer->colours[symbol].a > 0;
    bool is_piece = !is_painted && gg_is_layer_piece(glyph->text);
    gg_pen plain = *pen;
    plain.style.colour = is_painted ? layer->colours[symbol] : gg_readable_on(ground);
    /* On a board, they are what was pencilled in among the given letters. */
    gg_colour pencil = gg_role_colour(panel->style, panel->theme, GG_ROLE_LETTER);
    if (panel->result->terrain.is_board && !is_painted &&
        gg_contrast_ratio(pencil, ground) >= GG_READABLE_RATIO)
        plain.style.colour = pencil;
    gg_pen coloured = is_piece ? gg_piece_pen(&plain) : plain;
    gg_vector corner = gg_cell_corner(pen, cell);
    gg_vector centre = {corner.x + gg_cell_width(pen, cell.x) * glyph->width / 2,
                        corner.y + pen->pitch.y * (panel->has_values ? GG_LETTER_HEIGHT : 0.5)};
    bool points = layer->arms[symbol] || !gg_is_ascii_letter(glyph->code);
    const char *text = points ? gg_shown_text(pen, glyph->text) : glyph->text;
    if (pen->prints) {
        coloured.ground = is_piece && gg_is_dark(ground) ? gg_paper_of(GG_THEME_LIGHT) : ground;
        gg_write_centred(&coloured, GG_BACKGROUND, text, centre, 0);
        return;
    }
    double side = gg_layer_letter_side(panel, pen->scale);
    if (gg_is_drawn_piece(panel, glyph->text)) {
        gg_draw_chess_piece(pen, layer->colours[symbol], glyph->text, centre, side / alone_side);
        return;
    }
    /* A disc keeps the letter legible where the colour under it is not known, or is too close. */
    if (!is_piece && (!drawing->cells || (panel->view->traits & GG_HAS_BACKGROUND) ||
                      gg_contrast_ratio(coloured.style.colour, ground) < 2)) {
        gg_pen disc = *pen;
        disc.style.colour = gg_readable_on(coloured.style.colour);
        gg_disc(&disc, GG_BACKGROUND, centre, side * 1.05);
    }
    gg_draw_layer_letter(&coloured, GG_BACKGROUND,
                         glyph->code < GG_ASCII_SYMBOLS ? text : glyph->text, layer->arms[symbol],
                         centre, side);
}

void gg_draw_layer_letters(gg_drawing *drawing)
{
    if (gg_has_layer(drawing->panel, GG_AS_LETTERS) &&
        !is_too_small(drawing->panel, &drawing->viewport))
        gg_add_cell_words(drawing, draw_letter, GG_OF_LAYER);
}
