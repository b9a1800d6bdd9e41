/* The table of views. */
#ifndef GG_VIEW_VIEWS_H
#define GG_VIEW_VIEWS_H

#include "figure/panel.h"

/* From index 0; NULL past the last. The first that fits a puzzle is its default. */
const gg_view *gg_view_at(size_t index);
const gg_view *gg_default_view(gg_puzzle puzzle);

extern const gg_view gg_rays_view, gg_heat_view, gg_glow_view, gg_trail_view, gg_growth_view,
    gg_overlap_view, gg_tiles_view, gg_text_view, gg_cells_view;

#endif
