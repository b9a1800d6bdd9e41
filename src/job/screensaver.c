/* A screensaver is a loop over jobs, which draw one document with one seed after another. */
#include "job/job.h"

#include <stdlib.h>

static bool is_wanted(void *context, GG_UNUSED const char *stage, GG_UNUSED double fraction)
{
    return !((gg_background *)context)->is_cancelled;
}

static void prepare_later(void *later)
{
    gg_job *job = later;
    job->is_prepared = gg_draw_document(job) == GG_OK;
}

gg_status gg_begin_next_picture(gg_job *job)
{
    gg_screensaver *saver = &job->screensaver;
    if (saver->upcoming)
        return GG_OK;
    gg_job *next = saver->upcoming = calloc(1, sizeof *next);
    if (!next)
        return GG_NO_MEMORY;
    next->document = job->document;
    next->context = (saver->playing ? saver->playing : job)->context;
    next->context.seeds_used += 1 + saver->seeds_skipped;
    gg_job_set_progress(next, is_wanted, &saver->background);
    gg_start_background(&saver->background, prepare_later, next);
    return GG_OK;
}

/* If that job failed, the picture before it plays again, and the seed after it is tried. */
gg_status gg_take_next_picture(gg_job *job)
{
    gg_screensaver *saver = &job->screensaver;
    gg_job *next = saver->upcoming;
    if (!next || !saver->background.is_done)
        return gg_begin_next_picture(job);
    gg_end_background(&saver->background);
    saver->upcoming = NULL;
    saver->seeds_skipped = next->is_prepared ? 0 : saver->seeds_skipped + 1;
    if (!next->is_prepared) {
        gg_free_later_job(next);
        return gg_begin_next_picture(job);
    }
    gg_free_later_job(saver->playing);
    saver->playing = next;
    job->report.note_count = 0;
    gg_pass_on(&next->report, &job->report);
    return GG_OK;
}
