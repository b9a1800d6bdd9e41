/* What every public call of a job shares: dropping outdated work, and the last error. */
#include "job/job.h"

#include <stdlib.h>

static void drop_figure(gg_job *job)
{
    gg_scene_free(&job->still);
    gg_figure_free(&job->figure);
    gg_scene_free(&job->dark);
    gg_figure_free(&job->dark_figure);
    gg_pool_free(&job->prepared);
    job->plans = NULL;
    job->things = NULL;
    job->part_count = job->frame_count = 0;
    job->scenes = (gg_scenes){0};
    job->is_prepared = false;
}

static void drop_results(gg_job *job)
{
    for (; job->solution_count > 0; job->solution_count--)
        gg_result_free(job->solutions[job->solution_count - 1].result);
    gg_pool_free(&job->solved);
    job->inputs = NULL;
    job->solutions = NULL;
}

void gg_free_later_job(gg_job *later)
{
    if (later) {
        drop_figure(later);
        drop_results(later);
    }
    free(later);
}

/* A screensaver's later jobs share the document, so they go too. It goes on from their seed. */
void gg_job_unprepare(gg_job *job)
{
    gg_screensaver *saver = &job->screensaver;
    gg_end_background(&saver->background);
    if (saver->playing)
        job->context.seeds_used = saver->playing->context.seeds_used;
    gg_free_later_job(saver->playing);
    gg_free_later_job(saver->upcoming);
    saver->playing = saver->upcoming = NULL;
    drop_figure(job);
}

void gg_job_unsolve(gg_job *job)
{
    gg_job_unprepare(job);
    drop_results(job);
}

gg_status gg_job_begin_call(gg_job *job)
{
    if (job->description_status == GG_OK)
        job->report.error = (gg_message){0};
    return job->description_status;
}

gg_status gg_job_end_call(gg_job *job, gg_status status)
{
    if (job->is_prepared && (status == GG_OK || status == GG_TOO_LARGE))
        gg_job_locate_messages(job, status); /* those that came of writing */
    if (status != GG_OK && !job->report.error.text[0])
        gg_set_error(&job->report, NULL, "%s", gg_status_text(status));
    return status;
}
