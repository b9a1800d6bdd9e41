/* Preparing a job: from its options to a plan, from its text to a result, and on to scenes. */
#include "job/job.h"

#include <inttypes.h>

static gg_status make_plan(gg_job *job)
{
    const gg_settings *settings = &job->settings;
    int64_t level = settings->level;
    if (settings->puzzle == GG_SNOWFLAKE && !gg_given(settings, "level") &&
        settings->request.input.name)
        GG_TRY(gg_read_level(settings->request.input, &level, &job->report));
    return gg_make_plan(&job->plan, settings, &job->destination, level, job->chance, &job->report);
}

gg_status gg_job_validate(gg_job *job)
{
    GG_TRY(gg_job_commence(job));
    gg_job_unprepare(job);
    job->destination.is_buffer = false;
    /* A level that is yet to be read may still ask for a picture. */
    if (job->settings.puzzle == GG_SNOWFLAKE && gg_job_needs_input(job) &&
        gg_make_plan(&job->plan, &job->settings, &job->destination, -1, 0, &job->report) == GG_OK)
        return GG_OK;
    job->report.error = (gg_message){0};
    return gg_job_conclude(job, make_plan(job));
}

static gg_status account_for_chance(gg_job *job)
{
    const gg_result *result = &job->result;
    bool has_walk = GG_BIT(result->puzzle) & GG_FOR_MOVES;
    bool prints_seed = has_walk && (job->plan.format->traits & GG_HOLDS_DATA);
    if (!job->plan.is_left_to_chance || !(result->used_chance || prints_seed))
        return GG_OK;
    if (job->settings.check)
        return GG_FAIL(&job->report, GG_BAD_USAGE, NULL,
                       "--check cannot match what is left to chance; give --seed N");
    if (!has_walk)
        gg_note(&job->report, NULL, "--seed %" PRIu64 " makes this %s again", result->seed,
                result->room ? "room" : "stamp");
    return GG_OK;
}

static gg_status make_scenes(gg_job *job)
{
    const gg_plan *plan = &job->plan;
    gg_figure *figure = &job->figure;
    *figure = (gg_figure){.panel = {&job->result, job->window, plan->view, .style = &plan->style}};
    GG_TRY(gg_figure_prepare(figure, &plan->page, &job->report));
    GG_TRY(gg_draw_figure(figure, 1, &job->still));
    const char *recipe =
        gg_write_recipe(plan, &job->settings, job->result.used_chance, &job->still.pool);
    if (!recipe)
        return GG_NO_MEMORY;
    job->scenes = (gg_scenes){&job->still, recipe, .dpi = plan->dpi};
    job->animation = (gg_animation){figure, .duration = job->settings.duration};
    if (plan->animates)
        GG_TRY(gg_animate(&job->animation, &job->scenes, &job->report));
    return plan->format->vet ? plan->format->vet(&job->scenes, &job->report) : GG_OK;
}

static gg_status build(gg_job *job)
{
    gg_plan *plan = &job->plan;
    gg_report *report = &job->report;
    report->note_count = 0;
    GG_TRY(make_plan(job));
    if (gg_job_needs_input(job))
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "the job has no input");
    GG_TRY(gg_result_begin(&job->result, job->settings.puzzle));
    job->result.seed = plan->request.seed;
    GG_TRY(gg_command_at(job->settings.puzzle)->solve(&plan->request, &job->result, report));
    GG_TRY(account_for_chance(job));
    GG_TRY(gg_crop_result(&job->result, job->settings.crop, &job->window, report));
    bool is_plain = plan->style.medium == GG_MEDIUM_TEXT && !plan->style.spells &&
                    plan->display.colours == GG_NO_COLOUR;
    return is_plain ? GG_OK : make_scenes(job);
}

gg_status gg_job_prepare_for(gg_job *job, bool for_buffer)
{
    GG_TRY(gg_job_commence(job));
    if (job->is_prepared && job->destination.is_buffer == for_buffer)
        return GG_OK;
    gg_job_unprepare(job);
    job->destination.is_buffer = for_buffer;
    gg_status status = build(job);
    job->is_prepared = status == GG_OK;
    return gg_job_conclude(job, status);
}

gg_status gg_job_prepare(gg_job *job)
{
    return gg_job_prepare_for(job, false);
}
