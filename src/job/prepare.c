/* Preparing a job: from its options to a plan, from its text to a result, and on to scenes. */
#include "job/job.h"

#include <inttypes.h>

static gg_status make_plan_for(gg_job *job, bool wants_picture)
{
    job->plan = (gg_plan){job->command, &job->settings, .destination = &job->destination};
    return gg_make_plan(&job->plan, wants_picture, job->chance, &job->report);
}

static gg_status make_plan(gg_job *job)
{
    bool wants_picture = false;
    if (job->command->asks_for_picture)
        GG_TRY(job->command->asks_for_picture(&job->settings, &wants_picture, &job->report));
    return make_plan_for(job, wants_picture);
}

gg_status gg_job_validate(gg_job *job)
{
    GG_TRY(gg_job_commence(job));
    gg_job_unprepare(job);
    job->destination.is_buffer = false;
    /* An input that is yet to be read may still ask for a picture. */
    if (job->command->asks_for_picture && gg_job_needs_input(job) &&
        make_plan_for(job, true) == GG_OK)
        return GG_OK;
    job->report.error = (gg_message){0};
    return gg_job_conclude(job, make_plan(job));
}

static gg_status solve(gg_job *job)
{
    const gg_request *request = &job->plan.request;
    if (job->result && request->seed == job->solved_for.seed &&
        request->columns == job->solved_for.columns &&
        (!job->result->chosen[0] || request->aspect == job->solved_for.aspect) &&
        !(request->wants & ~job->solved_for.wants)) {
        job->report.note_count = job->solver_notes;
        return GG_OK;
    }
    gg_job_unsolve(job);
    gg_status status = gg_result_new(job->command, &job->result);
    if (status == GG_OK) {
        job->result->seed = request->seed;
        status = job->command->solve(request, job->result, &job->report);
    }
    if (status != GG_OK)
        gg_job_unsolve(job);
    job->solved_for = *request;
    job->solver_notes = job->report.note_count;
    return status;
}

/* Companions are wanted in order to be strewn about. */
static bool strews(const gg_job *job)
{
    return job->plan.request.wants & GG_WANTS_COMPANIONS;
}

static gg_status account_for_chance(gg_job *job)
{
    const gg_result *result = job->result;
    bool prints_seed = job->command->tosses_coins && (job->plan.format->traits & GG_HOLDS_DATA);
    bool is_by_chance =
        job->plan.is_left_to_chance && (result->used_chance || prints_seed || strews(job));
    if (is_by_chance && job->plan.asked->check)
        return GG_FAIL(&job->report, GG_BAD_USAGE, NULL,
                       "--check cannot match what is left to chance; give --seed N");
    if (result->chosen[0] || (is_by_chance && (result->chance_made || strews(job))))
        gg_note(&job->report, NULL, "%s--seed %" PRIu64 " makes this %s again", result->chosen,
                result->seed, strews(job) ? "picture" : result->chance_made);
    return GG_OK;
}

static gg_status make_scenes(gg_job *job)
{
    const gg_plan *plan = &job->plan;
    gg_figure *figure = &job->figure;
    *figure = (gg_figure){
        .panel = {job->result, job->window, plan->view, &plan->style, .settings = &job->settings}};
    GG_TRY(gg_figure_prepare(figure, &plan->page, &job->report));
    GG_TRY(gg_draw_figure(figure, 1, &job->still));
    const char *recipe = gg_write_recipe(plan, job->result, &job->still.pool);
    if (!recipe)
        return GG_NO_MEMORY;
    job->scenes = (gg_scenes){&job->still, recipe, .dpi = plan->page.dpi};
    const gg_motion *motion = gg_values(&job->settings, &gg_motion_options);
    job->animation = (gg_animation){figure, .duration = motion->duration};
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
    GG_TRY(solve(job));
    GG_TRY(account_for_chance(job));
    GG_TRY(gg_crop_result(job->result, plan->asked->crop, &job->window, report));
    return plan->is_plain ? GG_OK : make_scenes(job);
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
