/* The colours that ANSI escape codes gave to the input. --paint overrides them. */
#include "view/coloured.h"

/* Below this contrast ratio, a letter is unreadable on the picture's background. */
static const double least_contrast = 1.6;

/* How far a dim colour goes towards its background. */
static const double dimming = 0.45;

static gg_colour colour_of(const gg_panel *panel, uint32_t typed)
{
    gg_colour colour = typed ? gg_rgb(typed) : (gg_colour){0};
    if (panel->theme == GG_THEME_MONO)
        colour.r = colour.g = colour.b = (uint8_t)gg_brightness(colour.r, colour.g, colour.b);
    return colour;
}

static gg_colour background_of(const gg_panel *panel)
{
    return gg_over(gg_paper_of(panel->theme), panel->inks.colours[GG_BACKGROUND]);
}

gg_typed_colours gg_colours_at(const gg_panel *panel, gg_point cell)
{
    const gg_result *result = panel->result;
    if (!result->colourings || !gg_rect_contains(result->grid.bounds, cell) ||
        panel->paint[gg_terrain_symbol(result, cell)] != GG_UNSET)
        return (gg_typed_colours){.attributes = 0};
    gg_colouring typed = result->colourings[gg_rect_index(result->grid.bounds, cell)];
    gg_typed_colours given = {colour_of(panel, typed.ink), colour_of(panel, typed.ground),
                              typed.attributes};
    gg_colour ink = typed.ink ? given.ink : panel->inks.colours[panel->ink[GG_ROLE_TEXT]];
    gg_colour ground = typed.ground ? given.ground : background_of(panel);
    if (typed.attributes & GG_DIM)
        given.ink = ink = gg_mix(ink, ground, dimming);
    return typed.attributes & GG_REVERSED ? (gg_typed_colours){ground, ink, typed.attributes}
                                          : given;
}

static void draw_ground(const void *context, gg_point cell, const gg_pen *pen)
{
    const gg_drawing *drawing = context;
    gg_typed_colours given = gg_colours_at(drawing->panel, cell);
    if (given.ink.a == 0 && given.ground.a == 0)
        return;
    gg_ink flat = gg_cell_ink(drawing, cell);
    bool is_flat = flat != GG_BACKGROUND && flat != drawing->panel->ink[GG_ROLE_FLOOR] &&
                   flat != drawing->panel->checker;
    gg_pen tinted = *pen;
    tinted.style.colour = is_flat ? given.ink : given.ground;
    gg_box box = gg_block_corners(pen, (gg_rect){cell.x, cell.y, 1, 1});
    if (tinted.style.colour.a > 0 && pen->transform.tiling != GG_SQUARES)
        gg_fill_cell(&tinted, GG_BACKGROUND, cell, 0);
    else if (tinted.style.colour.a > 0)
        gg_fill_box(&tinted, GG_BACKGROUND, (gg_vector){round(box.low.x), round(box.low.y)},
                    (gg_vector){round(box.high.x), round(box.high.y)});
}

static void draw_rules(const void *context, gg_point cell, const gg_pen *pen)
{
    const gg_panel *panel = ((const gg_drawing *)context)->panel;
    unsigned attributes = gg_colours_at(panel, cell).attributes & (GG_UNDERLINED | GG_STRUCK);
    if (!attributes)
        return;
    gg_pen coloured = gg_coloured_pen(panel, cell, pen);
    gg_box box = gg_whole_cell(pen, cell);
    double weight = fmax(1, round(pen->pitch.y * 0.05));
    for (int is_strike = 0; is_strike < 2; is_strike++) {
        double y = round(box.low.y + pen->pitch.y * (is_strike ? 0.58 : 0.9) - weight / 2);
        if (attributes & (is_strike ? GG_STRUCK : GG_UNDERLINED))
            gg_fill_box(&coloured, panel->ink[GG_ROLE_TEXT], (gg_vector){box.low.x, y},
                        (gg_vector){box.high.x, y + weight});
    }
}

static gg_colouring colouring_as_text(const void *context, gg_point cell)
{
    const gg_panel *panel = ((const gg_drawing *)context)->panel;
    if (panel->paint[gg_terrain_symbol(panel->result, cell)] != GG_UNSET)
        return (gg_colouring){0};
    gg_colouring typed = gg_colouring_at(panel->result, cell);
    return panel->theme == GG_THEME_MONO ? (gg_colouring){.attributes = typed.attributes} : typed;
}

void gg_add_grounds(gg_drawing *drawing)
{
    if (!drawing->panel->result->colourings)
        return;
    drawing->cells->cells.colouring = colouring_as_text;
    gg_add_base(drawing, GG_LAYER_MARKS, GG_NO_SUBJECT)->draw = draw_ground;
    if (drawing->panel->result->has_rules &&
        drawing->viewport.scale >= drawing->panel->least_letter_scale &&
        !gg_is_half_blocks(drawing->panel))
        gg_add_cell_marks(drawing, draw_rules, GG_OF_LETTER);
}

gg_pen gg_coloured_pen(const gg_panel *panel, gg_point cell, const gg_pen *pen)
{
    gg_typed_colours given = gg_colours_at(panel, cell);
    gg_pen coloured = *pen;
    if (given.ground.a > 0 && given.ink.a == 0)
        given.ink = gg_readable_on(given.ground);
    else if (given.ink.a > 0 && given.ground.a == 0 &&
             !gg_is_block(
                 gg_sign_of(&panel->result->grid.glyphs[gg_terrain_symbol(panel->result, cell)])) &&
             gg_contrast_ratio(given.ink, background_of(panel)) < least_contrast)
        given.ink = gg_mix(given.ink, gg_readable_on(background_of(panel)), 0.4);
    coloured.style.colour = given.ink;
    coloured.style.is_bold = given.attributes & GG_BOLD;
    return coloured;
}
