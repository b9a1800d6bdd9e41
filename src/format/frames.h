/* The frames of an animation as pixels, and what each one visibly changes. */
#ifndef GG_FORMAT_FRAMES_H
#define GG_FORMAT_FRAMES_H

#include "base/report.h"
#include "scene/scene.h"

#include <stdlib.h>

/* In any channel. The eye does not see less than this go by. */
enum { GG_UNSEEN_CHANGE = 3 };

typedef struct gg_frame {
    int index, centiseconds;
    bool is_last;
    gg_rect canvas;
    gg_colour *pixels; /* the visitor's to change */
} gg_frame;

typedef gg_status gg_frame_fn(void *context, const gg_frame *frame);

/* Visits every `step`th frame in order, and the last. A still picture is one frame. The canvas is
 * within GG_MAX_HELD_PIXELS. */
gg_status gg_each_frame(const gg_scenes *scenes, int step, gg_frame_fn *visit, void *context,
                        const gg_report *report);

/* Brings the pixels that are shown near enough to a frame's, and exactly to the last one's. Those
 * of the frame that were not needed are left clear. Returns the rectangle around the others, and
 * says whether they are all opaque. */
gg_rect gg_show_frame(const gg_frame *frame, gg_colour *shown, bool *is_opaque);

static inline bool gg_looks_alike(gg_colour a, gg_colour b, int tolerance)
{
    return abs(a.r - b.r) <= tolerance && abs(a.g - b.g) <= tolerance &&
           abs(a.b - b.b) <= tolerance && abs(a.a - b.a) <= tolerance;
}

#endif
