/* ice: a flake as clear glass, lit from three sides. */
#include "view/exposure.h"
#include "view/flake/shape.h"
#include "view/flake/snow.h"

static gg_status prepare(gg_panel *panel)
{
    return gg_prepare_snow(panel, gg_make_ice);
}

const gg_view gg_ice_view = {
    "ice",
    GG_IS_DARK | GG_HAS_BACKGROUND | GG_IS_SLOW_TO_FIT | GG_CAN_MOVE,
    .groups = {&gg_snow_group, &gg_palette_group, &gg_exposure_group},
    .prepare = prepare,
    .fit = gg_fit_snow,
    .draw = gg_draw_snow,
};
