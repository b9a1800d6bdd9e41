#include "figure/panel.h"

#include "figure/board/board.h"

static gg_status declare_paints(gg_panel *panel)
{
    const gg_grid *grid = &panel->result->grid;
    const gg_assignments *paints = &panel->style->paints;
    GG_TRY(GG_ALLOCATE(&panel->pool, panel->paint, grid->glyph_count));
    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++) {
        panel->paint[symbol] = GG_UNSET;
        for (int i = 0; i < paints->count; i++)
            if (paints->items[i].name.code != GG_NOT_A_CHARACTER &&
                gg_glyph_matches(&paints->items[i].name, &grid->glyphs[symbol]))
                panel->paint[symbol] = gg_intern_ink(&panel->inks, paints->items[i].paint.colour);
    }
    return GG_OK;
}

const void *gg_view_options(const gg_panel *panel, const gg_option_group *group)
{
    int index = 0;
    for (; panel->view->groups[index] != group; index++)
        assert(index + 1 < GG_MAX_VIEW_GROUPS);
    return panel->options[index];
}

gg_theme gg_theme_of(const gg_panel *panel)
{
    const gg_style *style = panel->style;
    if (style->theme != GG_UNSET)
        return (gg_theme)style->theme;
    bool is_dark = (panel->view->traits & GG_IS_DARK) || panel->result->is_for_dark ||
                   style->medium == GG_MEDIUM_TEXT;
    gg_colour_pair background = style->background.pair;
    if (!background.is_pair && background.light.a > GG_OPAQUE / 2)
        is_dark = gg_is_dark(background.light);
    return is_dark ? GG_THEME_DARK : GG_THEME_LIGHT;
}

gg_status gg_panel_prepare(gg_panel *panel)
{
    const gg_style *style = panel->style;
    panel->moments = panel->view->traits & GG_CAN_MOVE ? INT64_MAX : 1;
    panel->theme = gg_theme_of(panel);
    panel->words_at = style->words_at == GG_UNSET ? GG_AT_MIDDLE : (gg_words_at)style->words_at;
    panel->has_axes = style->axes == GG_UNSET
                          ? panel->result->column_names || panel->result->row_names
                          : style->axes;
    GG_TRY(GG_ALLOCATE(&panel->pool, panel->legend.entries, gg_most_entries(panel)));
    if (panel->view->state_size &&
        !(panel->state = gg_pool_alloc(&panel->pool, 1, panel->view->state_size)))
        return GG_NO_MEMORY;
    if (style->medium != GG_MEDIUM_TEXT)
        panel->gradient =
            panel->theme == GG_THEME_DARK ? style->background.dark : style->background.light;
    gg_declare_role(panel, GG_ROLE_BACKGROUND);
    if (panel->result->terrain.typed)
        panel->least_letter_scale = GG_LEAST_LETTER_SCALE;
    if (panel->least_letter_scale > 0 || panel->is_lettered || style->title || style->words ||
        panel->has_axes || style->x_title || style->y_title || style->keys.count > 0 ||
        style->legend == true)
        gg_declare_role(panel, GG_ROLE_TEXT);
    if (style->gridlines == true || style->keys.count > 0 || style->legend == true)
        gg_declare_role(panel, GG_ROLE_GRIDLINE);
    GG_TRY(declare_paints(panel));
    gg_prepare_board(panel);
    return panel->view->prepare(panel);
}

void gg_panel_free(gg_panel *panel)
{
    gg_pool_free(&panel->pool);
}
