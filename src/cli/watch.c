/* --watch: makes a new job whenever a file changes or a frame comes, and shows or writes it. */
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { MOST_MESSAGE_ROWS = 6 };

/* In seconds. A file must have been left alone for a moment, since an editor may save in steps. */
static const double poll_interval = 0.04;
static const double settling_time = 0.02;
static const double idle_time = 0.004;
static const double long_idle_time = 0.5;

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
    int last_lines;
    double last_heard;
    bool has_news; /* bytes have come since a frame was last shown */
} watcher;

exit_code make_next_job(const invocation *call, gg_job *previous, int terminal, int spare_rows,
                        gg_job **job)
{
    CLI_TRY(make_job(call, job, NULL));
    if (terminal >= 0) {
        gg_job_set_full_screen(*job, true);
        describe_terminal_size(*job, terminal, spare_rows);
    }
    gg_job_follow(*job, previous, call->watched->pipe >= 0);
    return report_status(*job, gg_job_prepare(*job));
}

static struct winsize size_of_terminal(void)
{
    struct winsize size = {0};
    (void)ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    size.ws_col = size.ws_col ? size.ws_col : 80;
    size.ws_row = size.ws_row ? size.ws_row : 24;
    return size;
}

/* The length of the part of some lines that goes on the next row. Bytes are counted as columns,
 * which can only make a row too short. */
static size_t row_length(const char *text, size_t columns)
{
    size_t length = strcspn(text, "\n");
    if (length <= columns)
        return length;
    while (columns > 1 && (text[columns] & 0xC0) == 0x80)
        columns--;
    return columns;
}

static int count_rows(const char *text)
{
    struct winsize size = size_of_terminal();
    int rows = 0;
    for (; text && *text && rows < MOST_MESSAGE_ROWS && rows < size.ws_row / 2; rows++) {
        text += row_length(text, size.ws_col);
        text += *text == '\n';
    }
    return rows;
}

/* Messages go under the picture, and an error is in reverse video. */
static void show_messages(watcher *own)
{
    struct winsize size = size_of_terminal();
    const char *text = own->messages;
    for (int row = 0; row < own->spare_rows; row++) {
        char start[48];
        size_t length = row_length(text, size.ws_col);
        (void)snprintf(start, sizeof start, "\033[%d;1H\033[0m\033[2K\033[%dm",
                       size.ws_row - own->spare_rows + row + 1, own->code == EXIT_DONE ? 2 : 7);
        write_all(&own->screen.writer, start, strlen(start));
        write_all(&own->screen.writer, text, length);
        write_all(&own->screen.writer, "\033[0m", strlen("\033[0m"));
        text += length + (text[length] == '\n');
    }
}

static void refit(watcher *own)
{
    own->spare_rows = count_rows(own->messages);
    own->due = 0;
    if (own->job)
        describe_terminal_size(own->job, STDOUT_FILENO, own->spare_rows);
}

static void draw(watcher *own)
{
    own->due = -1;
    if (own->job)
        gg_job_write_screen(own->job, seconds_now(), &own->due, write_all, &own->screen.writer);
    else
        write_all(&own->screen.writer, "\033[H\033[J", strlen("\033[H\033[J"));
    show_messages(own);
    tcdrain(STDOUT_FILENO);
}

/* Without a screen, pictures go to the file, or one after another to standard output. */
static exit_code write_once(gg_job *job, const watcher *own)
{
    descriptor_writer writer = {STDOUT_FILENO, 0};
    if (own->call->output)
        return write_output(job, own->call->output);
    if (own->job && gg_job_motion(job) == GG_IS_STILL)
        write_all(&writer, "\n", 1);
    return report_status(job, gg_job_write(job, write_all, &writer));
}

/* Takes over the text. A stream's frames tend to have the same notes, which are printed only once.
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

static void update(watcher *own)
{
    gg_job *job = NULL;
    hold_messages();
    own->code = make_next_job(own->call, own->job, own->has_screen ? STDOUT_FILENO : -1,
                              own->spare_rows, &job);
    if (own->code == EXIT_DONE && !own->has_screen)
        own->code = write_once(job, own);
    if (own->code == EXIT_DONE)
        print_notes(job, 0);
    tell(own, release_messages());
    gg_job_free(own->code == EXIT_DONE ? own->job : job);
    own->job = own->code == EXIT_DONE ? job : own->job;
    own->due = 0;
    if (own->has_screen && (own->code != EXIT_DONE || count_rows(own->messages) != own->spare_rows))
        refit(own);
}

static int count_lines(const char *bytes, size_t size)
{
    int lines = 0;
    for (size_t i = 1; i < size; i++)
        lines += bytes[i] == '\n' && bytes[i - 1] != '\n';
    return lines;
}

/* Shows the newest frame, and drops any before it. Many programs clear the screen before each
 * frame, so nothing marks a frame's end until the next begins. A frame is therefore also shown when
 * the pipe falls quiet, and at once if it has as many lines as the last. */
static exit_code take_frames(watcher *own)
{
    watched *inputs = own->call->watched;
    size_t before = own->reader.size;
    hold_messages();
    exit_code code = read_more(&own->reader, inputs->name);
    char *said = release_messages();
    if (code != EXIT_DONE) {
        tell(own, said);
        return code;
    }
    free(said);
    own->has_news |= own->reader.size > before;
    own->last_heard = own->reader.size > before ? seconds_now() : own->last_heard;
    const char *frame = NULL;
    size_t size = 0;
    while (take_frame(&own->reader, &frame, &size))
        continue;
    double quiet = seconds_now() - own->last_heard;
    if (frame) {
        own->last_lines = count_lines(frame, size);
    } else if (!own->has_news || quiet < idle_time || !peek_frame(&own->reader, &frame, &size) ||
               (!own->has_screen && !own->call->output)) {
        return EXIT_DONE;
    } else if (quiet < long_idle_time &&
               (count_lines(frame, size) < own->last_lines || frame[size - 1] != '\n')) {
        return EXIT_DONE;
    } else {
        own->has_news = false;
    }
    if (size == inputs->size && memcmp(frame, inputs->frame, size) == 0)
        return EXIT_DONE;
    char *copy = realloc(own->last_frame, size);
    if (!copy)
        return complain(EXIT_FAILED, NULL, gg_status_text(GG_NO_MEMORY), NULL);
    inputs->frame = own->last_frame = memcpy(copy, frame, size);
    inputs->size = size;
    update(own);
    return EXIT_DONE;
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
        double wait = own->has_news && seconds_now() - own->last_heard < idle_time ? idle_time
                                                                                   : poll_interval;
        if (own->has_screen && own->due >= 0 && own->due - seconds_now() < wait)
            wait = own->due - seconds_now();
        if (wait_for(own->screen.keys, inputs->pipe, wait) == 'q')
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
    (void)fputs(own->messages ? own->messages : "", stderr);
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
    watched inputs = {.pipe = -1, .frame = ""};
    invocation watching = *call;
    watching.watched = &inputs;
    gg_motion_kind motion = GG_IS_STILL;
    const char *kind = getenv("TERM");
    watcher own = {&watching,
                   !call->output && isatty(STDOUT_FILENO) && !(kind && strcmp(kind, "dumb") == 0),
                   .screen.keys = -1};
    exit_code code = find_inputs(&watching, &motion);
    own.reader.descriptor = inputs.pipe;
    if (code == EXIT_DONE && inputs.pipe >= 0 && motion == GG_IS_RECORDED) {
        code = record_frames(&watching);
    } else if (code == EXIT_DONE) {
        code = own.has_screen ? watch_on_screen(&own) : keep_watching(&own);
        heed_signal();
        if (code == EXIT_DONE && inputs.pipe >= 0)
            code = inputs.size > 0 ? own.code
                                   : complain(EXIT_FAILED, inputs.name, "no frame came", NULL);
    }
    gg_job_free(own.job);
    free(own.messages);
    free(own.last_frame);
    free(own.reader.bytes);
    forget_files(&inputs);
    return code;
}
