/* From a job's plans to its parts. A plan has a part for each of its seeds and each piece of each
 * of its inputs. */
#include "job/job.h"

#include "base/limits.h"

/* Without --split, frames are one tall grid, which is seldom what an animation's file is meant for.
 */
static gg_status note_unsplit_frames(gg_job *job, const gg_plan *plan, gg_source input)
{
    bool may_move = gg_is_moving(plan) || ((plan->format->traits & GG_ANIMATES_IF_IT_CAN) &&
                                           plan->motion.animate != false);
    bool has_frames = false;
    if (may_move && !plan->has_panels && input.name && plan->command->frames_drift)
        GG_TRY(gg_looks_like_frames(input, gg_plan_reading(plan), &has_frames));
    if (has_frames)
        gg_note(&job->report, NULL,
                "the input is drawn as one grid; --split would make a frame of each part");
    return GG_OK;
}

static gg_status add_input(gg_job *job, const gg_plan *plan, gg_source input, gg_sources *all)
{
    GG_TRY(note_unsplit_frames(job, plan, input));
    gg_sources pieces = {&input, 1, 1};
    if (plan->options->split && input.name)
        GG_TRY(gg_split_source(input, gg_plan_reading(plan), GG_MAX_FRAMES, &job->solved, &pieces,
                               &job->report));
    if (pieces.count > 1 && (plan->request.is_frame || plan->options->captions))
        gg_skip_closing_words(&pieces, &job->report);
    if (plan->options->captions && input.name)
        GG_TRY(gg_take_captions(&pieces, gg_plan_reading(plan), GG_LONGEST_LABEL, &job->solved,
                                &job->report));
    for (size_t i = 0; i < pieces.count; i++)
        GG_TRY(GG_PUSH(&job->solved, all, pieces.items[i]));
    return all->count > GG_MAX_FRAMES ? gg_refuse_panel_count(&job->report) : GG_OK;
}

static gg_status split_layers(gg_job *job, const gg_plan *plan, gg_plan_inputs *inputs)
{
    const gg_pointers *pointers = gg_values_of(&plan->values, &gg_pointer_group);
    gg_reading reading = gg_plan_reading(plan);
    reading.lines[0] = 0;
    reading.keeps_margins = true;
    for (size_t i = 0; i < pointers->layers.count; i++) {
        gg_source file = pointers->layers.items[i].file;
        gg_sources *pieces = &inputs->layers[i];
        *pieces = (gg_sources){0};
        if (plan->options->split && inputs->pieces.count > 1 && file.bytes)
            GG_TRY(gg_split_source(file, reading, inputs->pieces.count, &job->prepared, pieces,
                                   &job->report));
        pieces->count = pieces->count == inputs->pieces.count ? pieces->count : 0;
    }
    return GG_OK;
}

static gg_status find_inputs(gg_job *job, const gg_plan *plan, gg_plan_inputs *inputs)
{
    if (inputs->pieces.count > 0 && inputs->are_frames == plan->request.is_frame &&
        inputs->are_tables == gg_plan_reading(plan).is_table)
        return GG_OK;
    inputs->pieces.count = 0;
    inputs->are_frames = plan->request.is_frame;
    inputs->are_tables = gg_plan_reading(plan).is_table;
    GG_TRY(add_input(job, plan, plan->options->input, &inputs->pieces));
    GG_EACH_STATEMENT (statement, &plan->statements)
        if (statement->option == gg_known(GG_OPTION_ALSO) && statement->file.name)
            GG_TRY(add_input(job, plan, statement->file, &inputs->pieces));
    return GG_OK;
}

gg_status gg_job_count_parts(gg_job *job, int *count)
{
    bool are_frames = job->plans->request.is_frame;
    *count = 0;
    if (!job->inputs)
        GG_TRY(GG_ALLOCATE(&job->solved, job->inputs, job->document.count));
    for (size_t i = 0; i < job->document.count; i++) {
        gg_plan_inputs *inputs = &job->inputs[i];
        job->report.panel = job->plans[i].number;
        GG_TRY(find_inputs(job, &job->plans[i], inputs));
        GG_TRY(split_layers(job, &job->plans[i], inputs));
        int pieces = (int)inputs->pieces.count;
        if (!gg_product_fits(pieces, job->plans[i].options->seeds.count,
                             (are_frames ? GG_MAX_FRAMES : GG_MAX_PANELS) - *count))
            return gg_refuse_panel_count(&job->report);
        *count += pieces * (int)job->plans[i].options->seeds.count;
    }
    job->frame_count = are_frames ? *count : 0;
    return GG_OK;
}

void gg_job_find_part(const gg_job *job, int index, gg_part *part)
{
    const gg_plan_inputs *inputs = job->inputs;
    const gg_plan *plan = job->plans;
    for (; index >= (int64_t)inputs->pieces.count * plan->options->seeds.count; inputs++, plan++)
        index -= (int)inputs->pieces.count * (int)plan->options->seeds.count;
    *part = (gg_part){plan,
                      plan->request,
                      .style = plan->style,
                      .inputs = inputs,
                      .input = (size_t)(index / plan->options->seeds.count),
                      .nth = index};
    part->request.input = inputs->pieces.items[part->input];
    const gg_seeds *seeds = &plan->options->seeds;
    if (seeds->is_list)
        gg_seed_at(seeds->text, (uint64_t)(index % seeds->count), &part->request.seed);
}
