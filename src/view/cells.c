/* cells: one flat square for each character of the ASCII output, exactly. */
#include "figure/drawing.h"

#include <string.h>

typedef struct swatches {
    const bool *shown; /* for each symbol, whether it is in the window */
    gg_ink *inks;      /* for each symbol */
    int count;         /* of the characters that a legend could list */
} swatches;

/* The characters that the puzzles print, in colours that suggest them. */
static const char known_characters[] = "#.@C+-|/\\";
static const uint32_t known_colours[][3] = {
    /* light, dark, mono */
    {0x3A445E, 0xA9B6CE, 0x202020}, {0xE4E8EF, 0x252C42, 0xE4E4E4}, {0x2F7FC1, 0x3D7DC4, 0x9C9C9C},
    {0xFFB02E, 0xFFB02E, 0x787878}, {0x1B2132, 0xEEF2FA, 0x101010}, {0x4A5573, 0x93A1BD, 0x303030},
    {0x5D6A8C, 0x7D8CAB, 0x404040}, {0x009E73, 0x1FC79A, 0x505050}, {0xCC79A7, 0xE896C4, 0x606060},
};

/* Derives a colour from a character's code, so the character looks the same in every grid.
 * Consecutive codes get hues a golden angle apart. */
static gg_colour colour_by_code(uint32_t code, gg_theme theme)
{
    gg_vector hue = {0.135, 0};
    for (uint32_t turn = 0; turn < code % 233; turn++)
        hue = (gg_vector){hue.x * -0.737368878 - hue.y * 0.675490294,
                          hue.x * 0.675490294 + hue.y * -0.737368878};
    if (theme == GG_THEME_MONO)
        return gg_from_oklab((gg_oklab){0.62 + hue.x * 2, 0, 0});
    return gg_from_oklab((gg_oklab){0.58 + code % 3 * 0.1, hue.x, hue.y});
}

/* Nudges a colour until no other character has it. */
static gg_ink distinct_ink(gg_panel *panel, gg_colour colour)
{
    for (;;) {
        int before = panel->inks.count;
        gg_ink ink = gg_intern_ink(&panel->inks, colour);
        if (panel->inks.count > before || before == GG_MAX_INKS)
            return ink;
        colour.b++;
        if (panel->theme == GG_THEME_MONO)
            colour.r = colour.g = colour.b;
    }
}

static gg_ink ink_of(gg_panel *panel, uint32_t code, bool has_flake)
{
    uint32_t named = panel->theme == GG_THEME_MONO ? 0 : gg_sign_of_code(code).colour;
    if (named)
        return distinct_ink(panel, gg_rgb(named));
    if (code == ' ')
        return GG_BACKGROUND;
    if (code == 'x' || (code == '#' && !has_flake && panel->style->foreground.is_set))
        return gg_declare_role(panel, GG_ROLE_TEXT);
    const char *known = code < GG_ASCII_SYMBOLS ? strchr(known_characters, (int)code) : NULL;
    return distinct_ink(panel, known ? gg_rgb(known_colours[known - known_characters][panel->theme])
                                     : colour_by_code(code, panel->theme));
}

static bool has_key(const gg_style *style, const gg_glyph *glyph)
{
    for (int i = 0; i < style->keys.count; i++)
        if (gg_glyph_matches(&style->keys.items[i].name, glyph))
            return true;
    return false;
}

/* Only symbols in the window get an ink, so that a PNG needs as few bits per pixel as possible. */
static gg_status prepare(gg_panel *panel)
{
    const gg_grid *grid = &panel->result->grid;
    panel->bleeds = true;
    swatches *state = panel->state;
    const bool *shown = state->shown = gg_symbols_shown(panel->result, panel->window, &panel->pool);
    gg_ink *inks = state->inks = gg_pool_alloc(&panel->pool, grid->glyph_count, sizeof *inks);
    if (!shown || !inks)
        return GG_NO_MEMORY;
    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++) {
        const gg_glyph *glyph = &grid->glyphs[symbol];
        if (panel->paint[symbol] != GG_UNSET)
            inks[symbol] = (gg_ink)panel->paint[symbol];
        else if (glyph->width == 0 && shown[symbol - 1])
            inks[symbol] = inks[symbol - 1];
        else if (shown[symbol])
            inks[symbol] = ink_of(panel, glyph->code, shown['x']);
        bool is_listed = shown[symbol] && symbol != ' ' && glyph->width > 0;
        state->count += is_listed;
        if (is_listed && panel->legend.count < GG_MAX_OWN_ENTRIES && !has_key(panel->style, glyph))
            gg_add_entry(panel,
                         (gg_legend_entry){GG_SAMPLE_SWATCH, inks[symbol], .label = glyph->text});
    }
    return GG_OK;
}

static gg_status fit(gg_panel *panel, GG_UNUSED const gg_viewport *viewport, gg_report *report)
{
    const gg_style *style = panel->style;
    const bool *shown = ((const swatches *)panel->state)->shown;
    int count = ((const swatches *)panel->state)->count;
    if (style->foreground.is_set && !shown['x'] && !shown['#'] &&
        panel->ink[GG_ROLE_TEXT] == GG_BACKGROUND)
        gg_note(report, GG_AT_OPTION("fg"),
                "in this view --fg colours only 'x' or '#'; --paint colours the rest");
    if (style->legend == true && count - style->keys.count > GG_MAX_OWN_ENTRIES)
        gg_note(report, NULL, "the legend lists the first %d of %d characters; --key adds others",
                GG_MAX_OWN_ENTRIES, count);
    if (count >= GG_MAX_INKS && style->medium != GG_MEDIUM_TEXT)
        gg_note(report, NULL, "there are more than %d different characters, so some share a colour",
                GG_MAX_INKS - 1);
    return GG_OK;
}

static gg_status draw(gg_drawing *drawing)
{
    GG_TRY(gg_add_cells(drawing, gg_fill_by_symbol));
    /* This view promises exact pixels. So only a terminal preview may sample a periodic pattern
     * instead of averaging every cell. */
    drawing->cells->cells.is_periodic &= drawing->panel->style->medium == GG_MEDIUM_BLOCKS;
    memcpy(drawing->fill, ((const swatches *)drawing->panel->state)->inks,
           drawing->panel->result->grid.glyph_count);
    return GG_OK;
}

const gg_view gg_cells_view = {
    "cells",
    GG_HAS_TEXT_FORM | GG_IS_PLAIN,
    .groups = {&gg_aspect_group},
    .state_size = sizeof(swatches),
    .prepare = prepare,
    .fit = fit,
    .draw = draw,
};
