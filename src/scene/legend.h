/* A legend as data. A figure draws it, and a format that prints words prints it. */
#ifndef GG_SCENE_LEGEND_H
#define GG_SCENE_LEGEND_H

#include "scene/pen.h"

/* The colours that stand for a range of values. */
typedef struct gg_colour_scale {
    gg_ramp ramp;
    double low, high;
    bool is_whole; /* there are no values between whole numbers */
} gg_colour_scale;

typedef enum gg_sample {
    GG_SAMPLE_NONE, /* a heading */
    GG_SAMPLE_SWATCH,
    GG_SAMPLE_LINE,
    GG_SAMPLE_CROSS,
    GG_SAMPLE_BAR, /* the legend's scale */
    GG_SAMPLE_CELL /* a cell as the picture shows it */
} gg_sample;

typedef struct gg_legend_entry {
    gg_sample sample;
    gg_ink ink;
    const char *label;
    gg_dashes dashes;
    gg_point cell;
    const char *character; /* of that cell */
    double least_scale;    /* below this, the picture drops what the entry explains */
} gg_legend_entry;

typedef struct gg_legend {
    const gg_inks *inks;
    gg_colour_scale scale;
    gg_legend_entry *entries;
    int count;
} gg_legend;

static inline gg_ink gg_scale_ink(const gg_colour_scale *scale, double value)
{
    return gg_ramp_ink(scale->ramp, (value - scale->low) / (scale->high - scale->low));
}

#endif
