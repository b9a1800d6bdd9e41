/* Round values along a scale, for an axis, a colour bar or contours. */
#ifndef GG_FIGURE_ANNOTATION_TICKS_H
#define GG_FIGURE_ANNOTATION_TICKS_H

#include "base/text/number.h"
#include "scene/legend.h"

enum { GG_MOST_TICKS = 64 };

typedef struct gg_ticks {
    int count;
    double values[GG_MOST_TICKS];
    gg_numeral labels[GG_MOST_TICKS]; /* all in one notation */
} gg_ticks;

/* The space that ticks have. Labels that are stacked, as up the side of a grid, need only their
 * height. */
typedef struct gg_tick_room {
    double length, size;
    const gg_font *font;
    bool is_stacked;
} gg_tick_room;

/* Chooses as many ticks as read well, and at least three if the scale has as many values. The
 * scale's ramp is not used. */
void gg_find_ticks(const gg_colour_scale *scale, gg_tick_room room, gg_ticks *ticks);

/* Labels ticks whose values are set, and returns whether the labels have ample room. A label that
 * would touch the one before is left empty. */
bool gg_label_ticks(const gg_colour_scale *scale, gg_tick_room room, gg_ticks *ticks);

/* Chooses about `wanted` round values strictly inside a scale. They get no labels. */
void gg_find_levels(const gg_colour_scale *scale, int wanted, gg_ticks *levels);

#endif
