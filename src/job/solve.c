/* Gives each of a job's parts its result: the last one if that still stands, or a game's. */
#include "base/workers.h"
#include "job/job.h"

#include "view/views.h"

#include <inttypes.h>

enum { USUAL_WORK = 1 << 14, WORK_PER_BYTE = 4 };

static bool still_stands(const gg_solution *solution, const gg_part *part)
{
    const gg_request *request = &part->request;
    const gg_request *old = &solution->request;
    return !request->is_frame && !old->is_frame && request->seed == old->seed &&
           request->columns == old->columns && request->tiling == old->tiling &&
           request->saves_figure == old->saves_figure &&
           (request->is_coarse == old->is_coarse || !(request->wants & GG_WANTS_COMPANIONS)) &&
           (!part->plan->implied.artwork.fits_canvas ||
            (gg_same_point(request->screen, old->screen) && request->aspect == old->aspect)) &&
           strcmp(part->plan->solver_options, solution->solver_options) == 0 &&
           (!(request->wants & GG_WANTS_DEPICTION) ||
            gg_same_point(request->first_shown, old->first_shown)) &&
           !(request->wants & ~old->wants) &&
           !((request->wants ^ old->wants) & GG_WANTS_ANOTHER_READING);
}

gg_status gg_solve_part(gg_part *part, gg_report *report)
{
    const gg_command *command = part->plan->command;
    report->panel = part->plan->number;
    GG_TRY(gg_result_new(command, &part->result));
    part->result->seed = part->request.seed;
    return command->solve(&part->request, part->result, report);
}

static gg_status solve_one(void *context, gg_task task)
{
    const gg_job *job = context;
    gg_part *part = &job->parts[task.index];
    gg_status status = gg_solve_part(part, task.report);
    job->solutions[task.index].result = part->result;
    return status;
}

gg_status gg_check_format_limits(const gg_plan *plan, const gg_scenes *scenes, gg_report *report)
{
    return plan->format->check_limits ? plan->format->check_limits(scenes, report) : GG_OK;
}

/* A slow solver must not run for a picture that will be refused. So the limits are first checked
 * on an empty picture of the --size. */
static gg_status check_size(const gg_plan *plan, gg_report *report)
{
    const int *size = plan->page.size;
    if (!plan->command->is_slow || size[1] == 0 || plan->page.screen[0] > 0)
        return GG_OK;
    GG_TRY(gg_check_picture_size(size[0], size[1], 1, 0, report));
    gg_scenes empty = {&(gg_scene){.canvas = {0, 0, size[0], size[1]}}, .record.command_line = "",
                       .dpi = plan->page.dpi};
    report->drops_notes = true;
    gg_status status = gg_check_format_limits(plan, &empty, report);
    report->drops_notes = false;
    return status;
}

/* Nor must it run for a crop or a pointer that even its largest grid would refuse. */
static gg_status check_estimate(const gg_part *part, gg_report *report)
{
    const gg_plan *plan = part->plan;
    report->panel = plan->number;
    if (!plan->command->estimate)
        return GG_OK;
    gg_result largest = {plan->command,
                         .grid.bounds = plan->command->estimate(&part->request, report)};
    GG_TRY(gg_crop_result(&largest, plan->options->crop, &(gg_rect){0}, report));
    return gg_check_pointers(gg_values_of(&plan->values, &gg_pointer_group), largest.grid.bounds,
                             report);
}

static gg_status solve_all(gg_job *job)
{
    size_t earlier_notes = job->report.note_count;
    GG_TRY(check_size(job->plans, &job->report));
    for (int i = 0; i < job->part_count; i++)
        GG_TRY(check_estimate(&job->parts[i], &job->report));
    for (; job->solution_count > 0; job->solution_count--) {
        gg_result_free(job->solutions[job->solution_count - 1].result);
        gg_pool_release(&job->solved, job->solutions[job->solution_count - 1].solver_options);
    }
    gg_pool_release(&job->solved, job->solutions);
    GG_TRY(GG_ALLOCATE(&job->solved, job->solutions, job->part_count));
    int64_t work = 0;
    for (; job->solution_count < job->part_count; job->solution_count++) {
        const gg_part *part = &job->parts[job->solution_count];
        const char *options = part->plan->solver_options;
        job->solutions[job->solution_count] =
            (gg_solution){NULL, part->request, gg_pool_string(&job->solved, options)};
        if (!job->solutions[job->solution_count].solver_options)
            return GG_NO_MEMORY;
        work += job->document.command->is_slow
                    ? GG_LEAST_SHARED_WORK
                    : USUAL_WORK + WORK_PER_BYTE * (int64_t)part->request.input.size;
    }
    int threads = gg_threads_for(job->report.threads, work, GG_LEAST_SHARED_WORK);
    gg_status status = gg_run_tasks(
        (gg_tasks){job->part_count, threads, solve_one, NULL, job, &job->report, "solving"});
    if (status == GG_NO_MEMORY && job->part_count > 1)
        gg_set_error(&job->report, NULL,
                     "out of memory: the whole grids of all %d panels are held at once, even with "
                     "--crop; draw fewer at a time",
                     job->part_count);
    job->solver_report.note_count = job->report.note_count - earlier_notes;
    memcpy(job->solver_report.notes, job->report.notes + earlier_notes,
           job->solver_report.note_count * sizeof *job->report.notes);
    return status;
}

/* Tells the user the seed that chance drew, or that a seed was of no use. */
static gg_status report_seed(gg_job *job, const gg_part *part)
{
    const gg_result *result = part->result;
    const gg_plan *plan = part->plan;
    bool view_uses_seed = plan->request.wants & GG_WANTS_SEED;
    bool prints_seed = job->document.command->tosses_coins && plan->mode == GG_MODE_DATA;
    bool is_by_chance =
        plan->is_left_to_chance && (result->used_chance || prints_seed || view_uses_seed);
    if (is_by_chance && plan->options->check)
        return GG_FAIL(&job->report, GG_BAD_USAGE, NULL,
                       "--check cannot match what is left to chance; give --seed N");
    const gg_statement *seed = gg_given(&plan->statements, GG_OPTION_SEED);
    if (seed && seed->origin == GG_FROM_USER && !job->plans->has_panels && !result->used_chance &&
        !view_uses_seed && !job->document.command->tosses_coins)
        gg_note(&job->report, GG_AT_OPTION("seed"),
                "nothing here is left to chance, so --seed has no effect");
    bool is_stored = seed && seed->origin != GG_FROM_USER;
    if ((result->chosen_options[0] && !plan->options->seeds.is_list && !is_stored) ||
        ((is_by_chance || plan->is_screensaver) && (result->chance_made || view_uses_seed)))
        gg_note(&job->report, NULL, "%s--seed %" PRIu64 " makes this %s again",
                result->chosen_options, result->seed,
                view_uses_seed ? "picture" : result->chance_made);
    return GG_OK;
}

static gg_status begin_game(gg_game *game, gg_part *part, gg_report *report)
{
    const gg_command *command = part->plan->command;
    part->request.wants |= GG_WANTS_FIELD;
    gg_status status = gg_solve_part(part, report);
    *game = (gg_game){.result = part->result, .keys = gg_chosen_keys(&part->request)};
    if (part->style.is_view_named)
        game->view = gg_find_view(command, part->plan->view->name);
    else if (part->plan->implied.picture_view)
        game->view = gg_find_view(command, part->plan->implied.picture_view);
    while (!(gg_view_at(command, (size_t)game->view_count)->traits & GG_IS_PLAIN))
        game->view_count++;
    if (status == GG_OK) {
        game->rules = command->game(game->result);
        status = game->rules->begin(game, report);
    }
    if (status != GG_OK)
        gg_game_free(game);
    return status;
}

static gg_status join_game(gg_job *job, gg_part *part)
{
    if (!job->game.result)
        GG_TRY(begin_game(&job->game, part, &job->report));
    part->result = job->game.result;
    if (part->plan->mode != GG_MODE_GAME)
        return gg_crop_result(part->result, part->plan->options->crop, &part->window, &job->report);
    part->window = gg_fit_game(&job->game, gg_screen_size(&job->context.destination),
                               part->plan->display.character, &part->style, &job->plans->page);
    return GG_OK;
}

gg_status gg_job_solve(gg_job *job)
{
    if (job->parts->request.is_game)
        return join_game(job, job->parts);
    bool stand = job->solution_count == job->part_count;
    for (int i = 0; i < job->part_count && stand; i++)
        stand = still_stands(&job->solutions[i], &job->parts[i]);
    if (stand)
        gg_pass_on(&job->solver_report, &job->report);
    else
        GG_TRY(solve_all(job));
    for (int i = 0; i < job->part_count; i++) {
        gg_part *part = &job->parts[i];
        part->result = job->solutions[i].result;
        job->report.panel = part->plan->number;
        GG_TRY(report_seed(job, part));
        if (job->context.is_live)
            gg_widen_to_history(&job->history, part);
        GG_TRY(
            gg_crop_result(part->result, part->plan->options->crop, &part->window, &job->report));
    }
    return GG_OK;
}
