/* The public calls that play a job on a terminal, as an animation or as a game. */
#include "job/job.h"

gg_play_kind gg_job_play_kind(const gg_job *job)
{
    if (!job->is_prepared)
        return GG_PLAYS_NOTHING;
    if (job->plans->request.is_game)
        return GG_PLAYS_GAME;
    return job->plans->mode == GG_MODE_PLAYBACK && !job->context.destination.terminal.is_dumb
               ? GG_PLAYS_ANIMATION
               : GG_PLAYS_NOTHING;
}

static gg_status show(gg_job *job, const gg_scene *scene, gg_write_fn *write, void *context)
{
    const gg_plan *plan = job->plans;
    gg_showing showing = {.scene = scene,
                          .format = plan->format,
                          .display = plan->display,
                          .size = gg_screen_size(&job->context.destination),
                          .threads = job->report.threads,
                          .first_image = (uint32_t)job->context.chance,
                          .game = plan->mode == GG_MODE_GAME ? &job->game : NULL,
                          .viewport = &job->figure.layout.slots->viewport,
                          .is_centred =
                              gg_loops_on_full_screen(plan) || scene->medium != GG_MEDIUM_TEXT};
    job->playback.screen.is_full = job->context.destination.is_full_screen;
    return gg_show(&job->playback, showing, write, context);
}

/* Without the full screen, no thread may outlive the call, so the next picture is made in turn. */
static gg_status move_on(gg_job *job, double seconds, double *next)
{
    job->playback.shown = 0;
    job->playback.has_started = false;
    *next = seconds;
    if (gg_loops_on_full_screen(job->plans))
        return gg_take_next_picture(job);
    job->context.seeds_used++;
    gg_job_unprepare(job);
    return gg_job_prepare(job);
}

static gg_status play(gg_job *job, double seconds, double *next, gg_write_fn *write, void *context)
{
    const gg_scenes *scenes = &(job->screensaver.playing ? job->screensaver.playing : job)->scenes;
    int64_t frame = gg_frame_due(&job->playback, scenes, seconds, next);
    int64_t last = (int64_t)scenes->plays * scenes->frames - 1;
    if (job->plans->is_screensaver && frame > last)
        return move_on(job, seconds, next);
    /* By a quarter of the way through, a window that was being resized has come to rest. */
    if (job->plans->is_screensaver && gg_loops_on_full_screen(job->plans) && frame >= last / 4 &&
        job->playback.shown)
        GG_TRY(gg_begin_next_picture(job));
    if (scenes->plays > 0 && !job->plans->is_screensaver && frame >= last) {
        frame = last;
        *next = -1;
    }
    if (job->playback.shown == frame + 1)
        return GG_OK;
    job->playback.shown = frame + 1;
    gg_scene scene = {.top = NULL};
    gg_status status = scenes->draw(scenes->context, (int)(frame % scenes->frames), &scene);
    status = status == GG_OK ? show(job, &scene, write, context) : status;
    gg_scene_free(&scene);
    return status;
}

/* What is neither characters nor a terminal's picture, such as JSON, is written on a cleared
 * screen. */
static gg_status show_still(gg_job *job, gg_write_fn *write, void *context)
{
    static const char clear[] = "\033[H\033[J";
    if (job->plans->format->traits & (GG_FITS_TERMINAL | GG_TAKES_COLOUR))
        return show(job, &job->still, write, context);
    job->playback.screen.needs_redraw = true;
    return write(context, clear, sizeof clear - 1) ? gg_job_write(job, write, context)
                                                   : GG_IO_FAILED;
}

gg_status gg_job_write_screen(gg_job *job, double seconds, double *next, gg_write_fn *write,
                              void *context)
{
    *next = -1;
    bool is_game = gg_was_given(job, GG_OPTION_PLAY);
    GG_TRY(gg_job_prepare_for(job, is_game ? GG_FOR_GAME : GG_FOR_WRITING));
    if (is_game)
        return gg_job_end_call(job, show(job, &job->still, write, context));
    if (job->plans->mode == GG_MODE_PLAYBACK)
        return gg_job_end_call(job, play(job, seconds, next, write, context));
    if (job->context.destination.is_full_screen)
        return gg_job_end_call(job, show_still(job, write, context));
    return GG_FAIL(&job->report, GG_BAD_USAGE, NULL,
                   "the job is neither a game nor an animation on a terminal");
}

static gg_status need_game(gg_job *job)
{
    GG_TRY(gg_job_begin_call(job));
    if (job->game.result)
        return GG_OK;
    if (!gg_was_given(job, GG_OPTION_PLAY))
        return GG_FAIL(&job->report, GG_BAD_USAGE, NULL, "the job is no game; set \"play\"");
    return gg_job_prepare_for(job, GG_FOR_GAME);
}

gg_status gg_job_press(gg_job *job, uint32_t key, bool *is_over)
{
    *is_over = false;
    GG_TRY(need_game(job));
    gg_job_unprepare(job);
    gg_status status = gg_game_press(&job->game, key);
    *is_over = job->game.is_over;
    return gg_job_end_call(job, status);
}

bool gg_job_takes_mouse(const gg_job *job)
{
    return job->game.result && job->game.rules->point;
}

gg_status gg_job_point(gg_job *job, int column, int row, bool clicks)
{
    GG_TRY(need_game(job));
    gg_job_unprepare(job);
    return gg_job_end_call(job, gg_game_point(&job->game, (gg_point){column, row}, clicks));
}

gg_status gg_job_write_game(gg_job *job, gg_write_fn *write, void *context)
{
    GG_TRY(need_game(job));
    gg_sink sink = {write, context, .status = GG_OK}; /* on the stack, in case memory has run out */
    job->game.rules->write(&job->game, &sink);
    return gg_job_end_call(job, gg_sink_flush(&sink));
}
