/* Makes a screensaver's next picture while this one plays. That is done by a copy of the job, which
 * shares its settings and inputs, and so must be dropped before those change. */
#include "job/job.h"

#include <stdlib.h>

static bool is_wanted(void *context, GG_UNUSED const char *stage, GG_UNUSED double fraction)
{
    return !((gg_background *)context)->is_cancelled;
}

static void prepare_copy(void *copy)
{
    gg_job_prepare_for(copy, GG_FOR_WRITING);
}

/* A screensaver has one section. Preparing writes to that, so the copy has its own. */
typedef struct job_copy {
    gg_job job;
    gg_section given, loaded;
} job_copy;

gg_status gg_begin_next_picture(gg_job *job)
{
    if (job->upcoming)
        return GG_OK;
    job_copy *copy = calloc(1, sizeof *copy);
    if (!copy)
        return GG_NO_MEMORY;
    gg_job *next = job->upcoming = &copy->job;
    copy->given.settings = job->given.items->settings;
    next->given = (gg_sections){.items = &copy->given, .count = 1};
    next->loaded = job->loaded;
    if (job->context.is_draw) {
        copy->loaded.settings = job->loaded.sections.items->settings;
        next->loaded.sections.items = &copy->loaded;
    }
    next->context = job->context;
    next->seeds_used = (job->playing ? job->playing : job)->seeds_used + 1 + job->seeds_skipped;
    gg_job_set_progress(next, is_wanted, &job->background);
    gg_start_background(&job->background, prepare_copy, next);
    return GG_OK;
}

/* If it failed, the picture before it plays again, and the seed after it is tried. */
bool gg_take_next_picture(gg_job *job)
{
    if (!job->upcoming || !job->background.is_done)
        return false;
    gg_end_background(&job->background);
    if (!job->upcoming->is_prepared) {
        gg_free_job_copy(job->upcoming);
        job->upcoming = NULL;
        job->seeds_skipped++;
        return false;
    }
    job->seeds_skipped = 0;
    gg_free_job_copy(job->playing);
    job->playing = job->upcoming;
    job->upcoming = NULL;
    job->report.note_count = 0;
    gg_pass_on(&job->playing->report, &job->report);
    return true;
}
