/* Solves each of a job's parts, unless the last results still stand. */
#include "base/workers.h"
#include "job/job.h"

#include <inttypes.h>

enum { USUAL_WORK = 1 << 14, WORK_PER_BYTE = 4 };

void gg_job_drop_solutions(gg_job *job)
{
    for (int i = 0; i < job->solution_count; i++)
        gg_result_free(job->solutions[i].result);
    gg_pool_release(&job->solved, job->solutions);
    job->solutions = NULL;
    job->solution_count = 0;
}

static bool still_stands(const gg_solution *solution, const gg_request *request)
{
    const gg_request *old = &solution->request;
    return !request->is_frame && !old->is_frame && request->seed == old->seed &&
           request->columns == old->columns &&
           (!solution->result->chosen[0] || request->aspect == old->aspect) &&
           (!(request->wants & GG_WANTS_DEPICTION) ||
            gg_same_point(request->first_shown, old->first_shown)) &&
           !(request->wants & ~old->wants) &&
           !((request->wants ^ old->wants) & GG_WANTS_ANOTHER_READING);
}

gg_status gg_solve_part(const gg_command *command, gg_part *part, gg_report *report)
{
    GG_TRY(gg_result_new(command, &part->result));
    part->result->seed = part->plan.request.seed;
    return command->solve(&part->plan.request, part->result, report);
}

static gg_status solve_one(void *context, int index, gg_report *report)
{
    const gg_job *job = context;
    gg_part *part = &job->parts[index];
    gg_status status = gg_solve_part(job->command, part, report);
    job->solutions[index] = (gg_solution){part->result, part->plan.request};
    return status;
}

/* Before a slow solver runs, an empty picture of the --size shows whether that is past a limit. */
static gg_status vet_size(const gg_plan *plan, gg_report *report)
{
    const int *size = plan->page.size;
    if (!plan->command->is_slow || size[1] == 0 || plan->page.screen[0] > 0)
        return GG_OK;
    GG_TRY(gg_check_picture_size(size[0], size[1], 1, 0, report));
    gg_scene empty = {.canvas = {0, 0, size[0], size[1]}};
    size_t notes = report->note_count;
    if (plan->format->vet)
        GG_TRY(
            plan->format->vet(&(gg_scenes){&empty, NULL, "", plan->page.dpi, .frames = 0}, report));
    report->note_count = notes;
    return GG_OK;
}

static gg_status solve_all(gg_job *job)
{
    GG_TRY(vet_size(&job->parts->plan, &job->report));
    job->solutions = gg_pool_alloc(&job->solved, (size_t)job->part_count, sizeof *job->solutions);
    if (!job->solutions)
        return GG_NO_MEMORY;
    job->solution_count = job->part_count;
    int64_t work = 0;
    for (const gg_part *part = job->parts; part < job->parts + job->part_count; part++)
        work += job->command->is_slow
                    ? GG_LEAST_SHARED_WORK
                    : USUAL_WORK + WORK_PER_BYTE * (int64_t)part->settings.input.size;
    GG_TRY(gg_share_chores((gg_chores){job->part_count, work, "solving", solve_one, job},
                           &job->report));
    job->solver_notes = job->report.note_count;
    return GG_OK;
}

static gg_status account_for_chance(gg_job *job, const gg_part *part)
{
    const gg_result *result = part->result;
    const gg_plan *plan = &part->plan;
    bool strews = plan->request.wants & GG_WANTS_COMPANIONS;
    bool prints_seed = job->command->tosses_coins && (plan->format->traits & GG_HOLDS_DATA);
    bool is_by_chance = plan->is_left_to_chance && (result->used_chance || prints_seed || strews);
    if (is_by_chance && plan->asked->check)
        return GG_FAIL(&job->report, GG_BAD_USAGE, NULL,
                       "--check cannot match what is left to chance; give --seed N");
    if (plan->asked->seeds.first != GG_UNSET && !plan->has_panels && !result->used_chance &&
        !strews && !job->command->tosses_coins)
        gg_note(&job->report, NULL, "nothing here is left to chance, so --seed has no effect");
    if ((result->chosen[0] && !plan->asked->seeds.is_range) ||
        (is_by_chance && (result->chance_made || strews)))
        gg_note(&job->report, NULL, "%s--seed %" PRIu64 " makes this %s again", result->chosen,
                result->seed, strews ? "picture" : result->chance_made);
    return GG_OK;
}

gg_status gg_job_solve(gg_job *job)
{
    bool stand = job->solution_count == job->part_count;
    for (int i = 0; i < job->part_count && stand; i++)
        stand = still_stands(&job->solutions[i], &job->parts[i].plan.request);
    if (!stand) {
        gg_job_drop_solutions(job);
        GG_TRY(solve_all(job));
    }
    job->report.note_count = job->solver_notes;
    for (int i = 0; i < job->part_count; i++) {
        gg_part *part = &job->parts[i];
        part->result = job->solutions[i].result;
        GG_TRY(account_for_chance(job, part));
        GG_TRY(gg_crop_result(part->result, part->plan.asked->crop, &part->window, &job->report));
    }
    return GG_OK;
}
