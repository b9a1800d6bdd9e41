/* Which lettering a figure's words are set in. They are all in the same one. */
#include "figure/figure.h"

#include <stdio.h>
#include <string.h>

typedef struct search {
    const gg_font *font;
    uint32_t missing; /* the first character that it lacks */
} search;

static void look_in(search *look, const char *text)
{
    for (char line[GG_LONGEST_LINE]; text && *text && !look->missing; text += *text == '\n') {
        size_t length = strcspn(text, "\n");
        (void)snprintf(line, sizeof line, "%.*s", (int)length, text);
        look->missing = gg_font_lacks(look->font, line);
        text += length;
    }
}

static void look_around(search *look, const gg_panel *panel)
{
    const gg_result *result = panel->result;
    look_in(look, panel->style->title);
    look_in(look, panel->style->words);
    for (size_t i = 0; i < panel->pointers->labels.count; i++)
        look_in(look, panel->pointers->labels.items[i].text);
    for (int x = 0; panel->has_axes && result->column_names && x < result->grid.bounds.width; x++)
        look_in(look, result->column_names[x]);
    for (int y = 0; panel->has_axes && result->row_names && y < result->grid.bounds.height; y++)
        look_in(look, result->row_names[y]);
}

static gg_status look_in_cells(search *look, gg_panel *panel)
{
    const gg_result *result = panel->result;
    if (result->grid.glyph_count == GG_ASCII_SYMBOLS)
        return GG_OK;
    bool *shown = gg_symbols_shown(result, panel->window, &panel->pool);
    if (!shown)
        return GG_NO_MEMORY;
    for (size_t symbol = GG_ASCII_SYMBOLS; symbol < result->grid.glyph_count; symbol++) {
        const gg_glyph *glyph = &result->grid.glyphs[symbol];
        bool is_typed = result->terrain.lettered && result->terrain.lettered[symbol];
        bool is_letter = panel->letters_all || result->terrain.tiles[symbol].kind == GG_TILE_LETTER;
        if ((is_typed || (shown[symbol] && is_letter)) && gg_sign_of(glyph).kind == GG_NO_SIGN)
            look_in(look, glyph->text);
    }
    gg_pool_release(&panel->pool, shown);
    return GG_OK;
}

gg_status gg_needs_fonts(gg_panel *panel, bool *needs)
{
    search look = {NULL, 0};
    look_around(&look, panel);
    if (panel->least_letter_scale > 0)
        GG_TRY(look_in_cells(&look, panel));
    *needs = look.missing != 0;
    return GG_OK;
}

/* Cells are lettered only if they are large enough, so the figure must be laid out. */
static gg_status find_missing(gg_figure *figure, uint32_t *missing)
{
    search look = {figure->panels->font, 0};
    look_in(&look, figure->title);
    for (int i = 0; i < figure->legend.count; i++)
        look_in(&look, figure->legend.entries[i].label);
    for (int i = 0; i < figure->count; i++) {
        gg_panel *panel = &figure->panels[i];
        look_around(&look, panel);
        if (panel->least_letter_scale > 0 &&
            figure->layout.slots[i].viewport.scale >= panel->least_letter_scale)
            GG_TRY(look_in_cells(&look, panel));
    }
    *missing = look.missing;
    return GG_OK;
}

static bool take_system_fonts(gg_figure *figure)
{
    if (!gg_open_font(&figure->font, figure->panels->style->font))
        return false;
    figure->legend.font = &figure->font;
    for (int i = 0; i < figure->count; i++)
        figure->panels[i].font = &figure->font;
    return true;
}

static gg_status take_asked_font(gg_figure *figure, gg_report *report)
{
    const char *family = figure->panels->style->font;
    if (!take_system_fonts(figure))
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "%s needs " GG_MODULE_ADVICE,
                       family ? "--font" : "PDF");
    if (family && !figure->font.module->has_family(figure->font.face, family))
        gg_warn(report, NULL,
                "no font of the family '%.80s' is installed, so another stands in; 'fc-list : "
                "family' lists them",
                family);
    return GG_OK;
}

gg_status gg_lay_out_words(gg_figure *figure, gg_report *report)
{
    const gg_style *style = figure->panels->style;
    if (style->medium >= GG_MEDIUM_BLOCKS) /* a terminal has its own letters */
        return gg_lay_out(figure, report);
    if (style->font || style->embeds_fonts)
        GG_TRY(take_asked_font(figure, report));
    uint32_t missing = 0;
    GG_TRY(gg_lay_out(figure, report));
    GG_TRY(find_missing(figure, &missing));
    if (missing && !figure->font.face && take_system_fonts(figure)) {
        GG_TRY(gg_lay_out(figure, report));
        GG_TRY(find_missing(figure, &missing));
    }
    if (!missing || (style->medium == GG_MEDIUM_VECTORS && !style->embeds_fonts))
        return GG_OK; /* whoever views an SVG has fonts of their own */
    if (figure->font.face)
        gg_warn(report, NULL, "no installed font has '%s' (U+%04X), which is drawn as a box",
                gg_utf8_encode(missing).text, (unsigned)missing);
    else
        gg_warn(report, NULL,
                "the built-in lettering has no '%s' (U+%04X) and draws an empty box; SVG can show "
                "it, and so can " GG_MODULE_ADVICE,
                gg_utf8_encode(missing).text, (unsigned)missing);
    return GG_OK;
}
