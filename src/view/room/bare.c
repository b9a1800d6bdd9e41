#include "view/room/bare.h"

static const gg_option rows[] = {
    {"bare", NULL, &gg_switch_value, 0, GG_TOPIC_PICTURE, "hide the outer wall in glow and light",
     "A random room is bare by default.", .flags = GG_RECORDED_OFF, .needs = "picture"},
};

static const int left_to_the_room = GG_UNSET;
const gg_option_group gg_bare_group = GG_OPTION_GROUP(rows, left_to_the_room);

bool gg_is_bare(const gg_panel *panel)
{
    const int *is_bare = gg_view_options(panel, &gg_bare_group);
    return *is_bare == GG_UNSET ? panel->artwork.is_bare : *is_bare;
}
