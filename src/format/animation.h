/* An animation: the same figure at a run of moments. */
#ifndef GG_FORMAT_ANIMATION_H
#define GG_FORMAT_ANIMATION_H

#include "format/format.h"

typedef struct gg_animation_frame {

    const gg_scene *scene;
    gg_rect changed;  /* since the frame before: all of the first, and perhaps nothing of another */
    int centiseconds; /* for which it shows */
} gg_animation_frame;

/* Sets the frames, and the duration if it is 0. */
void gg_plan_animation(gg_document *document);

typedef gg_status gg_frame_fn(void *context, const gg_animation_frame *frame);

gg_status gg_each_frame(const gg_document *document, gg_frame_fn *visit, void *context);

#endif
