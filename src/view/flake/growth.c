/* growth: each part of a flake in the colour of the time at which it grew. */
#include "view/contours.h"
#include "view/flake/flake.h"
#include "view/flake/snow.h"
#include "view/flake/text_snow.h"

static bool is_text_snow(const gg_panel *panel)
{
    const gg_snow_options *snow = gg_view_options(panel, &gg_snow_group);
    return panel->style->medium == GG_MEDIUM_TEXT && snow->flakes > 0;
}

static gg_status prepare(gg_panel *panel)
{
    if (is_text_snow(panel))
        return gg_prepare_text_snow(panel);
    static const char *const palettes[] = {[GG_THEME_LIGHT] = "22B8E6,1F7FE0,3D4FD0,5B2BA8",
                                           [GG_THEME_DARK] = "ice",
                                           [GG_THEME_MONO] = "000000"};
    const gg_style *style = panel->style;
    int last_birth = (int)panel->field.high;
    gg_palette palette = gg_choose_palette(panel, palettes[panel->theme]);
    if (style->foreground.is_set && style->palette.count == 0)
        palette = (gg_palette){{style->foreground.colour}, .count = 1};
    /* A named palette starts bright at the centre. A list of colours runs as it was typed. */
    if (palette.is_named)
        gg_reverse_palette(&palette);
    gg_scale_to_field(panel,
                      gg_declare_ramp(panel, &palette, palette.count > 1 ? last_birth + 1 : 1,
                                      panel->inks.colours[GG_BACKGROUND]));
    panel->moments = (int64_t)panel->result->field.high + 1;
    if (panel->scale.ramp.count > 1 && panel->paint['x'] == GG_UNSET)
        gg_add_entry(panel, (gg_legend_entry){GG_SAMPLE_BAR, .label = panel->result->field.name});
    GG_TRY(gg_choose_levels(panel));
    /* The flake is shaded as a smooth surface if the cells are only samples of a relief, or if it
     * must be turned. */
    const gg_snow_options *snow = gg_view_options(panel, &gg_snow_group);
    if (style->medium != GG_MEDIUM_TEXT &&
        (panel->result->relief || snow->flakes > 0 || !isnan(snow->degrees)))
        GG_TRY(gg_prepare_snow(panel, gg_make_frosted));
    panel->avoids_words &= panel->scale.level_count == 0;
    return GG_OK;
}

static gg_status fit(gg_panel *panel, const gg_viewport *viewport, gg_report *report)
{
    if (is_text_snow(panel))
        return gg_fit_text_snow(panel, viewport);
    return (panel->is_smooth ? gg_fit_snow : gg_fit_flake)(panel, viewport, report);
}

static gg_ink ink_of(const gg_panel *panel, gg_point cell, double birth)
{
    gg_symbol symbol = panel->style->paints.count > 0 ? gg_result_symbol(panel->result, cell) : 0;
    return gg_painted(panel, symbol, gg_scale_ink(&panel->scale, birth));
}

static gg_status draw(gg_drawing *drawing)
{
    if (is_text_snow(drawing->panel))
        return gg_draw_text_snow(drawing);
    GG_TRY(drawing->panel->is_smooth ? gg_draw_snow(drawing) : gg_draw_flake(drawing, ink_of));
    return gg_add_contours(drawing);
}

static uint32_t character_at(const gg_drawing *drawing, gg_point cell)
{
    double birth = gg_value_at(drawing->panel->result, cell);
    if (birth > drawing->moment * drawing->panel->result->field.high + 1e-9)
        return ' ';
    /* The view was chosen only to animate the text, so keep the result's own characters. */
    if (!drawing->panel->style->is_view_named)
        return 0;
    if (drawing->panel->result->field.kind == GG_FIELD_REAL)
        birth *= 9.999 / drawing->panel->scale.high;
    return (uint32_t)(isnan(birth) ? '\0' : '0' + (int)birth % 10);
}

const gg_view gg_growth_view = {
    "growth",
    GG_HAS_TEXT_FORM | GG_IS_DARK | GG_CAN_MOVE,
    .groups = {&gg_snow_group, &gg_palette_group, &gg_contour_group},
    .prepare = prepare,
    .fit = fit,
    .draw = draw,
    .character_at = character_at,
};
