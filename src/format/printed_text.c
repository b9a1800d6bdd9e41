#include "format/printed_text.h"

#include <stdlib.h>
#include <string.h>

static int compare_positions(gg_point a, gg_point b)
{
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

/* Sorts in reading order. If two captions start at the same position, the one that was added later
 * is on top, so it sorts first and hides the other. */
static int compare_captions(const void *first, const void *second)
{
    const gg_printed_text *a = first;
    const gg_printed_text *b = second;
    return gg_same_point(a->at, b->at) ? b->order - a->order : compare_positions(a->at, b->at);
}

gg_status gg_queue_captions(const gg_scene *scene, gg_pool *pool, gg_caption_queue *queue)
{
    size_t count = scene->caption_count;
    GG_TRY(GG_ALLOCATE(pool, queue->next, count));
    queue->past = queue->next + count;
    if (count > 0)
        memcpy(queue->next, scene->captions, count * sizeof *queue->next);
    qsort(queue->next, count, sizeof *queue->next, compare_captions);
    return GG_OK;
}

const gg_printed_text *gg_next_caption(gg_caption_queue *queue, gg_point from)
{
    while (queue->next < queue->past && compare_positions(queue->next->at, from) < 0)
        queue->next++;
    return queue->next < queue->past && queue->next->at.y == from.y ? queue->next : NULL;
}
