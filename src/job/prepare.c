/* Prepares a job: from its document to plans, from its inputs to results, and on to scenes. */
#include "job/job.h"

#include "view/views.h"

enum { SCREENSAVER_LOOP = 15 /* seconds */ };

/* A game with no -o is prepared for its screen, and not for a file. */
static gg_purpose usual_purpose(const gg_job *job)
{
    return gg_was_given(job, GG_OPTION_PLAY) && !gg_was_given(job, GG_OPTION_OUTPUT)
               ? GG_FOR_GAME
               : GG_FOR_WRITING;
}

static bool lacks_figure(const gg_job *job)
{
    return job->given.command == &gg_draw_command && !job->figure_source.name;
}

static gg_status load(gg_job *job, gg_purpose purpose)
{
    gg_job_unprepare(job);
    GG_TRY(gg_job_load(job));
    job->context.destination.purpose = purpose;
    job->context.game_view =
        job->game.result ? gg_view_at(job->document.command, (size_t)job->game.view) : NULL;
    return GG_OK;
}

static gg_status make_plans(gg_job *job)
{
    return gg_make_plans(&job->document, &job->context, &job->prepared, &job->plans, &job->report);
}

gg_status gg_job_validate(gg_job *job)
{
    GG_TRY(gg_job_begin_call(job));
    if (lacks_figure(job))
        return GG_OK; /* the figure says what the options mean */
    gg_status status = load(job, usual_purpose(job));
    return gg_job_end_call(job,
                           gg_job_locate_messages(job, status == GG_OK ? make_plans(job) : status));
}

gg_motion_kind gg_job_motion(gg_job *job)
{
    if (!job->is_prepared && (gg_job_validate(job) != GG_OK || !job->plans))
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
    if (gg_loops_on_full_screen(plan) && !plan->has_panels && motion.duration == 0 &&
        job->figure.panels->loops)
        motion.duration = SCREENSAVER_LOOP;
    if (motion.plays == GG_UNSET || plan->is_screensaver)
        motion.plays = plan->mode == GG_MODE_PLAYBACK ? 1 : 0;
    job->animation = (gg_animation){&job->figure, motion, job->frame_count, .owner = job};
    GG_TRY(gg_animate(&job->animation, &job->scenes, &job->report));
    if (job->frame_count > 0)
        job->scenes.draw = gg_draw_panel_frame;
    if (!plan->request.is_tweened || (plan->format->traits & GG_SAVES_FIGURE))
        return GG_OK;
    job->scenes.has_own_colours = false;
    job->is_cyclic = motion.plays != 1 && plan->style.medium != GG_MEDIUM_TEXT;
    GG_TRY(gg_job_check_frames(job));
    return job->is_cyclic ? gg_job_find_cycle(job) : GG_OK;
}

static void note_cut_text(gg_job *job)
{
    const gg_destination *destination = &job->context.destination;
    gg_point screen = gg_screen_size(destination);
    if (job->still.canvas.height >= screen.y + destination->is_full_screen ||
        job->figure.layout.slots->viewport.area.width > screen.x)
        gg_note(&job->report, NULL,
                "the text is larger than the terminal, and is cut off; --show would fit%s",
                job->context.is_live ? ", or end each frame with an empty line" : "");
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
    job->report.panel = GG_WHOLE_FIGURE;
    GG_TRY(gg_draw_figure(figure, 1, &job->still));
    job->scenes =
        (gg_scenes){&job->still, plan->has_dark_twin ? &job->dark : NULL, .dpi = plan->page.dpi};
    GG_TRY(gg_job_make_record(job, &job->scenes.record));
    if (gg_is_moving(plan))
        GG_TRY(animate(job));
    if (plan->style.medium == GG_MEDIUM_TEXT &&
        (gg_is_moving(plan) || job->context.destination.is_full_screen))
        note_cut_text(job);
    return gg_check_format_limits(plan, &job->scenes, &job->report);
}

static gg_status find_parts(gg_job *job)
{
    int count = 0;
    GG_TRY(gg_job_count_parts(job, &count));
    if (job->plans->request.is_tweened)
        GG_TRY(gg_job_match_keyframes(job));
    else if (job->frame_count > 0)
        return gg_job_sample_frames(job);
    GG_TRY(GG_ALLOCATE(&job->prepared, job->parts, count));
    for (; job->part_count < count; job->part_count++)
        gg_job_find_part(job, job->part_count, &job->parts[job->part_count]);
    return GG_OK;
}

gg_status gg_draw_document(gg_job *job)
{
    GG_TRY(make_plans(job));
    GG_TRY(gg_job_check_document(job));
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
    if (lacks_figure(job))
        return GG_FAIL(&job->report, GG_BAD_USAGE, NULL, "the job has no input");
    job->report.note_count = 0;
    gg_status status = load(job, purpose);
    status = gg_job_locate_messages(job, status == GG_OK ? gg_draw_document(job) : status);
    job->is_prepared = status == GG_OK;
    if (status != GG_OK)
        gg_job_unsolve(job);
    return gg_job_end_call(job, status);
}

gg_status gg_job_prepare(gg_job *job)
{
    return gg_job_prepare_for(job, usual_purpose(job));
}
