/* A field's numbers, written in their cells. */
#ifndef GG_VIEW_VALUES_H
#define GG_VIEW_VALUES_H

#include "figure/drawing.h"

/* The style shared by all the numbers in a panel. */
typedef struct gg_value_style {
    int digits; /* significant digits, or else decimals if `is_fixed` */
    bool is_fixed;
    const char *unit;
    double size;  /* cap height in pixels; 0 if the numbers would be too small to read */
    double width; /* of the widest number, in pixels */
} gg_value_style;

/* Whether a cell with this value has something to write: a number or an infinity. */
static inline bool gg_is_written(double value)
{
    return !isnan(value) && value != GG_NOTHING;
}

gg_status gg_fit_values(const gg_panel *panel, const gg_viewport *viewport, gg_value_style *style,
                        gg_report *report);
void gg_add_values(gg_drawing *drawing, const gg_value_style *style);

#endif
