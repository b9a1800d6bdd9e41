/* The frames of an animation as pixels, and what each one visibly changes. */
#ifndef GG_FORMAT_FRAMES_H
#define GG_FORMAT_FRAMES_H

#include "base/report.h"
#include "scene/scene.h"

/* A change of up to this much in every channel is not visible during playback, and is skipped. */
enum { GG_FRAME_TOLERANCE = 3 };

typedef struct gg_frame {
    int index, centiseconds;
    bool is_last;
    gg_rect canvas;
    gg_colour *pixels; /* the callback may modify these */
} gg_frame;

typedef gg_status gg_frame_fn(void *context, const gg_frame *frame);

/* Draws every `step`th frame, and also the last frame, and calls `visit` for each in order. A still
 * picture counts as one frame. The canvas must not exceed GG_MAX_HELD_PIXELS. */
gg_status gg_each_frame(const gg_scenes *scenes, int step, gg_frame_fn *visit, void *context,
                        const gg_report *report);

/* Updates `shown`, the picture that a viewer is showing, to match a frame within
 * GG_FRAME_TOLERANCE. The first and last frames are matched exactly. Pixels of the frame that were
 * not copied are made transparent. Returns the bounding box of the copied pixels, and sets
 * `*is_opaque` to whether they are all opaque. */
gg_rect gg_diff_frame(const gg_frame *frame, gg_colour *shown, bool *is_opaque);

#endif
