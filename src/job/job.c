/* What every public call of a job shares: dropping outdated work, a screensaver's included, and the
 * last error. */
#include "job/job.h"

#include <stdlib.h>

static void drop_figure(gg_job *job)
{
    gg_scene_free(&job->still);
    gg_figure_free(&job->figure);
    gg_scene_free(&job->dark);
    gg_figure_free(&job->dark_figure);
    for (; job->plan_count > 0; job->plan_count--)
        gg_pool_free(&job->plans[job->plan_count - 1].settings.pool);
    gg_pool_free(&job->prepared);
    job->part_count = job->frame_count = 0;
    job->scenes = (gg_scenes){0};
    job->is_prepared = false;
}

static void drop_results(gg_job *job)
{
    for (; job->solution_count > 0; job->solution_count--)
        gg_result_free(job->solutions[job->solution_count - 1].result);
    gg_pool_free(&job->solved);
    for (size_t i = 0; i < gg_job_sections(job)->count; i++)
        gg_job_sections(job)->items[i].inputs = (gg_sources){0};
}

void gg_free_job_copy(gg_job *copy)
{
    if (!copy)
        return;
    drop_figure(copy);
    drop_results(copy);
    free(copy);
}

/* Drops a screensaver's copies. The job goes on from the seed that was playing, and takes over its
 * result. */
static void end_screensaver(gg_job *job)
{
    gg_job *playing = job->playing;
    gg_end_background(&job->background);
    gg_free_job_copy(job->upcoming);
    job->playing = job->upcoming = NULL;
    if (!playing)
        return;
    drop_figure(job);
    drop_results(job);
    drop_figure(playing);
    job->seeds_used = playing->seeds_used;
    job->solved = playing->solved;
    job->solutions = playing->solutions;
    job->solution_count = playing->solution_count;
    job->solver_report = playing->solver_report;
    free(playing);
}

void gg_job_unprepare(gg_job *job)
{
    end_screensaver(job);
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
    if (status != GG_OK && !job->report.error.text[0])
        gg_set_error(&job->report, NULL, "%s", gg_status_text(status));
    return status;
}

bool gg_job_is_screensaver(const gg_job *job)
{
    const gg_plan *plan = job->plans;
    return plan->mode == GG_MODE_PLAYBACK && plan->motion.plays == 0 && !job->context.has_panels &&
           (plan->outlook.look.fits_canvas || (plan->request.wants & GG_WANTS_COMPANIONS));
}
