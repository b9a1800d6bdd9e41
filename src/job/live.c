/* The public calls for a job that is drawn again and again, as its input changes. */
#include "job/job.h"

size_t gg_frame_length(const void *bytes, size_t size, bool *has_breaks)
{
    return gg_first_frame(bytes, size, has_breaks);
}

bool gg_closing_words(const void *frame, size_t frame_size, const void *rest, size_t rest_size,
                      char words[GG_CLOSING_WORDS_SIZE])
{
    return gg_read_closing_words((gg_source){.bytes = frame, .size = frame_size},
                                 (gg_source){.bytes = rest, .size = rest_size}, words,
                                 GG_CLOSING_WORDS_SIZE);
}

void gg_job_follow(gg_job *job, gg_job *previous, bool is_frame)
{
    gg_job_unsolve(job);
    job->context.is_live = is_frame;
    if (!previous)
        return;
    job->context.chance = previous->context.chance;
    job->history = previous->history;
    gg_pool_free(&job->playback.screen.pool);
    job->playback = previous->playback;
    job->playback.shown = 0;
    job->playback.has_started = false;
    previous->playback = (gg_playback){.image = previous->playback.image};
}

void gg_widen_to_history(gg_history *history, const gg_part *part)
{
    gg_field *field = &part->result->field;
    gg_rect bounds = part->result->grid.bounds;
    history->size =
        (gg_point){gg_max(history->size.x, bounds.width), gg_max(history->size.y, bounds.height)};
    if (!field->row)
        return;
    if (history->has_field)
        gg_widen_field(field, &history->field);
    history->field = (gg_field){
        .kind = field->kind, field->low, field->high, .least_positive = field->least_positive};
    history->has_field = true;
}
