#include "view/walk/player.h"

#include "scene/lettering/lines.h"

enum { LEAST_DETAIL_SCALE = 12 };

void gg_draw_player(const gg_drawing *drawing, gg_point cell, gg_vector centre, const gg_pen *pen)
{
    const gg_panel *panel = drawing->panel;
    bool has_detail = pen->scale >= LEAST_DETAIL_SCALE && !pen->prints;
    gg_disc(pen, panel->ink[GG_ROLE_PLAYER], centre, pen->scale * (has_detail ? 0.76 : 1));
    gg_pen inner = gg_pen_for_sample(pen, (gg_span){cell, 1},
                                     gg_along(centre, (gg_vector){1, 1.06}, -pen->scale * 0.37),
                                     pen->scale * 0.74);
    inner.ground = panel->inks.colours[panel->ink[GG_ROLE_PLAYER]];
    if (pen->prints && pen->scale >= 2)
        gg_write_centred(&inner, panel->ink[GG_ROLE_ON_PLAYER], "@", centre, 0);
    if (has_detail)
        gg_letter_cell(&inner, panel->ink[GG_ROLE_ON_PLAYER], "@", (gg_span){cell, 1});
}

void gg_add_player(const gg_drawing *drawing)
{
    const gg_terrain *terrain = &drawing->panel->result->terrain;
    if (!terrain->covered || !gg_rect_contains(drawing->viewport.window, terrain->covered_cell))
        return;
    gg_pen pen = gg_add_marks(drawing, drawing->viewport.clip, GG_OF_TRAIL);
    gg_draw_player(drawing, terrain->covered_cell, gg_cell_centre(&pen, terrain->covered_cell, 0),
                   &pen);
}
