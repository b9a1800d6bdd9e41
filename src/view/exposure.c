#include "view/exposure.h"

/* clang-format off */
static const gg_option rows[] = {
    {"exposure", "STOPS", &gg_real_value, 0, GG_TOPIC_PICTURE,
     "brighten the light or the ice, or dim it if negative", "Each stop doubles the brightness.",
     .least = -10, .most = 10, .needs = "not-data"},
};
/* clang-format on */

static const double no_stops = NAN;
const gg_option_group gg_exposure_group = GG_OPTION_GROUP(rows, no_stops);
