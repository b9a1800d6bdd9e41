/* --watch: makes a new job whenever a file changes or a frame comes, and shows or writes it. */
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* In seconds. A file must have been left alone for a moment, since an editor may save in steps. */
static const double poll_interval = 0.04;
static const double settling_time = 0.02;

typedef struct watcher {
    const invocation *call;
    bool has_screen;
    bool is_recording; /* the file is written at the end, and the screen only shows the frames */
    screen screen;
    gg_job *job;    /* the last that was good, or NULL */
    exit_code code; /* of the last try */
    char *messages; /* of the last try, if there is a screen */
    int spare_rows; /* which those take */
    double due;     /* when the screen must next be drawn, or -1 */
    frame_reader reader;
    char *last_frame; /* a copy */
} watcher;

static void refit(watcher *watch)
{
    watch->spare_rows = count_status_lines(watch->messages);
    watch->due = 0;
    if (watch->job)
        describe_terminal_size(watch->job, STDOUT_FILENO, watch->spare_rows);
}

/* Without a screen, pictures go to the file, or one after another to standard output. */
static exit_code write_once(gg_job *job, watcher *watch)
{
    descriptor_writer *writer = &watch->screen.writer;
    if (!is_standard_output(watch->call->output))
        return write_output(job, watch->call->output, false);
    if (watch->job && gg_job_motion(job) == GG_IS_STILL)
        write_all(writer, "\n", 1);
    gg_status status = gg_job_write(job, write_all, writer);
    return writer->error ? EXIT_FAILED : report_status(job, status);
}

/* Takes ownership of `said`. A stream's frames tend to have the same notes, which are printed only
 * once.
 */
static void tell(watcher *watch, char *said)
{
    bool is_repeat = watch->call->watched->pipe >= 0 && said && watch->messages &&
                     strcmp(said, watch->messages) == 0;
    if (said && !watch->has_screen && !is_repeat)
        (void)fputs(said, stderr);
    free(watch->messages);
    watch->messages = said;
}

static void draw(watcher *watch)
{
    watch->due = -1;
    gg_status status = GG_OK;
    if (watch->job)
        status = gg_job_write_screen(watch->job, seconds_now(), &watch->due, write_all,
                                     &watch->screen.writer);
    if (status != GG_OK) { /* the terminal may have become too small for it */
        hold_messages();
        watch->code = report_status(watch->job, status);
        tell(watch, release_messages());
        watch->spare_rows = count_status_lines(watch->messages);
    }
    if (!watch->job || status != GG_OK)
        write_all(&watch->screen.writer, "\033[H\033[J", strlen("\033[H\033[J"));
    show_status_lines(&watch->screen, watch->messages, watch->spare_rows, watch->code != EXIT_DONE);
    tcdrain(STDOUT_FILENO);
}

static exit_code write_behind_screen(gg_job *job, const invocation *call)
{
    set_preview(job, false);
    exit_code code = write_output(job, call->output, false);
    set_preview(job, true);
    return code == EXIT_DONE ? report_status(job, gg_job_prepare(job)) : code;
}

static void update(watcher *watch)
{
    gg_job *job = NULL;
    forget_files(watch->call->watched);
    hold_messages();
    watch->code = make_next_job(watch->call, watch->job, watch->has_screen ? STDOUT_FILENO : -1,
                                watch->spare_rows, &job);
    if (watch->code == EXIT_DONE && !watch->has_screen)
        watch->code = write_once(job, watch);
    else if (watch->code == EXIT_DONE && has_preview(watch->call) && !watch->is_recording)
        watch->code = write_behind_screen(job, watch->call);
    if (watch->code == EXIT_DONE)
        print_notes(job, 0);
    if (watch->code == EXIT_DONE && !watch->has_screen &&
        !is_standard_output(watch->call->output) && !watch->call->is_quiet && isatty(STDERR_FILENO))
        complain(EXIT_DONE, watch->call->output, "written; Ctrl-C stops watching", NULL);
    tell(watch, release_messages());
    gg_job_free(watch->code == EXIT_DONE ? watch->job : job);
    watch->job = watch->code == EXIT_DONE ? job : watch->job;
    watch->due = 0;
    if (watch->has_screen &&
        (watch->code != EXIT_DONE || count_status_lines(watch->messages) != watch->spare_rows))
        refit(watch);
}

static exit_code show_frame(watcher *watch, const char *frame, size_t size)
{
    watched *inputs = watch->call->watched;
    char *copy = realloc(watch->last_frame, size + 1);
    if (!copy)
        return out_of_memory();
    memcpy(copy, frame, size);
    copy[size] = '\f'; /* so that its own empty lines do not cut it again */
    inputs->frame = watch->last_frame = copy;
    inputs->size = size + 1;
    update(watch);
    return EXIT_DONE;
}

static exit_code take_frames(watcher *watch)
{
    watched *inputs = watch->call->watched;
    hold_messages();
    exit_code code = read_more(&watch->reader, inputs->name);
    char *said = release_messages();
    if (code != EXIT_DONE) {
        tell(watch, said);
        return code;
    }
    free(said);
    const char *frame = NULL;
    size_t size = 0;
    /* A stream keeps every frame. A screen or a file is drawn over, so only the newest matters. */
    if (!watch->has_screen && is_standard_output(watch->call->output)) {
        while (!watch->screen.writer.error && take_frame(&watch->reader, &frame, &size))
            CLI_TRY(show_frame(watch, frame, size));
        return EXIT_DONE;
    }
    take_newest_frame(&watch->reader, &frame, &size);
    if (!frame || (size + 1 == inputs->size && memcmp(frame, inputs->frame, size) == 0))
        return EXIT_DONE;
    return show_frame(watch, frame, size);
}

static bool has_settled_change(watched *inputs)
{
    if (!has_changed(inputs))
        return false;
    for (int tries = 0; tries < 5 && (tries == 0 || has_changed(inputs)); tries++)
        wait_for(-1, -1, settling_time);
    return true;
}

static exit_code keep_watching(watcher *watch)
{
    watched *inputs = watch->call->watched;
    bool has_pipe = inputs->pipe >= 0;
    if (!has_pipe)
        update(watch);
    while (!ending_signal && !watch->screen.writer.error) {
        if (watch->has_screen && attend_to_signals(&watch->screen))
            refit(watch);
        CLI_TRY(has_pipe ? take_frames(watch) : EXIT_DONE);
        if (has_settled_change(inputs) && (!has_pipe || inputs->size > 0))
            update(watch);
        if (watch->has_screen && watch->due >= 0 && watch->due <= seconds_now())
            draw(watch);
        if (watch->reader.has_ended)
            break;
        double wait = seconds_to_wait(&watch->reader) < poll_interval
                          ? seconds_to_wait(&watch->reader)
                          : poll_interval;
        if (watch->has_screen && watch->due >= 0 && watch->due - seconds_now() < wait)
            wait = watch->due - seconds_now();
        int key = wait_for(watch->screen.keys, inputs->pipe, wait);
        if (key == 'q' || key == HUNG_UP)
            break;
    }
    return EXIT_DONE;
}

/* The alternate screen is lost on leaving, so a stream's last frame is printed again, and so is
 * anything that was said. */
static exit_code watch_on_screen(watcher *watch)
{
    bool has_pipe = watch->call->watched->pipe >= 0;
    watch->screen = open_screen(STDOUT_FILENO, true, !has_pipe);
    exit_code code = keep_watching(watch);
    close_screen(&watch->screen);
    if (has_pipe && watch->job) {
        gg_job_set_full_screen(watch->job, false);
        describe_terminal_size(watch->job, STDOUT_FILENO, 0);
        gg_job_write(watch->job, write_all, &watch->screen.writer);
    }
    (void)fputs(watch->messages && !ending_signal ? watch->messages : "", stderr);
    return code;
}

static void show_recorded_frame(void *context, const char *frame, size_t size)
{
    watcher *watch = context;
    if (attend_to_signals(&watch->screen))
        refit(watch);
    if (frame)
        show_frame(watch, frame, size);
    if (watch->due >= 0)
        draw(watch);
}

static void close_monitor(void *context)
{
    close_screen(&((watcher *)context)->screen);
}

static exit_code record(watcher *watch)
{
    watch->is_recording = true;
    if (!watch->has_screen)
        return record_frames(watch->call, NULL);
    watch->screen = open_screen(STDOUT_FILENO, true, false);
    return record_frames(watch->call, &(monitor){show_recorded_frame, close_monitor, watch});
}

/* A first job finds the inputs, and any mistake in the options. Watching cannot mend that, nor
 * start with a file that is missing. A fault in a figure is left for the watching to show. */
static exit_code find_inputs(const invocation *call, gg_motion_kind *motion)
{
    gg_job *job = NULL;
    exit_code code = make_job(call, &job, NULL);
    *motion = code == EXIT_DONE ? gg_job_motion(job) : GG_IS_STILL;
    gg_job_free(job);
    CLI_TRY(code);
    if (call->watched->pipe < 0 && call->watched->count == 0)
        return complain(EXIT_USAGE, NULL,
                        "--watch needs a file or a pipe to watch; save this with -o NAME.glow, and "
                        "watch that with draw",
                        NULL);
    return check_writable(call->output);
}

exit_code run_watch(const invocation *call)
{
    static watched inputs; /* too large for the stack */
    inputs.pipe = -1;
    inputs.frame = "";
    invocation watching = *call;
    watching.watched = &inputs;
    gg_motion_kind motion = GG_IS_STILL;
    const char *kind = getenv("TERM");
    bool has_screen = (is_standard_output(call->output) || has_preview(call)) &&
                      isatty(STDOUT_FILENO) && !(kind && strcmp(kind, "dumb") == 0);
    watcher watch = {&watching, has_screen, .screen = {{STDOUT_FILENO, 0}, .keys = -1}};
    exit_code code = find_inputs(&watching, &motion);
    watch.reader.descriptor = inputs.pipe;
    if (code == EXIT_DONE && inputs.pipe >= 0 && motion == GG_IS_RECORDED) {
        code = record(&watch);
    } else if (code == EXIT_DONE) {
        code = watch.has_screen ? watch_on_screen(&watch) : keep_watching(&watch);
        heed_signal();
        if (watch.screen.writer.error)
            code = cannot("write", "standard output", watch.screen.writer.error);
        if (code == EXIT_DONE)
            code = print_closing_words(&watch.reader, call);
        if (code == EXIT_DONE && inputs.pipe >= 0)
            code = inputs.size > 0
                       ? watch.code
                       : complain(EXIT_FAILED, inputs.name, "no frame came", HOW_FRAMES_END);
    }
    gg_job_free(watch.job);
    free(watch.messages);
    free(watch.last_frame);
    free_reader(&watch.reader);
    forget_files(&inputs);
    return code;
}
