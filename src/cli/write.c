/* Sends a job's output to a descriptor that is open: as bytes, or as an animation on a terminal. */
#include "cli/cli.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* Plays in place below the prompt, or on the whole screen if the animation is endless. */
static exit_code play_animation(gg_job *job, int terminal, const char *name)
{
    bool is_endless = gg_job_motion(job) == GG_IS_ENDLESS;
    screen display = open_screen(terminal, is_endless, is_endless);
    gg_status status = GG_OK;
    gg_job_set_progress(job, is_uninterrupted, NULL);
    for (double next = 0; status == GG_OK && next >= 0 && !ending_signal;) {
        /* After a resize or a stop, lines may have been wrapped or added, so start again at the top
         * of the screen. */
        if (attend_to_signals(&display)) {
            write_all(&display.writer, "\033[H", strlen("\033[H"));
            describe_terminal_size(job, terminal, 0);
        }
        status = gg_job_write_screen(job, seconds_now(), &next, write_all, &display.writer);
        /* Wait until the frame is sent, so that a slow terminal drops frames and does not queue
         * them. */
        tcdrain(terminal);
        if (wait_for(display.keys, -1, next - seconds_now()) != NO_KEY)
            break;
    }
    close_screen(&display);
    if (is_endless)
        print_notes(job, 0);
    heed_signal();
    return display.writer.error ? cannot("write", name, display.writer.error)
                                : report_status(job, status);
}

/* Ends the progress bar at the first output, since the bar would be drawn over that output. */
static bool write_to_terminal(void *context, const void *bytes, size_t size)
{
    end_progress();
    return write_all(context, bytes, size);
}

exit_code write_to(gg_job *job, int descriptor, const char *name)
{
    if (gg_job_play_kind(job) == GG_PLAYS_ANIMATION)
        return play_animation(job, descriptor, name);
    descriptor_writer writer = {descriptor, 0};
    gg_status status =
        gg_job_write(job, isatty(descriptor) ? write_to_terminal : write_all, &writer);
    clear_progress();
    if (writer.error)
        return cannot("write", name, writer.error);
    return status == GG_OK ? EXIT_DONE
                           : complain(EXIT_FAILED, name, gg_message_text(gg_job_error(job)), NULL);
}

/* Some file systems report a failed write only when the file is closed. */
exit_code close_after(exit_code code, int descriptor, const char *name)
{
    return close(descriptor) != 0 && code == EXIT_DONE ? cannot("write", name, errno) : code;
}
