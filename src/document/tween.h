/* --tween: makes the statements of a moment between keyframes. */
#ifndef GG_DOCUMENT_TWEEN_H
#define GG_DOCUMENT_TWEEN_H

#include "document/document.h"

/* One track for each statement. A track knows what the statement says in every keyframe. */
typedef struct gg_tween {
    struct gg_track *tracks;
    size_t count, capacity;
    int keyframes;
} gg_tween;

/* Matches the statements of at least two keyframes, in a zeroed tween. Fails at the first that
 * differs in more than its numbers and colours. */
gg_status gg_match_keyframes(const gg_statements *keyframes, int count, gg_pool *pool,
                             gg_tween *tween, gg_report *report);

/* Whether anything moves that the command's solver reads. If not, one result serves every frame. */
bool gg_moves_solver(const gg_tween *tween, const gg_command *command);

/* Fills an empty list. `place` is 0 at the first keyframe, 1 at the second, and so on. If
 * `is_cyclic`, the movement leaves the last keyframe as it will enter the first. */
gg_status gg_statements_between(const gg_tween *tween, double place, bool is_cyclic, gg_pool *pool,
                                gg_statements *list);

#endif
