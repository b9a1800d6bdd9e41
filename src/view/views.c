#include "view/views.h"

#include "command/command.h"

extern const gg_view gg_rays_view, gg_heat_view, gg_glow_view, gg_light_view, gg_trail_view,
    gg_growth_view, gg_overlap_view, gg_ice_view, gg_outline_view, gg_tiles_view, gg_text_view,
    gg_cells_view;

const gg_view *gg_view_at(size_t index)
{
    static const gg_view *const views[] = {
        &gg_rays_view,    &gg_heat_view,   &gg_glow_view,    &gg_light_view,
        &gg_trail_view,   &gg_growth_view, &gg_overlap_view, &gg_ice_view,
        &gg_outline_view, &gg_tiles_view,  &gg_text_view,    &gg_cells_view,
    };
    return index < GG_COUNT(views) ? views[index] : NULL;
}

const gg_view *gg_view_of(const gg_command *command, size_t index)
{
    for (size_t i = 0; gg_view_at(i) && index < INT32_MAX; i++)
        if (gg_index_in_list(command->views, gg_view_at(i)->name) == (int)index)
            return gg_view_at(i);
    return NULL;
}

bool gg_view_takes(const gg_view *view, const gg_option *option)
{
    return !(option->flags & GG_OF_SOME_VIEWS) || gg_index_in_list(view->takes, option->name) >= 0;
}
