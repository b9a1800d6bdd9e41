/* An animation: the same figure at a run of moments. */
#ifndef GG_FIGURE_ANIMATION_H
#define GG_FIGURE_ANIMATION_H

#include "figure/figure.h"

/* The values of gg_motion_options. */
typedef struct gg_motion {
    int animate;     /* GG_UNSET leaves it to the format */
    double duration; /* in seconds, up to the last frame; 0 for one that suits the figure */
} gg_motion;

extern const gg_option_group gg_motion_options;

typedef struct gg_animation {
    const gg_figure *figure;
    double duration;
    int frames;
} gg_animation;

/* Settles the duration and the frames, checks their limits, and makes them the scenes' frames. */
gg_status gg_animate(gg_animation *animation, gg_scenes *scenes, gg_report *report);

#endif
