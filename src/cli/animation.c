/* Plays an animation: in place below the prompt, or on the whole screen if it is endless. */
#include "cli/cli.h"

#include <string.h>

exit_code play_animation(gg_job *job, int terminal, const char *name)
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
