#include "view/views.h"

#include "command/command.h"

#include <string.h>

extern const gg_view gg_rays_view, gg_heat_view, gg_glow_view, gg_light_view, gg_trail_view,
    gg_growth_view, gg_overlap_view, gg_ice_view, gg_backlit_view, gg_outline_view, gg_tiles_view,
    gg_text_view, gg_table_view, gg_board_view, gg_cells_view;

/* A command's views come in this order, after its default. `cells` must stay last, since it is the
 * view of plain text. */
static const struct {
    const gg_view *view;
    const char *default_of, *also_of; /* names of commands */
} views[] = {
    {&gg_rays_view, "room", ""},
    {&gg_tiles_view, "render", ""},
    {&gg_text_view, "", "render"},
    {&gg_heat_view, "", "room walk render"},
    {&gg_table_view, "", "render"},
    {&gg_glow_view, "", "room"},
    {&gg_light_view, "", "room"},
    {&gg_trail_view, "step walk", ""},
    {&gg_growth_view, "snowflake", "crystal"},
    {&gg_overlap_view, "", "snowflake"},
    {&gg_ice_view, "crystal", "snowflake"},
    {&gg_backlit_view, "", "snowflake crystal"},
    {&gg_outline_view, "", "snowflake crystal"},
    {&gg_board_view, "", "room"},
    {&gg_cells_view, "", "room step walk snowflake crystal render"},
};

const gg_view *gg_view_at(const gg_command *command, size_t index)
{
    if (!command || command == &gg_draw_command)
        return index < GG_COUNT(views) ? views[index].view : NULL;
    for (size_t i = 0, others = 0; i < GG_COUNT(views); i++)
        if (index == 0 ? gg_list_has(views[i].default_of, command->name)
                       : gg_list_has(views[i].also_of, command->name) && ++others == index)
            return views[i].view;
    return NULL;
}

int gg_find_view(const gg_command *command, const char *name)
{
    for (size_t i = 0; gg_view_at(command, i); i++)
        if (strcmp(gg_view_at(command, i)->name, name) == 0)
            return (int)i;
    return -1;
}

static bool lists_group(const gg_view *view, const gg_option_group *group)
{
    for (int i = 0; i < GG_MAX_VIEW_GROUPS; i++)
        if (view->groups[i] == group)
            return true;
    return false;
}

bool gg_view_takes(const gg_view *view, const gg_option_group *group)
{
    for (size_t i = 0; i < GG_COUNT(views); i++)
        if (lists_group(views[i].view, group))
            return lists_group(view, group);
    return true;
}
