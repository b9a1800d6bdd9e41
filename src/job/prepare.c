/* Preparing a job: from its options to plans, from its text to results, and on to scenes. */
#include "job/job.h"

#include "base/number.h"
#include "command/reading.h"

#include <string.h>

static gg_status make_plan(gg_job *job, const gg_settings *settings, bool wants_picture,
                           gg_plan *plan)
{
    *plan = (gg_plan){job->command, settings, &job->destination, gg_job_has_panels(job),
                      .nth_seed = plan->nth_seed};
    return gg_make_plan(plan, wants_picture, job->chance, &job->report);
}

/* One panel that asks for a picture makes the whole figure one. */
static gg_status ask_for_picture(gg_job *job, const gg_settings *settings, bool *wants_picture)
{
    bool asks = false;
    if (job->command->asks_for_picture)
        GG_TRY(job->command->asks_for_picture(settings, &asks, &job->report));
    *wants_picture |= asks;
    return GG_OK;
}

static gg_status plan_sections(gg_job *job, bool wants_picture)
{
    gg_plan plan = {0};
    for (size_t i = 0; i < job->section_count; i++)
        GG_TRY(make_plan(job, &job->sections[i].settings, wants_picture, &plan));
    return GG_OK;
}

static gg_status validate(gg_job *job)
{
    /* An input that is yet to be read, or to be split, may still ask for a picture. */
    if (job->command->asks_for_picture && (gg_job_needs_input(job) || gg_job_has_panels(job)) &&
        plan_sections(job, true) == GG_OK)
        return GG_OK;
    job->report.error = (gg_message){0};
    bool wants_picture = false;
    if (!gg_job_has_panels(job))
        GG_TRY(ask_for_picture(job, gg_job_settings_now(job), &wants_picture));
    return plan_sections(job, wants_picture);
}

gg_status gg_job_validate(gg_job *job)
{
    GG_TRY(gg_job_commence(job));
    gg_job_unprepare(job);
    job->destination.is_buffer = false;
    return gg_job_conclude(job, validate(job));
}

static gg_status plan_parts(gg_job *job)
{
    bool wants_picture = false;
    for (int i = 0; i < job->part_count; i++)
        GG_TRY(ask_for_picture(job, &job->parts[i].settings, &wants_picture));
    for (int i = 0; i < job->part_count; i++)
        GG_TRY(make_plan(job, &job->parts[i].settings, wants_picture, &job->parts[i].plan));
    for (size_t i = 0; i < job->section_count; i++)
        if (gg_section_needs_input(job, &job->sections[i]))
            return GG_FAIL(&job->report, GG_BAD_USAGE, NULL, "the job has no input");
    return GG_OK;
}

static gg_status caption_with_seed(gg_job *job, gg_part *part)
{
    gg_style *style = &part->plan.style;
    char caption[GG_LONGEST_LABEL + 20] = "";
    gg_append(caption, sizeof caption, "%s%s%s", style->title ? style->title : "",
              style->title ? " " : "", gg_format_real((double)part->result->seed, 16).text);
    style->title = gg_pool_copy(&job->prepared, caption, strlen(caption));
    return style->title ? GG_OK : GG_NO_MEMORY;
}

static gg_status make_panel(gg_job *job, gg_part *part, gg_panel *panel)
{
    *panel = (gg_panel){part->result, part->window, part->plan.view, &part->plan.style,
                        .settings = &part->settings};
    if (part->plan.asked->seeds.is_range)
        GG_TRY(caption_with_seed(job, part));
    /* Views have their own usual themes, and a figure has one. */
    if (part > job->parts)
        part->plan.style.theme = (int)gg_theme_of(job->figure.panels);
    gg_source overlay = gg_given_file(&part->settings, "overlay");
    return overlay.name
               ? gg_read_overlay(
                     overlay, *(const gg_reading *)gg_values(&part->settings, &gg_reading_options),
                     &part->result->grid, &job->prepared, &panel->overlay, &job->report)
               : GG_OK;
}

/* The same panels again, before they are prepared, in the dark theme. */
static gg_status make_dark_scene(gg_job *job)
{
    gg_figure *figure = &job->dark_figure;
    figure->panels = gg_pool_alloc(&job->prepared, (size_t)job->part_count, sizeof *figure->panels);
    gg_style *styles = gg_pool_alloc(&job->prepared, (size_t)job->part_count, sizeof *styles);
    if (!figure->panels || !styles)
        return GG_NO_MEMORY;
    figure->count = job->part_count;
    for (int i = 0; i < job->part_count; i++) {
        figure->panels[i] = job->figure.panels[i];
        styles[i] = *figure->panels[i].style;
        styles[i].theme = GG_THEME_DARK;
        figure->panels[i].style = &styles[i];
    }
    size_t notes = job->report.note_count;
    GG_TRY(gg_figure_prepare(figure, &job->parts->plan.page, &job->report));
    job->report.note_count = notes;
    return gg_draw_figure(figure, 1, &job->dark);
}

static gg_status make_scenes(gg_job *job)
{
    const gg_plan *plan = &job->parts[0].plan;
    gg_figure *figure = &job->figure;
    figure->panels = gg_pool_alloc(&job->prepared, (size_t)job->part_count, sizeof *figure->panels);
    if (!figure->panels)
        return GG_NO_MEMORY;
    figure->count = job->part_count;
    for (int i = 0; i < job->part_count; i++)
        GG_TRY(make_panel(job, &job->parts[i], &figure->panels[i]));
    bool has_dark = plan->follows_reader && (plan->format->traits & GG_FOLLOWS_READER);
    if (has_dark)
        GG_TRY(make_dark_scene(job));
    GG_TRY(gg_figure_prepare(figure, &plan->page, &job->report));
    GG_TRY(gg_draw_figure(figure, 1, &job->still));
    const char *recipe = gg_write_recipe(job, &job->still.pool);
    if (!recipe)
        return GG_NO_MEMORY;
    job->scenes =
        (gg_scenes){&job->still, has_dark ? &job->dark : NULL, recipe, .dpi = plan->page.dpi};
    const gg_motion *motion = gg_values(plan->settings, &gg_motion_options);
    job->animation = (gg_animation){figure, .duration = motion->duration};
    if (plan->animates)
        GG_TRY(gg_animate(&job->animation, &job->scenes, &job->report));
    return plan->format->vet ? plan->format->vet(&job->scenes, &job->report) : GG_OK;
}

static gg_status build(gg_job *job)
{
    job->report.note_count = 0;
    GG_TRY(gg_job_divide(job));
    GG_TRY(plan_parts(job));
    GG_TRY(gg_job_solve(job));
    return job->parts[0].plan.is_plain ? GG_OK : make_scenes(job);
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
    if (status != GG_OK)
        gg_job_unsolve(job);
    return gg_job_conclude(job, status);
}

gg_status gg_job_prepare(gg_job *job)
{
    return gg_job_prepare_for(job, false);
}
