/* overlap: the cells that two or more stamps of the last level covered, against the rest. */
#include "view/flake.h"

static gg_status prepare(gg_figure *figure)
{
    gg_ink plain = gg_painted(figure, 'x', gg_declare_role(figure, GG_ROLE_FLAKE));
    gg_ink overlap = gg_painted(figure, 'o', gg_declare_role(figure, GG_ROLE_OVERLAP));
    figure->ink[GG_ROLE_FLAKE] = plain;
    figure->ink[GG_ROLE_OVERLAP] = overlap;
    figure->moments = figure->result->flake->last_birth + 1;
    gg_add_entry(figure, (gg_legend_entry){GG_SAMPLE_SWATCH, plain, .label = "cell"});
    GG_EACH_POINT (at, figure->window) {
        if (gg_snowflake_overlaps(figure->result->flake, at)) {
            gg_add_entry(figure, (gg_legend_entry){GG_SAMPLE_SWATCH, overlap, .label = "overlap"});
            break;
        }
    }
    return GG_OK;
}

static gg_ink ink_of(const gg_figure *figure, gg_point cell, int birth)
{
    (void)birth;
    return figure
        ->ink[gg_snowflake_overlaps(figure->result->flake, cell) ? GG_ROLE_OVERLAP : GG_ROLE_FLAKE];
}

static gg_status draw(gg_stage *stage)
{
    return gg_draw_flake(stage, ink_of);
}

static char spell(const gg_stage *stage, gg_point cell)
{
    return gg_snowflake_overlaps(stage->figure->result->flake, cell) ? 'o' : '\0';
}

const gg_view gg_overlap_view = {"overlap",
                                 GG_FOR_SNOWFLAKE,
                                 GG_HAS_TEXT_FORM | GG_HAS_SHAPES | GG_HAS_OVERLAPS | GG_HAS_MOTION,
                                 prepare,
                                 draw,
                                 spell};
