/* Hatching, for layers, for values that are off a scale, and for their samples in a legend. */
#include "figure/layer/layers.h"

void gg_hatch(const gg_pen *pen, gg_ink ink, gg_box box, unsigned arms, double period, double width)
{
    period /= arms & GG_DENSE_HATCH ? 2 : 1;
    /* Along each line, x + slope * y is a multiple of the period. */
    for (int slope = -1; slope <= 1; slope += 2) {
        double low_y = slope > 0 ? box.low.y : box.high.y; /* where the sum is least */
        double high_y = slope > 0 ? box.high.y : box.low.y;
        double low = box.low.x + slope * low_y;
        double high = box.high.x + slope * high_y;
        if (!(arms & GG_BIT(slope > 0 ? GG_NE : GG_SE)))
            continue;
        for (int64_t line = (int64_t)floor(low / period) + 1; (double)line * period < high;
             line++) {
            double sum = (double)line * period;
            double left = fmax(box.low.x, sum - slope * high_y);
            double right = fmin(box.high.x, sum - slope * low_y);
            gg_stroke(pen, ink, (gg_vector){left, (sum - left) * slope},
                      (gg_vector){right, (sum - right) * slope}, width);
        }
    }
}

void gg_hatch_over(const gg_pen *pen, gg_colour ground, gg_box box, unsigned arms, double type_size)
{
    gg_pen faint = *pen;
    faint.style.colour = gg_mix(ground, gg_readable_on(ground), 0.27);
    gg_hatch(&faint, GG_BACKGROUND, box, arms, fmax(round(type_size * 0.7), 4),
             fmax(type_size / 14, 1));
}
