/* Prepares a job: from its settings to plans, from its inputs to results, and on to scenes. */
#include "job/job.h"

#include "view/views.h"

enum { SCREENSAVER_FPS = 12, SCREENSAVER_LOOP = 15 /* seconds */ };

static gg_status make_plans(gg_job *job, gg_purpose purpose, bool wants_picture)
{
    gg_context *context = &job->context;
    gg_job_unprepare(job);
    context->destination.purpose = purpose;
    context->wants_picture = wants_picture;
    context->game_view =
        job->game.result ? gg_view_at(context->command, (size_t)job->game.view) : NULL;
    GG_TRY(GG_ALLOCATE(&job->prepared, job->plans, gg_job_sections(job)->count));
    job->plan_count = gg_job_sections(job)->count;
    for (size_t i = 0; i < job->plan_count; i++)
        GG_TRY(gg_job_merge(job, i, &job->plans[i].settings));
    return gg_make_plans(context, job->plans, job->plan_count, &job->report);
}

/* A game that has no output to write is only ever on its screen. */
static gg_purpose usual_purpose(const gg_job *job)
{
    const gg_settings *settings = gg_job_settings_now(job);
    return gg_given(settings, "play") && !gg_given(settings, "output") ? GG_FOR_GAME
                                                                       : GG_FOR_WRITING;
}

static bool lacks_figure(const gg_job *job)
{
    return job->context.is_draw && !gg_job_settings_now(job)->input.name;
}

/* An input that is yet to be read may still ask for a picture, which more options apply to. */
static gg_status validate(gg_job *job, gg_purpose purpose)
{
    if (lacks_figure(job))
        return GG_OK; /* the figure says what the options mean */
    GG_TRY(gg_job_load(job));
    gg_status status = make_plans(job, purpose, false);
    if (status != GG_BAD_USAGE || job->plans[job->plan_count - 1].outlook.wants_picture != GG_UNSET)
        return status;
    gg_message error = job->report.error;
    status = make_plans(job, purpose, true);
    job->report.error = status == GG_OK ? (gg_message){0} : error;
    return status;
}

gg_status gg_job_validate(gg_job *job)
{
    GG_TRY(gg_job_begin_call(job));
    return gg_job_end_call(job, gg_job_locate_error(job, validate(job, usual_purpose(job))));
}

gg_motion_kind gg_job_motion(gg_job *job)
{
    if (!job->is_prepared && (gg_job_validate(job) != GG_OK || job->plan_count == 0))
        return GG_IS_STILL;
    const gg_plan *plan = job->plans;
    if (plan->mode != GG_MODE_PLAYBACK || job->context.destination.terminal.is_dumb)
        return plan->mode == GG_MODE_ANIMATION && !(plan->format->traits & GG_SAVES_FIGURE)
                   ? GG_IS_RECORDED
                   : GG_IS_STILL;
    return plan->motion.plays == 0 ? GG_IS_ENDLESS : GG_IS_PLAYED;
}

/* For --theme auto. It copies the panels, so it must run before they are prepared. */
static gg_status make_dark_scene(gg_job *job)
{
    gg_figure *figure = &job->dark_figure;
    GG_TRY(GG_ALLOCATE(&job->prepared, figure->panels, job->part_count));
    gg_style *styles = NULL;
    GG_TRY(GG_ALLOCATE(&job->prepared, styles, job->part_count));
    figure->count = job->part_count;
    for (int i = 0; i < job->part_count; i++) {
        figure->panels[i] = job->figure.panels[i];
        figure->panels[i].pool = (gg_pool){0};
        styles[i] = *figure->panels[i].style;
        styles[i].theme = GG_THEME_DARK;
        gg_choose_from_pairs(&styles[i], GG_THEME_DARK);
        figure->panels[i].style = &styles[i];
    }
    job->report.drops_notes = true; /* the light figure gives the same notes */
    gg_status status = gg_figure_prepare(figure, &job->report);
    job->report.drops_notes = false;
    GG_TRY(status);
    return gg_draw_figure(figure, 1, &job->dark);
}

static gg_status animate(gg_job *job)
{
    const gg_plan *plan = job->plans;
    gg_motion motion = plan->motion;
    /* A screensaver's pictures move slowly, so it needs few frames. */
    if (gg_loops_on_full_screen(plan) && !job->context.has_panels) {
        motion.fps = motion.fps > 0 ? motion.fps : SCREENSAVER_FPS;
        motion.duration =
            motion.duration == 0 && job->figure.panels->loops ? SCREENSAVER_LOOP : motion.duration;
    }
    if (motion.plays == GG_UNSET || gg_job_is_screensaver(job))
        motion.plays = plan->mode == GG_MODE_PLAYBACK ? 1 : 0;
    job->animation = (gg_animation){&job->figure, motion, job->frame_count, .owner = job};
    GG_TRY(gg_animate(&job->animation, &job->scenes, &job->report));
    if (job->frame_count > 0)
        job->scenes.draw = gg_job_draw_frame;
    return GG_OK;
}

static void note_cut_text(gg_job *job)
{
    const gg_destination *destination = &job->context.destination;
    gg_point screen = gg_screen_size(destination);
    if (job->still.canvas.height >= screen.y + destination->is_full_screen ||
        job->figure.layout.slots->viewport.area.width > screen.x)
        gg_note(&job->report, NULL,
                "the text is larger than the terminal, and is cut off; --show would fit%s",
                job->context.is_live ? ". An empty line or a form feed ends a frame" : "");
}

static gg_status make_scenes(gg_job *job)
{
    const gg_plan *plan = job->plans;
    gg_figure *figure = &job->figure;
    GG_TRY(GG_ALLOCATE(&job->prepared, figure->panels, job->part_count));
    figure->count = job->part_count;
    figure->is_stacked = job->frame_count > 0;
    if (job->context.is_live && plan->options->crop[2] == 0)
        figure->least_cells = job->history.size;
    for (int i = 0; i < job->part_count; i++)
        GG_TRY(gg_make_panel(&job->parts[i], figure->panels, &figure->panels[i], &job->report));
    if (plan->has_dark_twin)
        GG_TRY(make_dark_scene(job));
    GG_TRY(gg_figure_prepare(figure, &job->report));
    GG_TRY(gg_draw_figure(figure, 1, &job->still));
    job->scenes =
        (gg_scenes){&job->still, plan->has_dark_twin ? &job->dark : NULL, .dpi = plan->page.dpi};
    GG_TRY(gg_job_make_record(job, &job->scenes.record));
    if (gg_is_moving(plan))
        GG_TRY(animate(job));
    if (plan->style.medium == GG_MEDIUM_TEXT &&
        (gg_is_moving(plan) || job->context.destination.is_full_screen))
        note_cut_text(job);
    return plan->format->check_limits ? plan->format->check_limits(&job->scenes, &job->report)
                                      : GG_OK;
}

static gg_status find_parts(gg_job *job)
{
    int count = 0;
    GG_TRY(gg_job_count_parts(job, &count));
    if (job->frame_count > 0)
        return gg_job_sample_frames(job);
    GG_TRY(GG_ALLOCATE(&job->prepared, job->parts, count));
    for (; job->part_count < count; job->part_count++)
        gg_job_find_part(job, job->part_count, &job->parts[job->part_count]);
    return GG_OK;
}

static gg_status prepare(gg_job *job, gg_purpose purpose)
{
    job->report.note_count = 0;
    GG_TRY(validate(job, purpose));
    bool needs_input = lacks_figure(job);
    if (!needs_input)
        GG_TRY(gg_job_check_figure(job));
    for (size_t i = 0; i < job->plan_count; i++)
        needs_input |= gg_needs_input(job->context.command, &job->plans[i].settings);
    if (needs_input)
        return GG_FAIL(&job->report, GG_BAD_USAGE, NULL, "the job has no input");
    job->report.threads = job->plans->options->threads;
    GG_TRY(find_parts(job));
    GG_TRY(gg_job_solve(job));
    bool needs_scenes = job->plans->mode != GG_MODE_PLAIN_TEXT && job->plans->mode != GG_MODE_DATA;
    return needs_scenes ? make_scenes(job) : GG_OK;
}

gg_status gg_job_prepare_for(gg_job *job, gg_purpose purpose)
{
    GG_TRY(gg_job_begin_call(job));
    if (job->is_prepared && job->context.destination.purpose == purpose)
        return GG_OK;
    gg_status status = gg_job_locate_error(job, prepare(job, purpose));
    job->is_prepared = status == GG_OK;
    if (status != GG_OK)
        gg_job_unsolve(job);
    return gg_job_end_call(job, status);
}

gg_status gg_job_prepare(gg_job *job)
{
    return gg_job_prepare_for(job, usual_purpose(job));
}
