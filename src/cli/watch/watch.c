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
    screen screen;
    gg_job *job;    /* the last that was good, or NULL */
    exit_code code; /* of the last try */
    char *messages; /* of the last try, if there is a screen */
    int spare_rows; /* which those take */
    double due;     /* when the screen must next be drawn, or -1 */
    frame_reader reader;
    char *last_frame; /* a copy */
} watcher;

static void refit(watcher *own)
{
    own->spare_rows = count_status_lines(own->messages);
    own->due = 0;
    if (own->job)
        describe_terminal_size(own->job, STDOUT_FILENO, own->spare_rows);
}

/* Without a screen, pictures go to the file, or one after another to standard output. */
static exit_code write_once(gg_job *job, watcher *own)
{
    descriptor_writer *writer = &own->screen.writer;
    if (!is_standard_output(own->call->output))
        return write_output(job, own->call->output, false);
    if (own->job && gg_job_motion(job) == GG_IS_STILL)
        write_all(writer, "\n", 1);
    gg_status status = gg_job_write(job, write_all, writer);
    return writer->error ? EXIT_FAILED : report_status(job, status);
}

/* Takes ownership of `said`. A stream's frames tend to have the same notes, which are printed only
 * once.
 */
static void tell(watcher *own, char *said)
{
    bool is_repeat =
        own->call->watched->pipe >= 0 && said && own->messages && strcmp(said, own->messages) == 0;
    if (said && !own->has_screen && !is_repeat)
        (void)fputs(said, stderr);
    free(own->messages);
    own->messages = said;
}

static void draw(watcher *own)
{
    own->due = -1;
    gg_status status = GG_OK;
    if (own->job)
        status =
            gg_job_write_screen(own->job, seconds_now(), &own->due, write_all, &own->screen.writer);
    if (status != GG_OK) { /* the terminal may have become too small for it */
        hold_messages();
        own->code = report_status(own->job, status);
        tell(own, release_messages());
        own->spare_rows = count_status_lines(own->messages);
    }
    if (!own->job || status != GG_OK)
        write_all(&own->screen.writer, "\033[H\033[J", strlen("\033[H\033[J"));
    show_status_lines(&own->screen, own->messages, own->spare_rows, own->code != EXIT_DONE);
    tcdrain(STDOUT_FILENO);
}

static void update(watcher *own)
{
    gg_job *job = NULL;
    forget_files(own->call->watched);
    hold_messages();
    own->code = make_next_job(own->call, own->job, own->has_screen ? STDOUT_FILENO : -1,
                              own->spare_rows, &job);
    if (own->code == EXIT_DONE && !own->has_screen)
        own->code = write_once(job, own);
    if (own->code == EXIT_DONE)
        print_notes(job, 0);
    if (own->code == EXIT_DONE && !is_standard_output(own->call->output) && !own->call->is_quiet &&
        isatty(STDERR_FILENO))
        complain(EXIT_DONE, own->call->output, "written; Ctrl-C stops watching", NULL);
    tell(own, release_messages());
    gg_job_free(own->code == EXIT_DONE ? own->job : job);
    own->job = own->code == EXIT_DONE ? job : own->job;
    own->due = 0;
    if (own->has_screen &&
        (own->code != EXIT_DONE || count_status_lines(own->messages) != own->spare_rows))
        refit(own);
}

static exit_code show_frame(watcher *own, const char *frame, size_t size)
{
    watched *inputs = own->call->watched;
    char *copy = realloc(own->last_frame, size);
    if (!copy)
        return complain(EXIT_FAILED, NULL, gg_status_text(GG_NO_MEMORY), NULL);
    inputs->frame = own->last_frame = memcpy(copy, frame, size);
    inputs->size = size;
    update(own);
    return EXIT_DONE;
}

static exit_code take_frames(watcher *own)
{
    watched *inputs = own->call->watched;
    hold_messages();
    exit_code code = read_more(&own->reader, inputs->name);
    char *said = release_messages();
    if (code != EXIT_DONE) {
        tell(own, said);
        return code;
    }
    free(said);
    const char *frame = NULL;
    size_t size = 0;
    /* A stream keeps every frame. A screen or a file is drawn over, so only the newest matters. */
    if (!own->has_screen && is_standard_output(own->call->output)) {
        while (!own->screen.writer.error && take_frame(&own->reader, &frame, &size))
            CLI_TRY(show_frame(own, frame, size));
        return EXIT_DONE;
    }
    take_newest_frame(&own->reader, &frame, &size);
    if (!frame || (size == inputs->size && memcmp(frame, inputs->frame, size) == 0))
        return EXIT_DONE;
    return show_frame(own, frame, size);
}

static bool has_settled_change(watched *inputs)
{
    if (!has_changed(inputs))
        return false;
    for (int tries = 0; tries < 5 && (tries == 0 || has_changed(inputs)); tries++)
        wait_for(-1, -1, settling_time);
    return true;
}

static exit_code keep_watching(watcher *own)
{
    watched *inputs = own->call->watched;
    bool has_pipe = inputs->pipe >= 0;
    if (!has_pipe)
        update(own);
    while (!ending_signal && !own->screen.writer.error) {
        if (own->has_screen && attend_to_signals(&own->screen))
            refit(own);
        CLI_TRY(has_pipe ? take_frames(own) : EXIT_DONE);
        if (has_settled_change(inputs) && (!has_pipe || inputs->size > 0))
            update(own);
        if (own->has_screen && own->due >= 0 && own->due <= seconds_now())
            draw(own);
        if (own->reader.has_ended)
            break;
        double wait = seconds_to_wait(&own->reader) < poll_interval ? seconds_to_wait(&own->reader)
                                                                    : poll_interval;
        if (own->has_screen && own->due >= 0 && own->due - seconds_now() < wait)
            wait = own->due - seconds_now();
        int key = wait_for(own->screen.keys, inputs->pipe, wait);
        if (key == 'q' || key == HUNG_UP)
            break;
    }
    return EXIT_DONE;
}

/* The alternate screen is lost on leaving, so a stream's last frame is printed again, and so is
 * anything that was said. */
static exit_code watch_on_screen(watcher *own)
{
    bool has_pipe = own->call->watched->pipe >= 0;
    own->screen = open_screen(STDOUT_FILENO, true, !has_pipe);
    exit_code code = keep_watching(own);
    close_screen(&own->screen);
    if (has_pipe && own->job) {
        gg_job_set_full_screen(own->job, false);
        describe_terminal_size(own->job, STDOUT_FILENO, 0);
        gg_job_write(own->job, write_all, &own->screen.writer);
    }
    (void)fputs(own->messages && !ending_signal ? own->messages : "", stderr);
    return code;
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
    bool has_screen = is_standard_output(call->output) && isatty(STDOUT_FILENO) &&
                      !(kind && strcmp(kind, "dumb") == 0);
    watcher own = {&watching, has_screen, .screen = {{STDOUT_FILENO, 0}, .keys = -1}};
    exit_code code = find_inputs(&watching, &motion);
    own.reader.descriptor = inputs.pipe;
    if (code == EXIT_DONE && inputs.pipe >= 0 && motion == GG_IS_RECORDED) {
        code = record_frames(&watching);
    } else if (code == EXIT_DONE) {
        code = own.has_screen ? watch_on_screen(&own) : keep_watching(&own);
        heed_signal();
        if (own.screen.writer.error)
            code = complain(EXIT_FAILED, "standard output", "cannot write",
                            strerror(own.screen.writer.error));
        if (code == EXIT_DONE && inputs.pipe >= 0)
            code = inputs.size > 0
                       ? own.code
                       : complain(EXIT_FAILED, inputs.name, "no frame came", HOW_FRAMES_END);
    }
    gg_job_free(own.job);
    free(own.messages);
    free(own.last_frame);
    free(own.reader.bytes);
    forget_files(&inputs);
    return code;
}
