/* heat: each floor cell in the colour of its energy, or of how many rays passed through it. */
#include "view/terrain.h"

#include <math.h>

/* Below this, walls and mirrors are flat cells, and the picture fits a palette. */
enum { LEAST_LINE_SCALE = 6 };

static bool counts_passes(const gg_panel *panel)
{
    return panel->style->measure == GG_MEASURE_PASSES;
}

static double heat_of(const gg_panel *panel, gg_point cell)
{
    const gg_room *room = panel->result->room;
    return counts_passes(panel) ? gg_room_passes(room, cell)
                                : room->energy[gg_rect_index(room->bounds, cell)];
}

static double position_of(const gg_panel *panel, double heat)
{
    return (heat - panel->legend.scale.low) / (panel->legend.scale.high - panel->legend.scale.low);
}

/* The scale is the whole room's, so that a crop keeps its colours. Returns a mask of the numbers
 * of passes that the window shows. */
static unsigned find_range(gg_panel *panel)
{
    const gg_room *room = panel->result->room;
    double most = 0;
    unsigned counts_shown = 0;
    GG_EACH_POINT (at, room->bounds) {
        size_t index = gg_rect_index(room->bounds, at);
        if (room->cells[index] != GG_CELL_FLOOR)
            continue;
        if (room->headings[index])
            most = gg_clamp(heat_of(panel, at), most, INFINITY);
        if (gg_rect_contains(panel->window, at))
            counts_shown |= GG_BIT(room->headings[index] ? gg_room_passes(room, at) : 0);
    }
    panel->legend.scale.low = counts_passes(panel) ? 1 : 0;
    panel->legend.scale.high = most > panel->legend.scale.low ? most : panel->legend.scale.low + 1;
    if (panel->style->range[1] > panel->style->range[0]) {
        panel->legend.scale.low = panel->style->range[0];
        panel->legend.scale.high = panel->style->range[1];
    }
    return counts_shown;
}

static gg_status prepare(gg_panel *panel)
{
    static const char *const palettes[] = {[GG_THEME_LIGHT] =
                                               "FFDF8A,FCA548,EE6245,BC2E68,6E1A78,260F52",
                                           [GG_THEME_DARK] = "inferno",
                                           [GG_THEME_MONO] = "CFCFCF,1A1A1A"};
    static const char *const numerals[] = {"1", "2", "3", "4", "5", "6", "7", "8"};
    gg_declare_all_roles(panel);
    /* A named palette rises from dark, so dark floor must be darker still, whatever the theme. */
    if (panel->style->palette.is_named)
        panel->ink[GG_ROLE_COLD] =
            gg_intern_ink(&panel->inks, gg_role_colour(panel->style, GG_THEME_DARK, GG_ROLE_COLD));
    gg_ink cold = panel->ink[GG_ROLE_COLD] = gg_painted(panel, '@', panel->ink[GG_ROLE_COLD]);
    gg_palette palette = gg_choose_palette(panel, palettes[panel->theme]);
    panel->legend.scale.ramp =
        gg_declare_ramp(panel, &palette, GG_MAX_INKS, panel->inks.colours[cold]);

    unsigned counts_shown = find_range(panel);
    if (counts_shown > 1)
        gg_add_entry(panel, counts_passes(panel)
                                ? (gg_legend_entry){GG_SAMPLE_NONE, .label = "passes"}
                                : (gg_legend_entry){GG_SAMPLE_BAR, .label = "energy"});
    for (int passes = 1; passes <= GG_HEADINGS && counts_passes(panel); passes++)
        if (counts_shown & GG_BIT(passes))
            gg_add_entry(panel, (gg_legend_entry){GG_SAMPLE_SWATCH,
                                                  gg_ramp_ink(panel->legend.scale.ramp,
                                                              position_of(panel, passes)),
                                                  .label = numerals[passes - 1]});
    if (counts_shown & GG_BIT(0))
        gg_add_entry(panel, (gg_legend_entry){GG_SAMPLE_SWATCH, cold, .label = "dark"});
    return GG_OK;
}

static void colour_floor(const void *context, gg_span span, gg_ink *row)
{
    const gg_panel *panel = ((const gg_drawing *)context)->panel;
    const gg_room *room = panel->result->room;
    const gg_symbol *symbols = gg_grid_cell(&panel->result->grid, span.from);
    size_t first = gg_rect_index(room->bounds, span.from);
    gg_terrain_cells(context, span, row);
    for (int i = 0; i < span.count; i++) {
        gg_point at = {span.from.x + i, span.from.y};
        if (room->cells[first + i] != GG_CELL_FLOOR)
            continue;
        row[i] = !room->headings[first + i]
                     ? panel->ink[GG_ROLE_COLD]
                     : gg_painted(panel, symbols[i],
                                  gg_ramp_ink(panel->legend.scale.ramp,
                                              position_of(panel, heat_of(panel, at))));
    }
}

static gg_status draw(gg_drawing *drawing)
{
    GG_TRY(gg_lay_terrain(drawing, LEAST_LINE_SCALE, colour_floor));
    drawing->cells->cells.is_speckled = true;
    gg_add_terrain_marks(drawing);
    return GG_OK;
}

static char spell(const gg_drawing *drawing, gg_point cell)
{
    const gg_panel *panel = drawing->panel;
    if (!gg_room_headings(panel->result->room, cell))
        return '\0';
    double heat = heat_of(panel, cell);
    return (char)('0' + (int)(counts_passes(panel)
                                  ? heat
                                  : gg_clamp(ceil(9 * position_of(panel, heat)), 1, 9)));
}

const gg_view gg_heat_view = {"heat",
                              GG_FOR_ROOM,
                              GG_HAS_TEXT_FORM | GG_HAS_LEGEND | GG_HAS_PALETTE | GG_HAS_MEASURE |
                                  GG_HAS_ENERGY,
                              prepare,
                              draw,
                              spell,
                              NULL};
