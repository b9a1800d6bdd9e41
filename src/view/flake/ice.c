/* ice: a flake as clear glass, lit from three sides. */
#include "view/flake/shape.h"
#include "view/flake/snow.h"

static gg_status prepare(gg_panel *panel)
{
    gg_glass *glass = gg_prepare_snow(panel);
    if (!glass)
        return GG_NO_MEMORY;
    gg_make_ice(panel, glass);
    return GG_OK;
}

const gg_view gg_ice_view = {
    "ice",
    GG_IS_DARK | GG_HAS_OWN_GROUND | GG_IS_SLOW_TO_FIT | GG_CAN_MOVE,
    .groups = {&gg_shape_options, &gg_snow_options, &gg_palette_group},
    .prepare = prepare,
    .fit = gg_fit_snow,
    .draw = gg_draw_snow,
};
