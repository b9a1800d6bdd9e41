/* A snowfall in ASCII, which fills the terminal. */
#ifndef GG_VIEW_FLAKE_TEXT_SNOW_H
#define GG_VIEW_FLAKE_TEXT_SNOW_H

#include "figure/drawing.h"

/* The three steps of a view, for a panel in text that has --scatter. */
gg_status gg_prepare_text_snow(gg_panel *panel);
gg_status gg_fit_text_snow(gg_panel *panel, const gg_viewport *viewport);
gg_status gg_draw_text_snow(gg_drawing *drawing);

#endif
