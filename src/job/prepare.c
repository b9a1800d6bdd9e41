/* Preparing a job: from its options to plans, from its text to results, and on to scenes. */
#include "job/job.h"

#include "base/number.h"
#include "command/reading.h"

#include <string.h>

gg_status gg_plan_part(const gg_job *job, gg_part *part, bool wants_picture, gg_report *report)
{
    const gg_session *session = &job->session;
    part->plan = (gg_plan){job->command,
                           &part->settings,
                           &job->destination,
                           gg_job_has_panels(job),
                           part->plan.nth_seed,
                           session->turn,
                           .game_view = session->game.result
                                            ? gg_view_of(job->command, (size_t)session->game.view)
                                            : NULL};
    return gg_make_plan(&part->plan, wants_picture, job->chance, report);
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
    for (size_t i = 0; i < job->section_count; i++)
        GG_TRY(gg_plan_part(job, &(gg_part){.settings = job->sections[i].settings}, wants_picture,
                            &job->report));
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

/* A game that has no output to write is only ever on its screen. */
static gg_purpose usual_purpose(const gg_job *job)
{
    const gg_job_settings *asked = gg_values(gg_job_settings_now(job), &gg_job_options);
    return asked->play && !asked->output ? GG_FOR_GAME : GG_FOR_WRITING;
}

gg_status gg_job_validate(gg_job *job)
{
    GG_TRY(gg_job_commence(job));
    gg_job_unprepare(job);
    job->destination.purpose = usual_purpose(job);
    return gg_job_conclude(job, validate(job));
}

static gg_status plan_parts(gg_job *job)
{
    bool wants_picture = false;
    for (int i = 0; i < job->part_count; i++)
        GG_TRY(ask_for_picture(job, &job->parts[i].settings, &wants_picture));
    for (int i = 0; i < job->part_count; i++)
        GG_TRY(gg_plan_part(job, &job->parts[i], wants_picture, &job->report));
    return GG_OK;
}

static gg_status caption_with_seed(gg_part *part, gg_pool *pool)
{
    gg_style *style = &part->plan.style;
    char caption[GG_LONGEST_LABEL + 20] = "";
    gg_append(caption, sizeof caption, "%s%s%s", style->title ? style->title : "",
              style->title ? " " : "", gg_format_real((double)part->result->seed, 16).text);
    style->title = gg_pool_copy(pool, caption, strlen(caption));
    return style->title ? GG_OK : GG_NO_MEMORY;
}

gg_status gg_make_panel(gg_part *part, const gg_panel *first, gg_panel *panel, gg_report *report)
{
    *panel = (gg_panel){
        part->result,    part->window,
        part->plan.view, &part->plan.style,
        &part->settings, .is_frame = part->plan.request.is_frame || part->plan.asked->play};
    if (part->plan.asked->seeds.is_range)
        GG_TRY(caption_with_seed(part, &panel->pool));
    if (panel != first) /* views have their own usual themes, and a figure has one */
        part->plan.style.theme = (int)gg_theme_of(first);
    gg_source overlay = gg_given_file(&part->settings, "overlay");
    return overlay.name
               ? gg_read_overlay(
                     overlay, *(const gg_reading *)gg_values(&part->settings, &gg_reading_options),
                     &part->result->grid, &panel->pool, &panel->overlay, report)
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
        figure->panels[i].pool = (gg_pool){0};
        styles[i] = *figure->panels[i].style;
        styles[i].theme = GG_THEME_DARK;
        figure->panels[i].style = &styles[i];
    }
    size_t notes = job->report.note_count;
    GG_TRY(gg_figure_prepare(figure, &job->parts->plan.page, &job->report));
    job->report.note_count = notes;
    return gg_draw_figure(figure, 1, &job->dark);
}

static gg_status animate(gg_job *job)
{
    const gg_plan *plan = &job->parts->plan;
    gg_motion motion = *(const gg_motion *)gg_values(plan->settings, &gg_motion_options);
    job->is_screensaver =
        plan->plays && motion.plays == 0 && !plan->has_panels &&
        (job->parts->result->chosen[0] || (plan->request.wants & GG_WANTS_COMPANIONS));
    if (motion.plays == GG_UNSET || job->is_screensaver)
        motion.plays = plan->plays ? 1 : 0;
    job->animation = (gg_animation){&job->figure, motion, .panels = job->frame_count};
    GG_TRY(gg_animate(&job->animation, &job->scenes, &job->report));
    if (job->frame_count > 0)
        gg_job_load_reel(job);
    gg_point screen = gg_screen_size(&job->destination);
    if (plan->style.medium == GG_MEDIUM_TEXT &&
        (job->still.canvas.height >= screen.y ||
         job->figure.layout.slots->viewport.area.width > screen.x))
        gg_note(&job->report, NULL,
                "the text is larger than the terminal, and is cut off; --show would fit");
    return GG_OK;
}

static gg_status make_scenes(gg_job *job)
{
    const gg_plan *plan = &job->parts[0].plan;
    gg_figure *figure = &job->figure;
    figure->panels = gg_pool_alloc(&job->prepared, (size_t)job->part_count, sizeof *figure->panels);
    if (!figure->panels)
        return GG_NO_MEMORY;
    figure->count = job->part_count;
    figure->is_stacked = job->frame_count > 0;
    for (int i = 0; i < job->part_count; i++)
        GG_TRY(gg_make_panel(&job->parts[i], figure->panels, &figure->panels[i], &job->report));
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
    if (plan->animates)
        GG_TRY(animate(job));
    return plan->format->vet ? plan->format->vet(&job->scenes, &job->report) : GG_OK;
}

static gg_status find_parts(gg_job *job)
{
    int count = 0;
    GG_TRY(gg_job_count_panels(job, &count));
    if (job->frame_count > 0)
        return gg_job_cast_frames(job);
    job->parts = gg_pool_alloc(&job->prepared, (size_t)count, sizeof *job->parts);
    for (; job->parts && job->part_count < count; job->part_count++)
        gg_job_find_part(job, job->part_count, &job->parts[job->part_count]);
    return job->parts ? GG_OK : GG_NO_MEMORY;
}

static gg_status build(gg_job *job)
{
    job->report.note_count = 0;
    job->report.threads =
        ((const gg_job_settings *)gg_values(gg_job_settings_now(job), &gg_job_options))->threads;
    for (size_t i = 0; i < job->section_count; i++) {
        if (gg_section_needs_input(job, &job->sections[i])) {
            GG_TRY(validate(job));
            return GG_FAIL(&job->report, GG_BAD_USAGE, NULL, "the job has no input");
        }
    }
    GG_TRY(find_parts(job));
    GG_TRY(plan_parts(job));
    GG_TRY(job->parts->plan.asked->play ? gg_job_join_game(job, job->parts) : gg_job_solve(job));
    return job->parts->plan.is_plain ? GG_OK : make_scenes(job);
}

gg_status gg_job_prepare_for(gg_job *job, gg_purpose purpose)
{
    GG_TRY(gg_job_commence(job));
    if (job->is_prepared && job->destination.purpose == purpose)
        return GG_OK;
    gg_job_unprepare(job);
    job->destination.purpose = purpose;
    gg_status status = build(job);
    job->is_prepared = status == GG_OK;
    if (status != GG_OK)
        gg_job_unsolve(job);
    return gg_job_conclude(job, status);
}

gg_status gg_job_prepare(gg_job *job)
{
    return gg_job_prepare_for(job, usual_purpose(job));
}
