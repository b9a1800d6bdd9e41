#include "view/views.h"

const gg_view *gg_view_at(size_t index)
{
    static const gg_view *const views[] = {
        &gg_rays_view,    &gg_heat_view,  &gg_glow_view, &gg_trail_view, &gg_growth_view,
        &gg_overlap_view, &gg_tiles_view, &gg_text_view, &gg_cells_view,
    };
    return index < GG_COUNT(views) ? views[index] : NULL;
}

const gg_view *gg_default_view(gg_puzzle puzzle)
{
    size_t index = 0;
    while (!(gg_view_at(index)->puzzles & GG_BIT(puzzle)))
        index++;
    return gg_view_at(index);
}
