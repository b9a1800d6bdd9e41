/* What every public call of a job shares: dropping outdated work, and the last error. */
#include "job/job.h"

void gg_job_unprepare(gg_job *job)
{
    gg_end_screensaver(job);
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

void gg_job_unsolve(gg_job *job)
{
    gg_job_unprepare(job);
    for (; job->solution_count > 0; job->solution_count--)
        gg_result_free(job->solutions[job->solution_count - 1].result);
    gg_pool_free(&job->solved);
    for (size_t i = 0; i < gg_job_sections(job)->count; i++)
        gg_job_sections(job)->items[i].inputs = (gg_sources){0};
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
