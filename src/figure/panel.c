#include "figure/panel.h"

static gg_status declare_paints(gg_panel *panel)
{
    const gg_grid *grid = &panel->result->grid;
    const gg_assignments *paints = &panel->style->paints;
    panel->paint = gg_pool_alloc(&panel->pool, grid->glyph_count, sizeof *panel->paint);
    if (!panel->paint)
        return GG_NO_MEMORY;
    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++) {
        panel->paint[symbol] = GG_UNSET;
        for (int i = 0; i < paints->count; i++)
            if (gg_names_glyph(&paints->items[i].name, &grid->glyphs[symbol]))
                panel->paint[symbol] = gg_intern_ink(&panel->inks, paints->items[i].colour);
    }
    return GG_OK;
}

static bool find_key(const gg_panel *panel, const gg_glyph *name, gg_point *cell)
{
    return panel->view->find ? panel->view->find(panel, name, cell)
                             : gg_result_find(panel->result, panel->window, name, cell);
}

static void complete_legend(gg_panel *panel, gg_report *report)
{
    const gg_result *result = panel->result;
    const gg_style *style = panel->style;
    if (style->legend == GG_UNSET && !(panel->view->traits & GG_HAS_LEGEND))
        panel->legend.count = 0;
    char absent[200] = "";
    for (const gg_assignment *key = style->keys.items; key < style->keys.items + style->keys.count;
         key++) {
        gg_legend_entry entry = {.sample = GG_SAMPLE_CELL, .label = key->text};
        if (!find_key(panel, &key->name, &entry.cell)) {
            gg_append(absent, sizeof absent, " '%s'", key->name.text);
            continue;
        }
        entry.character = result->grid.glyphs[gg_result_symbol(result, entry.cell)].text;
        gg_add_entry(panel, entry);
    }
    if (absent[0])
        gg_note(report, NULL, "the legend leaves out what the picture does not show:%s", absent);
    if (style->legend == false || style->medium == GG_MEDIUM_TEXT)
        panel->legend.count = 0;
}

gg_status gg_panel_prepare(gg_panel *panel, gg_report *report)
{
    const gg_style *style = panel->style;
    panel->moments = 1;
    panel->theme = gg_choose_theme(style, panel->view->traits & GG_IS_DARK);
    panel->legend.inks = &panel->inks;
    panel->legend.entries =
        gg_pool_alloc(&panel->pool, GG_MAX_OWN_ENTRIES + (size_t)style->keys.count,
                      sizeof *panel->legend.entries);
    if (!panel->legend.entries)
        return GG_NO_MEMORY;
    gg_declare_role(panel, GG_ROLE_BACKGROUND);
    if (style->title || style->words || style->axes || style->keys.count > 0 ||
        style->legend == true)
        gg_declare_role(panel, GG_ROLE_TEXT);
    if (style->gridlines || style->keys.count > 0 || style->legend == true)
        gg_declare_role(panel, GG_ROLE_GRIDLINE);
    GG_TRY(declare_paints(panel));
    GG_TRY(panel->view->prepare(panel));
    complete_legend(panel, report);
    return GG_OK;
}

void gg_panel_free(gg_panel *panel)
{
    gg_pool_free(&panel->pool);
}
