/* The frames of an animation, each with the part that it changes. */
#ifndef GG_FORMAT_FRAMES_H
#define GG_FORMAT_FRAMES_H

#include "base/report.h"
#include "raster/raster.h"

typedef struct gg_frame {
    const gg_raster *raster;
    gg_rect changed;  /* since the frame before: all of the first, and perhaps nothing of another */
    int centiseconds; /* for which it shows */
} gg_frame;

typedef gg_status gg_frame_fn(void *context, const gg_frame *frame);

gg_status gg_each_frame(const gg_scenes *scenes, gg_frame_fn *visit, void *context,
                        const gg_report *report);

#endif
