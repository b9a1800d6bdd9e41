/* What views use to declare their colours. */
#include "figure/panel.h"

/* These limits leave room in one palette for a ramp, the roles' inks and the anti-aliased edges of
 * text. */
enum { MAX_RAMP = 192, TEXT_INKS = 32 };

gg_ink gg_declare_role(gg_panel *panel, gg_role role)
{
    gg_colour colour = gg_role_colour(panel->style, panel->theme, role);
    return panel->ink[role] = gg_intern_ink(&panel->inks, colour);
}

void gg_declare_all_roles(gg_panel *panel)
{
    for (gg_role role = GG_ROLE_BACKGROUND; role < GG_ROLES; role++)
        gg_declare_role(panel, role);
}

gg_palette gg_choose_palette(const gg_panel *panel, const char *fallback)
{
    gg_palette palette = panel->style->palette;
    if (palette.count == 0)
        gg_parse_palette(fallback, false, &palette);
    return palette;
}

/* Searches from one end of a palette (`end` is 0 or 1) towards the middle. Returns the first
 * position whose colour has enough contrast with `backdrop`. */
static double first_visible(const gg_palette *palette, double end, gg_colour backdrop,
                            double contrast)
{
    enum { TRIES = 16 };
    double position = end;
    for (int i = 1; i <= TRIES && gg_delta_e(gg_palette_at(palette, position), backdrop) < contrast;
         i++)
        position = end + (0.5 - end) * i / TRIES * 0.9;
    return position;
}

gg_ramp gg_declare_ramp(gg_panel *panel, const gg_palette *palette, int steps, gg_colour backdrop)
{
    gg_inks *inks = &panel->inks;
    steps = gg_min(gg_min(steps, MAX_RAMP), GG_MAX_INKS - TEXT_INKS - inks->count);
    bool colours_letters = panel->style->medium == GG_MEDIUM_TEXT && !panel->result->is_table;
    if (backdrop.a == 0 || panel->style->medium == GG_MEDIUM_TEXT)
        backdrop = gg_rgb(panel->theme == GG_THEME_DARK ? 0x20242C : 0xFFFFFF);
    /* A thin character needs more contrast than a filled cell. */
    double contrast = colours_letters ? 0.3 : 0.21;
    double low = palette->is_named ? first_visible(palette, 0, backdrop, contrast) : 0;
    double high = palette->is_named ? first_visible(palette, 1, backdrop, contrast) : 1;
    if (palette->trimmed[0] + palette->trimmed[1] > 0) {
        low = palette->trimmed[0];
        high = 1 - palette->trimmed[1];
    }
    gg_ramp ramp = {(gg_ink)inks->count, steps};
    for (int i = 0; i < steps; i++)
        inks->colours[inks->count++] =
            gg_palette_at(palette, steps > 1 ? low + (high - low) * i / (steps - 1) : low);
    return ramp;
}

void gg_scale_to_field(gg_panel *panel, gg_ramp ramp)
{
    const gg_field *field = &panel->field;
    double high =
        field->high > field->low ? field->high : field->low + fmax(1, fabs(field->low) / 1000);
    panel->scale = (gg_colour_scale){
        ramp, field->low, high, .is_whole = field->kind == GG_FIELD_WHOLE, .unit = field->unit};
}

gg_colour gg_contour_colour(const gg_panel *panel, double level)
{
    gg_colour under = panel->inks.colours[gg_scale_ink(&panel->scale, level)];
    return gg_readable_on(gg_over(gg_likely_ground(panel->theme == GG_THEME_DARK), under));
}
