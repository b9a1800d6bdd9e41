/* growth: each cell of a snowflake in the colour of the level at which it was born. */
#include "view/flake.h"

static gg_status prepare(gg_figure *figure)
{
    static const char *const palettes[] = {[GG_THEME_LIGHT] = "22B8E6,1F7FE0,3D4FD0,5B2BA8",
                                           [GG_THEME_DARK] = "ice",
                                           [GG_THEME_MONO] = "000000"};
    const gg_style *style = figure->style;
    int last_birth = figure->result->flake->last_birth;
    gg_palette palette = gg_choose_palette(figure, palettes[figure->theme]);
    if (style->foreground.is_set && style->palette.count == 0)
        palette = (gg_palette){{style->foreground.colour}, 1, false};
    /* A named palette starts bright at the centre. A list of colours runs as it was typed. */
    for (int i = 0; palette.is_named && i < palette.count / 2; i++) {
        gg_colour low = palette.stops[i];
        palette.stops[i] = palette.stops[palette.count - 1 - i];
        palette.stops[palette.count - 1 - i] = low;
    }
    gg_declare_ramp(figure, &palette, palette.count > 1 ? last_birth + 1 : 1,
                    figure->inks.colours[GG_BACKGROUND]);
    figure->range[1] = gg_max(last_birth, 1);
    figure->moments = last_birth + 1;
    if (figure->ramp.count > 1 && figure->paint['x'] == GG_UNSET)
        gg_add_entry(figure, (gg_legend_entry){GG_SAMPLE_BAR, .label = "born at level"});
    return GG_OK;
}

static gg_ink ink_of(const gg_figure *figure, gg_point cell, int birth)
{
    (void)cell;
    return gg_painted(figure, 'x', gg_ramp_ink(figure->ramp, birth / figure->range[1]));
}

static gg_status draw(gg_stage *stage)
{
    return gg_draw_flake(stage, ink_of);
}

static char spell(const gg_stage *stage, gg_point cell)
{
    int birth = gg_snowflake_birth(stage->figure->result->flake, cell);
    return (char)(birth < 0 ? '\0' : '0' + birth % 10);
}

const gg_view gg_growth_view = {"growth",
                                GG_FOR_SNOWFLAKE,
                                GG_HAS_TEXT_FORM | GG_IS_DARK | GG_HAS_PALETTE | GG_HAS_SHAPES |
                                    GG_HAS_MOTION,
                                prepare,
                                draw,
                                spell};
