/* A scene's captions in reading order, for the formats that print them. */
#ifndef GG_FORMAT_PRINTED_TEXT_H
#define GG_FORMAT_PRINTED_TEXT_H

#include "format/format.h"

typedef struct gg_caption_queue {
    gg_printed_text *next, *past;
} gg_caption_queue;

gg_status gg_queue_captions(const gg_scene *scene, gg_pool *pool, gg_caption_queue *queue);

/* Returns the next caption that starts in row `from.y`, at or after column `from.x`, or NULL.
 * Captions that start before `from` are dropped from the queue. */
const gg_printed_text *gg_next_caption(gg_caption_queue *queue, gg_point from);

#endif
