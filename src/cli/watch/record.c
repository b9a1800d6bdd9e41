/* --watch with a pipe and an animation's file: keeps the frames until there are no more, and then
 * writes them all. */
#include "cli/cli.h"

#include <stdlib.h>
#include <unistd.h>

enum { MOST_FRAMES = 10000, MOST_BYTES = 256 << 20 };

typedef struct recording {
    FILE *stream;
    char *bytes;
    size_t size;
    size_t ends[MOST_FRAMES];
    int count;
    bool is_full;
} recording;

/* Each frame is tried alone, so that one which cannot be drawn does not lose the rest. */
static exit_code keep_frame(const invocation *call, recording *kept)
{
    const watched *inputs = call->watched;
    kept->is_full = inputs->size >= MOST_BYTES - kept->size;
    if (kept->is_full)
        return EXIT_DONE;
    gg_job *job = NULL;
    exit_code code = make_next_job(call, NULL, -1, 0, &job);
    gg_job_free(job);
    if (code != EXIT_DONE)
        return code == EXIT_USAGE ? code : EXIT_DONE;
    /* The whole is split again later. A form feed before each frame makes sure that it is cut in
     * the same places. */
    if (fputc('\f', kept->stream) == EOF ||
        fwrite(inputs->frame, 1, inputs->size, kept->stream) != inputs->size ||
        fflush(kept->stream) != 0)
        return out_of_memory();
    kept->ends[kept->count++] = kept->size;
    kept->is_full = kept->count == MOST_FRAMES;
    return EXIT_DONE;
}

/* Ctrl-C reaches the program that prints the frames too, so its last may be cut short. That one is
 * left out. */
static exit_code collect(const invocation *call, const monitor *shown, frame_reader *reader,
                         recording *kept)
{
    watched *inputs = call->watched;
    exit_code code = EXIT_DONE;
    for (bool stops = false; code == EXIT_DONE && !kept->is_full && !stops;) {
        wait_for(-1, inputs->pipe, 0.2);
        code = read_more(reader, inputs->name);
        stops = reader->has_ended || ending_signal;
        if (ending_signal)
            reader->has_ended = false;
        inputs->frame = NULL;
        while (code == EXIT_DONE && !kept->is_full &&
               take_frame(reader, &inputs->frame, &inputs->size))
            code = keep_frame(call, kept);
        if (shown && !stops)
            shown->show(shown->context, inputs->frame, inputs->size);
    }
    return code;
}

/* If the animation has too many pixels, this tries again with the first half of its frames.
 */
static exit_code write_recording(const invocation *call, const recording *kept)
{
    call->watched->frame = kept->bytes;
    for (int count = kept->count;; count /= 2) {
        gg_job *job = NULL;
        size_t notes = 0;
        call->watched->size = kept->ends[count - 1];
        exit_code code = make_job(call, &job, NULL);
        gg_status status =
            code == EXIT_DONE ? prepare_with_progress(job, call->is_quiet, &notes) : GG_OK;
        code = code == EXIT_DONE ? report_status(job, status) : code;
        if (code == EXIT_DONE) {
            code = write_output(job, call->output, true);
            print_notes(job, notes);
        }
        gg_job_free(job);
        if (status != GG_TOO_LARGE || count == 1)
            return code;
        complain(EXIT_DONE, "warning", "only the first half of those frames are kept", NULL);
    }
}

exit_code record_frames(const invocation *call, const monitor *shown)
{
    recording *kept = calloc(1, sizeof *kept);
    if (!kept || !(kept->stream = open_memstream(&kept->bytes, &kept->size))) {
        free(kept);
        if (shown)
            shown->close(shown->context);
        return out_of_memory();
    }
    defer_interrupt();
    bool prints_status = !call->is_quiet && isatty(STDERR_FILENO);
    if (prints_status && !shown)
        complain(EXIT_DONE, "note", "recording until the input ends, or Ctrl-C", NULL);
    frame_reader reader = {.descriptor = call->watched->pipe};
    exit_code code = collect(call, shown, &reader, kept);
    if (shown)
        shown->close(shown->context);
    if (kept->is_full && !call->is_quiet)
        complain(EXIT_DONE, "note",
                 "the recording ends here, at the limit of 10000 frames or 256 MiB", NULL);
    if (kept->count > 0) {
        exit_code written = write_recording(call, kept);
        code = code == EXIT_DONE ? written : code;
        if (written == EXIT_DONE && prints_status && call->output)
            complain(EXIT_DONE, call->output, "the recording is written", NULL);
    } else if (code == EXIT_DONE) {
        code = complain(EXIT_FAILED, call->watched->name, "no frame came, so nothing is written",
                        HOW_FRAMES_END);
    }
    exit_code printed = print_closing_words(&reader, call);
    code = code == EXIT_DONE ? printed : code;
    free_reader(&reader);
    (void)fclose(kept->stream);
    free(kept->bytes);
    free(kept);
    return code;
}
