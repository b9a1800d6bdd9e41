/* Playing on a terminal: each call brings the screen up to a time. The caller has the clock. */
#include "job/job.h"

gg_play_kind gg_job_play_kind(const gg_job *job)
{
    if (!job->is_prepared)
        return GG_PLAYS_NOTHING;
    return job->parts->plan.asked->play ? GG_PLAYS_GAME
           : job->parts->plan.plays     ? GG_PLAYS_ANIMATION
                                        : GG_PLAYS_NOTHING;
}

static gg_status show_characters(gg_job *job, const gg_scenes *frame, gg_output output)
{
    const gg_destination *terminal = &job->destination;
    gg_screen *screen = output.display.screen = &job->session.screen;
    GG_TRY(gg_screen_begin(screen, gg_screen_size(terminal).x,
                           gg_max(gg_screen_size(terminal).y - 1, 1)));
    GG_TRY(job->parts->plan.format->write(frame, &output));
    gg_ansi ansi = gg_ansi_for(&output);
    if (terminal->purpose == GG_FOR_GAME)
        gg_job_print_game(job, &ansi);
    gg_screen_update(screen, output.sink);
    return GG_OK;
}

static gg_status show_pixels(gg_job *job, const gg_scenes *frame, gg_output output)
{
    gg_session *session = &job->session;
    session->image = session->image ? session->image ^ 1 : ((uint32_t)job->chance & 0xFFFFFE) + 2;
    output.display.image = session->image;
    gg_screen_enter(&session->screen, gg_rows_taken(&output.display, frame->still->canvas),
                    output.sink);
    session->screen.is_forgotten = false;
    gg_put(output.sink, "\0337");
    GG_TRY(job->parts->plan.format->write(frame, &output));
    gg_put_format(output.sink, "\0338\033[%dB", session->screen.rows);
    return GG_OK;
}

/* A terminal that knows the first code shows nothing more until the second. */
static gg_status show(gg_job *job, const gg_scene *scene, gg_write_fn *write, void *context)
{
    gg_pool scratch = {0};
    gg_report quiet = {.threads = job->report.threads};
    gg_output output = {&quiet, job->parts->plan.display, gg_sink_new(&scratch, write, context),
                        &scratch};
    gg_status status = output.sink ? GG_OK : GG_NO_MEMORY;
    if (status == GG_OK) {
        gg_put(output.sink, "\033[?2026h");
        status = (scene->medium == GG_MEDIUM_PIXELS ? show_pixels : show_characters)(
            job, &(gg_scenes){.still = scene}, output);
        gg_put(output.sink, "\033[?2026l");
    }
    status = status == GG_OK ? gg_sink_flush(output.sink) : status;
    gg_pool_free(&scratch);
    return status;
}

/* The frame that is due, counted through every play, and when the next one is. */
static int64_t find_frame(const gg_scenes *scenes, int64_t centiseconds, int64_t *due)
{
    int64_t length = scenes->centiseconds(scenes->context, 0);
    for (int i = 1; i < scenes->frames; i++)
        length += scenes->centiseconds(scenes->context, i);
    int64_t frame = centiseconds / length * scenes->frames;
    *due = centiseconds / length * length;
    for (int i = 0; (*due += scenes->centiseconds(scenes->context, i)) <= centiseconds; i++)
        frame++;
    return frame;
}

static gg_status play(gg_job *job, double seconds, double *next, gg_write_fn *write, void *context)
{
    gg_session *session = &job->session;
    const gg_scenes *scenes = &job->scenes;
    session->start = session->has_started ? session->start : seconds;
    session->has_started = true;
    int64_t due = 0;
    int64_t frame = find_frame(
        scenes, (int64_t)(gg_clamp(seconds - session->start, 0, 1e9) * 100 + 0.01), &due);
    int64_t last = (int64_t)scenes->plays * scenes->frames - 1;
    *next = session->start + (double)due / 100;
    if (job->is_screensaver && frame >= scenes->frames) {
        session->turn++;
        session->frame = 0;
        session->has_started = false;
        *next = seconds;
        gg_job_unprepare(job);
        return gg_job_prepare(job);
    }
    if (scenes->plays > 0 && !job->is_screensaver && frame >= last) {
        frame = last;
        *next = -1;
    }
    if (session->frame == frame + 1)
        return GG_OK;
    session->frame = frame + 1;
    gg_scene scene = {.top = NULL};
    gg_status status = scenes->draw(scenes->context, (int)(frame % scenes->frames), &scene);
    status = status == GG_OK ? show(job, &scene, write, context) : status;
    gg_scene_free(&scene);
    return status;
}

gg_status gg_job_write_screen(gg_job *job, double seconds, double *next, gg_write_fn *write,
                              void *context)
{
    *next = -1;
    GG_TRY(gg_job_commence(job));
    bool is_game = gg_given(gg_job_settings_now(job), "play");
    GG_TRY(gg_job_prepare_for(job, is_game ? GG_FOR_GAME : GG_FOR_WRITING));
    if (!is_game && !job->parts->plan.plays)
        return GG_FAIL(&job->report, GG_BAD_USAGE, NULL,
                       "the job is neither a game nor an animation on a terminal");
    return gg_job_conclude(job, is_game ? show(job, &job->still, write, context)
                                        : play(job, seconds, next, write, context));
}
