/* A legend as data. A figure draws it, and a format that prints words prints it. */
#ifndef GG_SCENE_LEGEND_H
#define GG_SCENE_LEGEND_H

#include "base/maths.h"
#include "scene/pen.h"

#include <math.h>

/* The colours that stand for a range of values. */
typedef struct gg_colour_scale {
    gg_ramp ramp;
    double low, high;
    bool is_whole; /* there are no values between whole numbers */
    bool is_log;
    const char *unit;           /* follows each number, as "%" does; or NULL */
    bool clips_low, clips_high; /* some values lie beyond that end, and take its colour */
    const double *levels;       /* of the contours, which the bar shows too */
    int level_count;
} gg_colour_scale;

typedef enum gg_sample {
    GG_SAMPLE_NONE, /* no sample: the entry is a heading */
    GG_SAMPLE_SWATCH,
    GG_SAMPLE_LINE,
    GG_SAMPLE_CROSS,
    GG_SAMPLE_RING,
    GG_SAMPLE_BAR,  /* a colour bar for the panel's scale */
    GG_SAMPLE_CELL, /* a cell as the picture shows it */
    GG_SAMPLE_PATH,
    GG_SAMPLE_BAND, /* a wide path */
    GG_SAMPLE_OUTLINE,
    GG_SAMPLE_HATCH,
    GG_SAMPLE_LETTER /* `character`, from a layer */
} gg_sample;

typedef struct gg_legend_entry {
    gg_sample sample;
    gg_ink ink;
    const char *label;
    gg_dashes dashes;
    gg_point cell;
    const char *character; /* how `cell`, or any cell of this colour, prints as text */
    double least_scale;    /* below this scale, the picture omits what the entry explains */
    unsigned arms;         /* the headings of a hatch's lines */
    bool is_shared;        /* several panels have it */
    bool is_keyed;         /* the label came from --key */

    /* In a figure's legend: the panel that the entry came from, and that panel's inks and scale. */
    int panel;
    const gg_inks *inks;
    const gg_colour_scale *scale;
} gg_legend_entry;

typedef struct gg_legend {
    gg_legend_entry *entries;
    int count;
    const gg_font *font;
} gg_legend;

/* The position of a value on the scale: 0 at the low end and 1 at the high end. */
static inline double gg_scale_position(const gg_colour_scale *scale, double value)
{
    if (isinf(value))
        return value > 0;
    if (scale->is_log)
        return value > 0 ? (gg_log2(value) - gg_log2(scale->low)) /
                               (gg_log2(scale->high) - gg_log2(scale->low))
                         : 0;
    return (value - scale->low) / (scale->high - scale->low);
}

/* The number of significant digits for the scale's labels: enough to tell its ticks apart, and to
 * write whole numbers without an exponent. */
static inline int gg_scale_digits(const gg_colour_scale *scale)
{
    const double log10_of_2 = 0.30103;
    double largest = fmax(fabs(scale->low), fabs(scale->high));
    if (!(scale->high > scale->low))
        return 3;
    int digits =
        3 + (int)gg_clamp(gg_log2(largest / (scale->high - scale->low)) * log10_of_2, 0, 9);
    return largest >= 1000 && largest < 1e9
               ? gg_max(digits, (int)(gg_log2(largest) * log10_of_2) + 1)
               : digits;
}

static inline gg_ink gg_scale_ink(const gg_colour_scale *scale, double value)
{
    return gg_ramp_ink(scale->ramp, gg_scale_position(scale, value));
}

#endif
