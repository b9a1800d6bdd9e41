/* An animation: the same figure at a run of moments, or its panels one after another. */
#ifndef GG_FIGURE_ANIMATION_H
#define GG_FIGURE_ANIMATION_H

#include "figure/figure.h"

/* The values of gg_motion_group. Each is 0 if it was not given, but for the first and last. */
typedef struct gg_motion {
    int animate;     /* GG_UNSET leaves it to the format */
    double duration; /* in seconds, up to the last frame */
    double fps;
    int plays; /* 0 for ever; or GG_UNSET */
} gg_motion;

extern const gg_option_group gg_motion_group;

typedef struct gg_animation {
    /* The caller sets these. */
    const gg_figure *figure;
    gg_motion motion;  /* whose plays are settled */
    int panels;        /* to play as frames, or 0; the caller then draws them */
    const void *owner; /* for that */

    double duration;
    int frames, rewinding; /* how many of the first lead back from the end to the start */
} gg_animation;

/* Settles the duration and the frames, checks their limits, and makes them the scenes' frames. */
gg_status gg_animate(gg_animation *animation, gg_scenes *scenes, gg_report *report);

#endif
