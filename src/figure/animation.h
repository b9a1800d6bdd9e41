/* An animation shows either one figure at a series of moments, or a figure's panels one after
 * another. */
#ifndef GG_FIGURE_ANIMATION_H
#define GG_FIGURE_ANIMATION_H

#include "figure/figure.h"

/* The values of gg_motion_group. When not given, `duration` and `fps` are 0, and `animate` and
 * `plays` are GG_UNSET. */
typedef struct gg_motion {
    int animate;     /* GG_UNSET lets the format decide */
    int tweens;      /* the panels are keyframes */
    double duration; /* in seconds, up to the last frame */
    double fps;
    int plays; /* how many times to play; 0 means for ever */
} gg_motion;

extern const gg_option_group gg_motion_group;

typedef struct gg_animation {
    /* The caller sets these. */
    const gg_figure *figure;
    gg_motion motion; /* `plays` must not be GG_UNSET */
    /* How many panels to play as frames, or 0 to animate one figure. If this is not 0, the caller
     * supplies the function that draws a frame. */
    int panels;
    const void *owner; /* for the caller's drawing function to use */

    double duration;
    /* `rewinding` counts the opening frames that run backwards, from the finished picture to the
     * start. */
    int frames, rewinding;
} gg_animation;

/* Chooses the duration and the number of frames, and checks them against the limits. Sets up
 * `scenes` to time and draw the frames. */
gg_status gg_animate(gg_animation *animation, gg_scenes *scenes, gg_report *report);

#endif
