/* The values that have no place on a colour scale: the infinities, and on a logarithmic scale the
 * numbers that have no logarithm. Each kind gets a colour and a legend entry of its own. */
#ifndef GG_VIEW_OFF_SCALE_H
#define GG_VIEW_OFF_SCALE_H

#include "figure/drawing.h"

/* In the order of their values. */
typedef enum gg_off_scale {
    GG_MINUS_INFINITY,
    GG_NO_LOGARITHM,
    GG_PLUS_INFINITY,
    GG_OFF_SCALE_KINDS,
    GG_ON_SCALE = GG_OFF_SCALE_KINDS /* or else not a value at all */
} gg_off_scale;

static inline gg_off_scale gg_off_scale_kind(const gg_colour_scale *scale, double value)
{
    if (isinf(value))
        return value > 0 ? GG_PLUS_INFINITY : GG_MINUS_INFINITY;
    return scale->is_log && value <= 0 && value != GG_NOTHING ? GG_NO_LOGARITHM : GG_ON_SCALE;
}

/* Only a table holds infinities, and only a logarithmic scale has no place for 0. */
static inline bool gg_may_leave_scale(const gg_panel *panel)
{
    return panel->field.is_typed || panel->scale.is_log;
}

/* Declares an ink for each kind, unlike every colour of the palette. The panel's roles must be
 * declared, and its ramp not yet. */
void gg_declare_off_scale(gg_panel *panel, const gg_palette *palette,
                          gg_ink inks[GG_OFF_SCALE_KINDS]);

gg_legend_entry gg_off_scale_entry(const gg_panel *panel, gg_off_scale kind, gg_ink ink);

/* The mono theme has no colour to spare, so it hatches these cells. Other themes add nothing. */
void gg_hatch_off_scale(gg_drawing *drawing);

#endif
