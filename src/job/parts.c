/* From a job's sections to its parts: one for each input, each piece of that, and each seed. */
#include "job/job.h"

#include "base/limits.h"
#include "command/reading.h"

#include <string.h>

static bool is_further_input(const gg_setting *given)
{
    return given->file.name && strcmp(given->option->name, "also") == 0;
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
    gg_section *sections = gg_pool_grow(&job->pool, job->sections, &job->section_capacity,
                                        job->section_count + 1, sizeof *sections);
    if (!sections)
        return GG_NO_MEMORY;
    job->sections = sections;
    sections[job->section_count++] = (gg_section){0};
    if (job->section_count == 1)
        return GG_OK;
    gg_settings *next = gg_job_settings_now(job);
    const gg_settings *last = &sections[job->section_count - 2].settings;
    GG_TRY(gg_settings_inherit(next, last));
    for (size_t i = 0; i < last->given_count; i++)
        if (is_further_input(&last->given[i]))
            next->input = last->given[i].file;
    return GG_OK;
}

bool gg_job_has_panels(const gg_job *job)
{
    const gg_settings *first = &job->sections[0].settings;
    const gg_job_settings *asked = gg_values(first, &gg_job_options);
    return job->section_count > 1 || asked->split || asked->seeds.is_range ||
           gg_given(first, "also");
}

static gg_status add_input(gg_job *job, gg_section *section, gg_source input)
{
    gg_reading reading = *(const gg_reading *)gg_values(&section->settings, &gg_reading_options);
    reading.keeps_place = section->are_frames && job->command->frames_drift;
    gg_sources pieces = {&input, 1, 1};
    gg_sources *all = &section->inputs;
    const gg_job_settings *asked = gg_values(&section->settings, &gg_job_options);
    if (asked->split && input.name)
        GG_TRY(gg_split_source(input, reading, GG_MAX_FRAMES, &job->solved, &pieces, &job->report));
    all->items = gg_pool_grow(&job->solved, all->items, &all->capacity, all->count + pieces.count,
                              sizeof input);
    if (!all->items)
        return GG_NO_MEMORY;
    memcpy(all->items + all->count, pieces.items, pieces.count * sizeof input);
    all->count += pieces.count;
    return all->count > GG_MAX_FRAMES ? refuse_count(&job->report) : GG_OK;
}

static gg_status find_inputs(gg_job *job, gg_section *section, bool are_frames)
{
    const gg_settings *settings = &section->settings;
    if (section->inputs.count > 0 && section->are_frames == are_frames)
        return GG_OK;
    section->inputs.count = 0;
    section->are_frames = are_frames;
    GG_TRY(add_input(job, section, settings->input));
    for (size_t i = 0; i < settings->given_count; i++)
        if (is_further_input(&settings->given[i]))
            GG_TRY(add_input(job, section, settings->given[i].file));
    return GG_OK;
}

static int64_t seeds_of(const gg_section *section)
{
    const gg_job_settings *asked = gg_values(&section->settings, &gg_job_options);
    return asked->seeds.last - asked->seeds.first + 1;
}

gg_status gg_job_count_panels(gg_job *job, int *count)
{
    gg_plan plan = {job->command, &job->sections->settings, &job->destination,
                    .has_panels = gg_job_has_panels(job)};
    plan.asked = gg_values(plan.settings, &gg_job_options);
    if (plan.has_panels)
        GG_TRY(gg_choose_format(&plan, false, &job->report));
    *count = 0;
    for (gg_section *section = job->sections; section < job->sections + job->section_count;
         section++) {
        GG_TRY(find_inputs(job, section, plan.animates));
        int64_t most = (plan.animates ? GG_MAX_FRAMES : GG_MAX_PANELS) - *count;
        if (!gg_product_fits((int64_t)section->inputs.count, seeds_of(section), most))
            return refuse_count(&job->report);
        *count += (int)section->inputs.count * (int)seeds_of(section);
    }
    job->frame_count = plan.animates ? *count : 0;
    return GG_OK;
}

void gg_job_find_part(const gg_job *job, int index, gg_part *part)
{
    const gg_section *section = job->sections;
    for (; index >= (int64_t)section->inputs.count * seeds_of(section); section++)
        index -= (int)section->inputs.count * (int)seeds_of(section);
    *part =
        (gg_part){section, section->settings, .plan.nth_seed = (int)(index % seeds_of(section))};
    part->settings.input = section->inputs.items[index / seeds_of(section)];
}
