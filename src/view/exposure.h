/* --exposure, for the views that are lit like a photograph. */
#ifndef GG_VIEW_EXPOSURE_H
#define GG_VIEW_EXPOSURE_H

#include "figure/panel.h"

extern const gg_option_group gg_exposure_group;

static inline double gg_exposure_or(const gg_panel *panel, double usual)
{
    double stops = *(const double *)gg_view_options(panel, &gg_exposure_group);
    return isnan(stops) ? usual : stops;
}

#endif
