/* Chooses between the built-in font and system fonts. All the text in a figure uses the same
 * choice. */
#include "figure/figure.h"

#include "figure/board/board.h"
#include <stdio.h>
#include <string.h>

typedef struct glyph_check {
    const gg_font *font;
    uint32_t missing; /* the first character found that `font` lacks, or 0 */
} glyph_check;

static void check_text(glyph_check *check, const char *text)
{
    for (char line[GG_LONGEST_LINE]; text && *text && !check->missing; text += *text == '\n') {
        size_t length = strcspn(text, "\n");
        (void)snprintf(line, sizeof line, "%.*s", (int)length, text);
        check->missing = gg_font_lacks(check->font, line);
        text += length;
    }
}

static bool needs_font(const gg_panel *panel, const gg_glyph *glyph)
{
    return gg_sign_of(glyph).kind == GG_NO_SIGN && !gg_is_drawn_piece(panel, glyph->text);
}

static void check_annotations(glyph_check *check, const gg_panel *panel)
{
    const gg_result *result = panel->result;
    check_text(check, panel->style->title);
    check_text(check, panel->style->words);
    check_text(check, panel->style->between);
    check_text(check, panel->x_axis.title);
    check_text(check, panel->y_axis.title);
    check_text(check, panel->own_bar.label);
    for (int i = 0; i < panel->layer_count; i++) {
        const gg_grid *grid = &panel->layers[i].overlay.grid;
        for (size_t symbol = GG_ASCII_SYMBOLS;
             symbol < grid->glyph_count && panel->layers[i].style == GG_AS_LETTERS; symbol++)
            if (needs_font(panel, &grid->glyphs[symbol]))
                check_text(check, grid->glyphs[symbol].text);
    }
    for (size_t i = 0; i < panel->pointers->labels.count; i++)
        check_text(check, panel->pointers->labels.items[i].text);
    bool shows_names = panel->has_axes || result->words;
    if (result->words) {
        check_text(check, result->corner);
        GG_EACH_POINT (cell, panel->window)
            check_text(check, result->words[gg_rect_index(result->grid.bounds, cell)]);
    }
    for (int x = 0; shows_names && result->column_names && x < result->grid.bounds.width; x++)
        check_text(check, result->column_names[x]);
    for (int y = 0; shows_names && result->row_names && y < result->grid.bounds.height; y++)
        check_text(check, result->row_names[y]);
}

static gg_status check_cells(glyph_check *check, gg_panel *panel)
{
    const gg_result *result = panel->result;
    if (panel->least_letter_scale == 0 || result->grid.glyph_count == GG_ASCII_SYMBOLS)
        return GG_OK;
    bool *shown = gg_symbols_shown(result, panel->window, &panel->pool);
    if (!shown)
        return GG_NO_MEMORY;
    for (size_t symbol = GG_ASCII_SYMBOLS; symbol < result->grid.glyph_count; symbol++) {
        const gg_glyph *glyph = &result->grid.glyphs[symbol];
        bool is_typed = result->terrain.lettered && result->terrain.lettered[symbol];
        bool is_letter = panel->letters_all || result->terrain.tiles[symbol].kind == GG_TILE_LETTER;
        if ((is_typed || (shown[symbol] && is_letter)) && needs_font(panel, glyph))
            check_text(check, glyph->text);
    }
    gg_pool_release(&panel->pool, shown);
    return GG_OK;
}

gg_status gg_needs_fonts(gg_panel *panel, bool *needs)
{
    glyph_check check = {NULL, 0};
    check_annotations(&check, panel);
    GG_TRY(check_cells(&check, panel));
    *needs = check.missing != 0;
    return GG_OK;
}

/* Finds the first character in the figure that the font lacks. The figure must already be laid out,
 * because cells show letters only if they are large enough. */
static gg_status find_missing(gg_figure *figure, uint32_t *missing)
{
    glyph_check check = {figure->panels->font, 0};
    check_text(&check, figure->title);
    for (int i = 0; i < figure->legend.count; i++)
        check_text(&check, figure->legend.entries[i].label);
    for (int i = 0; i < figure->count; i++) {
        gg_panel *panel = &figure->panels[i];
        check_annotations(&check, panel);
        if (figure->layout.slots[i].viewport.scale >= panel->least_letter_scale)
            GG_TRY(check_cells(&check, panel));
    }
    *missing = check.missing;
    return GG_OK;
}

static bool use_system_fonts(gg_figure *figure)
{
    if (!gg_open_font(&figure->font, figure->panels->style->font))
        return false;
    figure->legend.font = &figure->font;
    for (int i = 0; i < figure->count; i++)
        figure->panels[i].font = &figure->font;
    return true;
}

static gg_status use_requested_font(gg_figure *figure, gg_report *report)
{
    const char *family = figure->panels->style->font;
    if (!use_system_fonts(figure))
        return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION("font"), "%s needs %s",
                       family ? "--font" : "PDF", figure->font.fault.text);
    if (family && !figure->font.module->has_family(figure->font.face, family))
        gg_warn(report, GG_AT_OPTION("font"),
                "no font of the family '%.80s' is installed, so another stands in; 'fc-list : "
                "family' lists them",
                family);
    return GG_OK;
}

gg_status gg_lay_out_words(gg_figure *figure, gg_report *report)
{
    const gg_style *style = figure->panels->style;
    if (style->medium >= GG_MEDIUM_BLOCKS) /* a terminal uses its own font */
        return gg_lay_out(figure, report);
    if (style->font || style->embeds_fonts)
        GG_TRY(use_requested_font(figure, report));
    uint32_t missing = 0;
    GG_TRY(gg_lay_out(figure, report));
    GG_TRY(find_missing(figure, &missing));
    if (missing && !figure->font.face && use_system_fonts(figure)) {
        GG_TRY(gg_lay_out(figure, report));
        GG_TRY(find_missing(figure, &missing));
    }
    if (!missing || (style->medium == GG_MEDIUM_VECTORS && !style->embeds_fonts))
        return GG_OK; /* an SVG viewer uses its own fonts */
    if (figure->font.face)
        gg_warn(report, NULL, "no installed font has '%s' (U+%04X), which is drawn as a box",
                gg_utf8_encode(missing).text, (unsigned)missing);
    else
        gg_warn(report, NULL,
                "the built-in lettering has no '%s' (U+%04X) and draws an empty box; SVG can show "
                "it, and so can %s",
                gg_utf8_encode(missing).text, (unsigned)missing, figure->font.fault.text);
    return GG_OK;
}
