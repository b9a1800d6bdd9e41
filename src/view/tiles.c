/* tiles: any text grid, read as a map. */
#include "view/terrain.h"

enum { LEAST_LINE_SCALE = 3 };

static gg_status prepare(gg_figure *figure)
{
    gg_declare_all_roles(figure);
    figure->least_text = GG_LEAST_LETTER_SCALE;
    return GG_OK;
}

static gg_status draw(gg_stage *stage)
{
    GG_TRY(gg_lay_terrain(stage, LEAST_LINE_SCALE));
    gg_add_terrain_marks(stage);
    return GG_OK;
}

const gg_view gg_tiles_view = {"tiles", GG_FOR_RENDER, GG_HAS_TEXT_FORM, prepare, draw, NULL};
