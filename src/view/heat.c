/* heat: each floor cell in the colour of its energy, or of how many rays passed through it. */
#include "view/terrain.h"

#include <math.h>

/* Below this, walls and mirrors are flat cells, and the picture fits a palette. */
enum { LEAST_LINE_SCALE = 6 };

static bool counts_passes(const gg_figure *figure)
{
    return figure->style->measure == GG_MEASURE_PASSES;
}

static double heat_of(const gg_figure *figure, gg_point cell)
{
    const gg_room *room = figure->result->room;
    return counts_passes(figure) ? gg_room_passes(room, cell)
                                 : room->energy[gg_rect_index(room->bounds, cell)];
}

static double position_of(const gg_figure *figure, double heat)
{
    return (heat - figure->range[0]) / (figure->range[1] - figure->range[0]);
}

/* The scale is the whole room's, so that a crop keeps its colours. Returns a mask of the numbers
 * of passes that the window shows. */
static unsigned find_range(gg_figure *figure)
{
    const gg_room *room = figure->result->room;
    double most = 0;
    unsigned counts_shown = 0;
    GG_EACH_POINT (at, room->bounds) {
        size_t index = gg_rect_index(room->bounds, at);
        if (room->cells[index] != GG_CELL_FLOOR)
            continue;
        if (room->headings[index])
            most = gg_clamp(heat_of(figure, at), most, INFINITY);
        if (gg_rect_contains(figure->window, at))
            counts_shown |= GG_BIT(room->headings[index] ? gg_room_passes(room, at) : 0);
    }
    figure->range[0] = counts_passes(figure) ? 1 : 0;
    figure->range[1] = most > figure->range[0] ? most : figure->range[0] + 1;
    if (figure->style->range[1] > figure->style->range[0]) {
        figure->range[0] = figure->style->range[0];
        figure->range[1] = figure->style->range[1];
    }
    return counts_shown;
}

static gg_status prepare(gg_figure *figure)
{
    static const char *const palettes[] = {[GG_THEME_LIGHT] =
                                               "FFDF8A,FCA548,EE6245,BC2E68,6E1A78,260F52",
                                           [GG_THEME_DARK] = "inferno",
                                           [GG_THEME_MONO] = "CFCFCF,1A1A1A"};
    static const char *const numerals[] = {"1", "2", "3", "4", "5", "6", "7", "8"};
    gg_declare_all_roles(figure);
    /* A named palette rises from dark, so dark floor must be darker still, whatever the theme. */
    if (figure->style->palette.is_named)
        figure->ink[GG_ROLE_COLD] = gg_intern_ink(
            &figure->inks, gg_role_colour(figure->style, GG_THEME_DARK, GG_ROLE_COLD));
    gg_ink cold = figure->ink[GG_ROLE_COLD] = gg_painted(figure, '@', figure->ink[GG_ROLE_COLD]);
    gg_palette palette = gg_choose_palette(figure, palettes[figure->theme]);
    gg_declare_ramp(figure, &palette, GG_MAX_INKS, figure->inks.colours[cold]);

    unsigned counts_shown = find_range(figure);
    if (counts_shown > 1)
        gg_add_entry(figure, counts_passes(figure)
                                 ? (gg_legend_entry){GG_SAMPLE_NONE, .label = "passes"}
                                 : (gg_legend_entry){GG_SAMPLE_BAR, .label = "energy"});
    for (int passes = 1; passes <= GG_HEADINGS && counts_passes(figure); passes++)
        if (counts_shown & GG_BIT(passes))
            gg_add_entry(figure,
                         (gg_legend_entry){GG_SAMPLE_SWATCH,
                                           gg_ramp_ink(figure->ramp, position_of(figure, passes)),
                                           .label = numerals[passes - 1]});
    if (counts_shown & GG_BIT(0))
        gg_add_entry(figure, (gg_legend_entry){GG_SAMPLE_SWATCH, cold, .label = "dark"});
    return GG_OK;
}

static void colour_floor(const void *context, gg_span span, gg_ink *row)
{
    const gg_figure *figure = ((const gg_stage *)context)->figure;
    const gg_room *room = figure->result->room;
    const gg_symbol *symbols = gg_grid_cell(&figure->result->grid, span.from);
    size_t first = gg_rect_index(room->bounds, span.from);
    gg_terrain_cells(context, span, row);
    for (int i = 0; i < span.count; i++) {
        gg_point at = {span.from.x + i, span.from.y};
        if (room->cells[first + i] != GG_CELL_FLOOR)
            continue;
        row[i] =
            !room->headings[first + i]
                ? figure->ink[GG_ROLE_COLD]
                : gg_painted(figure, symbols[i],
                             gg_ramp_ink(figure->ramp, position_of(figure, heat_of(figure, at))));
    }
}

static gg_status draw(gg_stage *stage)
{
    GG_TRY(gg_lay_terrain(stage, LEAST_LINE_SCALE));
    stage->scene.cells = colour_floor;
    stage->scene.is_speckled = true;
    gg_add_terrain_marks(stage);
    return GG_OK;
}

static char spell(const gg_stage *stage, gg_point cell)
{
    const gg_figure *figure = stage->figure;
    if (!gg_room_headings(figure->result->room, cell))
        return '\0';
    double heat = heat_of(figure, cell);
    return (char)('0' + (int)(counts_passes(figure)
                                  ? heat
                                  : gg_clamp(ceil(9 * position_of(figure, heat)), 1, 9)));
}

const gg_view gg_heat_view = {"heat",
                              GG_FOR_ROOM,
                              GG_HAS_TEXT_FORM | GG_HAS_LEGEND | GG_HAS_PALETTE | GG_HAS_MEASURE |
                                  GG_HAS_ENERGY,
                              prepare,
                              draw,
                              spell};
