#include "view/off_scale.h"

#include "figure/layer/layers.h"

enum { CHOICES = 5, SAMPLES = 32, LEAST_HATCH_SCALE = 3 };

/* Colours that are this far apart in Oklab are not mistaken for each other. */
static const double enough_contrast = 0.11;

static const unsigned hatches[GG_OFF_SCALE_KINDS] = {
    [GG_MINUS_INFINITY] = GG_ARMS_BACKSLASH,
    [GG_NO_LOGARITHM] = GG_ARMS_SLASH,
    [GG_PLUS_INFINITY] = GG_ARMS_SLASH | GG_ARMS_BACKSLASH,
};

/* How different a colour is from the nearest one that already has a meaning. */
static double least_contrast(const gg_panel *panel, const gg_palette *palette, const gg_ink *chosen,
                             int count, gg_colour colour)
{
    const gg_colour *colours = panel->inks.colours;
    double least = fmin(gg_delta_e(colour, colours[panel->ink[GG_ROLE_COLD]]),
                        gg_delta_e(colour, colours[panel->ink[GG_ROLE_BLOCK]]));
    for (int i = 0; i <= SAMPLES; i++)
        least = fmin(least, gg_delta_e(colour, gg_palette_at(palette, (double)i / SAMPLES)));
    for (int i = 0; i < count; i++)
        least = fmin(least, gg_delta_e(colour, colours[chosen[i]]));
    return least;
}

void gg_declare_off_scale(gg_panel *panel, const gg_palette *palette,
                          gg_ink inks[GG_OFF_SCALE_KINDS])
{
    /* The first of each row suits the default palettes, and the others are for a --palette. */
    static const uint32_t choices[GG_OFF_SCALE_KINDS][CHOICES] = {
        [GG_MINUS_INFINITY] = {0x6FE3C1, 0xC9A0F5, 0xFFA8D0, 0xFFD84D, 0x8FC7FF},
        [GG_NO_LOGARITHM] = {0x6FA0DC, 0xB08968, 0x8A8F99, 0xA070E0, 0x8FB339},
        [GG_PLUS_INFINITY] = {0x007A5E, 0xC2185B, 0x7A1FC4, 0x2447E0, 0x7A4A12},
    };
    static const uint32_t greys[GG_OFF_SCALE_KINDS] = {[GG_MINUS_INFINITY] = 0xFAFAFA,
                                                       [GG_NO_LOGARITHM] = 0xF4F4F4,
                                                       [GG_PLUS_INFINITY] = 0x262626};
    for (int kind = 0; kind < GG_OFF_SCALE_KINDS; kind++) {
        uint32_t best = greys[kind];
        double most = 0;
        for (int i = 0; i < CHOICES && most < enough_contrast && panel->theme != GG_THEME_MONO;
             i++) {
            double contrast = least_contrast(panel, palette, inks, kind, gg_rgb(choices[kind][i]));
            if (contrast > most) {
                most = contrast;
                best = choices[kind][i];
            }
        }
        inks[kind] = gg_intern_ink(&panel->inks, gg_rgb(best));
    }
}

gg_legend_entry gg_off_scale_entry(const gg_panel *panel, gg_off_scale kind, gg_ink ink)
{
    gg_legend_entry entry = {GG_SAMPLE_SWATCH, ink,
                             .arms = panel->theme == GG_THEME_MONO ? hatches[kind] : 0};
    if (kind == GG_NO_LOGARITHM) {
        entry.label = panel->field.low < 0 ? "0 or less" : "0";
    } else {
        entry.label = kind == GG_PLUS_INFINITY ? "∞" : "−∞";
        entry.character = kind == GG_PLUS_INFINITY ? ">" : "<";
    }
    return entry;
}

static void hatch_cell(const void *context, gg_point cell, const gg_pen *pen)
{
    const gg_drawing *drawing = context;
    const gg_panel *panel = drawing->panel;
    gg_off_scale kind = gg_off_scale_kind(&panel->scale, gg_value_at(panel->result, cell));
    if (kind == GG_ON_SCALE || !gg_rect_contains(drawing->viewport.window, cell))
        return;
    const double inscribed = 0.68; /* the side of a square that fits in a hexagon */
    gg_pen square =
        pen->transform.tiling == GG_SQUARES ? *pen : gg_pen_within(pen, cell, inscribed);
    gg_hatch_over(pen, gg_colour_under(drawing, cell), gg_whole_cell(&square, cell), hatches[kind],
                  panel->type_size);
}

void gg_hatch_off_scale(gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    if (panel->theme == GG_THEME_MONO && gg_may_leave_scale(panel) &&
        drawing->viewport.scale >= LEAST_HATCH_SCALE && panel->style->medium < GG_MEDIUM_BLOCKS &&
        drawing->moment == 1)
        gg_add_cell_marks(drawing, hatch_cell, GG_NO_SUBJECT)->viewport.clip =
            drawing->viewport.area;
}
