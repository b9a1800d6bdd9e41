/* A field's numbers, written in their cells. */
#ifndef GG_VIEW_VALUES_H
#define GG_VIEW_VALUES_H

#include "figure/drawing.h"

/* Whether a cell with this value has something to write: a number or an infinity. */
static inline bool gg_is_written(double value)
{
    return !isnan(value) && value != GG_NOTHING;
}

/* Chooses the panel's `values`, and clears its `has_values` if they do not fit. */
gg_status gg_fit_values(gg_panel *panel, const gg_viewport *viewport, bool were_asked_for,
                        gg_report *report);
void gg_add_values(gg_drawing *drawing);

#endif
