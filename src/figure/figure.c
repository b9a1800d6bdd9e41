#include "figure/figure.h"

#include "scene/font.h"

static gg_status warn_of_missing_letters(gg_figure *figure, gg_report *report)
{
    gg_panel *panel = &figure->panel;
    double scale = figure->layout.viewport.scale;
    uint32_t missing = panel->style->title ? gg_font_lacks(panel->style->title) : 0;
    for (int i = 0; i < figure->words.words.count && !missing; i++)
        missing = gg_font_lacks(figure->words.words.lines[i]);
    for (int i = 0; i < panel->legend.count && !missing; i++)
        missing = gg_font_lacks(panel->legend.entries[i].label);

    const gg_grid *grid = &panel->result->grid;
    if (panel->least_letter_scale > 0 && scale >= panel->least_letter_scale) {
        const bool *shown = gg_symbols_shown(panel->result, panel->window, &panel->pool);
        if (!shown)
            return GG_NO_MEMORY;
        for (size_t symbol = GG_ASCII_SYMBOLS; symbol < grid->glyph_count && !missing; symbol++)
            if (shown[symbol] && panel->result->terrain.tiles[symbol].kind == GG_TILE_LETTER)
                missing = gg_font_lacks(grid->glyphs[symbol].text);
    }
    if (missing)
        gg_warn(
            report, NULL,
            "the built-in lettering has no '%s' (U+%04X) and draws an empty box; SVG can show it",
            gg_utf8_encode(missing).text, (unsigned)missing);
    return GG_OK;
}

gg_status gg_figure_prepare(gg_figure *figure, const gg_page *page, gg_report *report)
{
    gg_panel *panel = &figure->panel;
    GG_TRY(gg_panel_prepare(panel, report));
    GG_TRY(gg_lay_out(panel, page, &figure->layout, report));
    if (panel->style->words)
        GG_TRY(gg_set_words_on(panel, &figure->layout.viewport, page, &figure->words, report));
    if (panel->view->fit)
        GG_TRY(panel->view->fit(panel, &figure->layout.viewport, page, report));
    return panel->style->medium == GG_MEDIUM_PIXELS ? warn_of_missing_letters(figure, report)
                                                    : GG_OK;
}

static void annotate(const gg_drawing *drawing, const gg_layout *layout)
{
    if (layout->title.size == 0 && layout->legend.size == 0 && layout->axes_size == 0)
        return;
    gg_pen pen = gg_add_marks(drawing, layout->viewport.bounds);
    if (layout->title.size > 0)
        gg_draw_title(drawing, &pen, layout->title);
    if (layout->axes_size > 0)
        gg_draw_axes(drawing, &pen, layout->axes_size);
    if (layout->legend.size > 0)
        gg_draw_legend(drawing, &pen, layout->legend);
}

gg_status gg_draw_figure(const gg_figure *figure, double moment, gg_scene *scene)
{
    const gg_panel *panel = &figure->panel;
    *scene = (gg_scene){figure->layout.viewport.bounds,
                        panel->inks.colours[GG_BACKGROUND],
                        panel->style->medium,
                        panel->theme == GG_THEME_DARK,
                        panel->style->title,
                        .legend = &panel->legend};
    const gg_drawing *drawing = NULL;
    GG_TRY(gg_draw_panel(panel, figure->layout.viewport, moment, scene, &drawing));
    annotate(drawing, &figure->layout);
    if (panel->style->words)
        gg_draw_words(&figure->words, scene);
    return scene->out_of_memory ? GG_NO_MEMORY : GG_OK;
}
