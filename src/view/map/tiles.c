/* tiles: any text grid, read as a map. */
#include "view/terrain.h"

enum { LEAST_LINE_SCALE = 3 };

static gg_status prepare(gg_panel *panel)
{
    gg_declare_all_roles(panel);
    if (panel->result->terrain.is_board)
        panel->ink[GG_ROLE_FLOOR] = panel->ground;
    panel->has_tall_cells = panel->result->has_tall_cells;
    panel->least_letter_scale = GG_LEAST_LETTER_SCALE;
    return GG_OK;
}

static gg_status draw(gg_drawing *drawing)
{
    GG_TRY(gg_add_terrain(drawing, LEAST_LINE_SCALE, gg_terrain_cells));
    gg_add_terrain_marks(drawing);
    return GG_OK;
}

const gg_view gg_tiles_view = {
    "tiles",
    GG_HAS_TEXT_FORM,
    .groups = {&gg_aspect_group},
    .wants = GG_WANTS_DEPICTION | GG_WANTS_COLOURS,
    .prepare = prepare,
    .draw = draw,
};
