/* From a job's sections to its parts, and from a part to its panel. A section has a part for each
 * of its seeds and each piece of each of its inputs. */
#include "job/job.h"

#include "base/limits.h"
#include "base/number.h"
#include "command/reading.h"

#include <string.h>

static bool is_further_input(const gg_setting *setting)
{
    return setting->file.name && strcmp(setting->option->name, "also") == 0;
}

static gg_status refuse_count(gg_report *report)
{
    return GG_FAIL(report, GG_TOO_LARGE, NULL,
                   "a figure can have at most %d panels, and an animation %d as its frames",
                   GG_MAX_PANELS, GG_MAX_FRAMES);
}

gg_status gg_job_add_section(gg_job *job)
{
    if (job->section_count == GG_MAX_PANELS)
        return refuse_count(&job->report);
    GG_TRY(GG_APPEND(&job->pool, job->sections, job->section_count, job->section_capacity,
                     (gg_section){0}));
    if (job->section_count == 1)
        return GG_OK;
    gg_settings *next = gg_job_settings_now(job);
    const gg_settings *last = &job->sections[job->section_count - 2].settings;
    GG_TRY(gg_settings_inherit(next, last));
    GG_EACH_SETTING (setting, last)
        if (is_further_input(setting))
            next->input = setting->file;
    return GG_OK;
}

bool gg_section_needs_input(const gg_job *job, const gg_section *section)
{
    GG_EACH_SETTING (setting, &section->settings)
        if (gg_is_on(setting) && (setting->option->flags & GG_REPLACES_INPUT))
            return false;
    return !section->settings.input.name &&
           !(job->context.command && job->context.command->reads_nothing);
}

static gg_reading reading_of(const gg_plan *plan)
{
    return *(const gg_reading *)gg_values_of(&plan->values, &gg_reading_group);
}

static gg_status add_input(gg_job *job, const gg_plan *plan, gg_source input, gg_sources *all)
{
    gg_reading reading = reading_of(plan);
    reading.keeps_margins = plan->request.is_frame && job->context.command->frames_drift;
    gg_sources pieces = {&input, 1, 1};
    if (plan->options->split && input.name)
        GG_TRY(gg_split_source(input, reading, GG_MAX_FRAMES, &job->solved, &pieces, &job->report));
    for (size_t i = 0; i < pieces.count; i++)
        GG_TRY(GG_APPEND(&job->solved, all->items, all->count, all->capacity, pieces.items[i]));
    return all->count > GG_MAX_FRAMES ? refuse_count(&job->report) : GG_OK;
}

static gg_status find_inputs(gg_job *job, const gg_plan *plan, gg_section *section)
{
    if (section->inputs.count > 0 && section->are_frames == plan->request.is_frame)
        return GG_OK;
    section->inputs.count = 0;
    section->are_frames = plan->request.is_frame;
    GG_TRY(add_input(job, plan, plan->settings.input, &section->inputs));
    GG_EACH_SETTING (setting, &plan->settings)
        if (is_further_input(setting))
            GG_TRY(add_input(job, plan, setting->file, &section->inputs));
    return GG_OK;
}

static int64_t count_seeds(const gg_plan *plan)
{
    return plan->options->seeds.last - plan->options->seeds.first + 1;
}

gg_status gg_job_count_parts(gg_job *job, int *count)
{
    bool are_frames = job->plans->request.is_frame;
    *count = 0;
    for (size_t i = 0; i < job->section_count; i++) {
        GG_TRY(find_inputs(job, &job->plans[i], &job->sections[i]));
        int inputs = (int)job->sections[i].inputs.count;
        if (!gg_product_fits(inputs, count_seeds(&job->plans[i]),
                             (are_frames ? GG_MAX_FRAMES : GG_MAX_PANELS) - *count))
            return refuse_count(&job->report);
        *count += inputs * (int)count_seeds(&job->plans[i]);
    }
    job->frame_count = are_frames ? *count : 0;
    return GG_OK;
}

void gg_job_find_part(const gg_job *job, int index, gg_part *part)
{
    const gg_section *section = job->sections;
    const gg_plan *plan = job->plans;
    for (; index >= (int64_t)section->inputs.count * count_seeds(plan); section++, plan++)
        index -= (int)section->inputs.count * (int)count_seeds(plan);
    *part = (gg_part){plan, plan->request, .style = plan->style};
    part->request.input = section->inputs.items[index / count_seeds(plan)];
    part->request.seed += (uint64_t)(index % count_seeds(plan) + job->seeds_used);
}

static gg_status add_seed_to_title(gg_part *part, gg_pool *pool)
{
    gg_style *style = &part->style;
    char title[GG_LONGEST_LABEL + 20] = "";
    gg_append(title, sizeof title, "%s%s%s", style->title ? style->title : "",
              style->title ? " " : "", gg_format_real((double)part->result->seed, 16).text);
    style->title = gg_pool_copy(pool, title, strlen(title));
    return style->title ? GG_OK : GG_NO_MEMORY;
}

gg_status gg_make_panel(gg_part *part, const gg_panel *first, gg_panel *panel, gg_report *report)
{
    const gg_plan *plan = part->plan;
    *panel = (gg_panel){part->result,
                        part->window,
                        plan->view,
                        &part->style,
                        &plan->page,
                        .pointers = gg_values_of(&plan->values, &gg_pointer_group),
                        .look = plan->outlook.look,
                        .is_cropped = plan->options->crop[2] > 0,
                        .is_frame = part->request.is_frame || part->request.is_game};
    for (int i = 0; i < GG_MAX_VIEW_GROUPS && plan->view->groups[i]; i++)
        panel->options[i] = gg_values_of(&plan->values, plan->view->groups[i]);
    if (plan->options->seeds.is_range)
        GG_TRY(add_seed_to_title(part, &panel->pool));
    if (panel != first) { /* a figure has one page and one theme, whatever its views prefer */
        panel->page = first->page;
        part->style.theme = (int)gg_theme_of(first);
    }
    return panel->pointers->overlay.name
               ? gg_read_overlay(panel->pointers->overlay, reading_of(plan), &part->result->grid,
                                 &panel->pool, &panel->overlay, report)
               : GG_OK;
}
