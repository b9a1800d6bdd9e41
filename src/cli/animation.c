/* Plays an animation in place, below the prompt. */
#include "cli/cli.h"

#include <poll.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { LONGEST_NOTE = 1024 };

#define SHOW_CURSOR "\033[?25h"

/* Hides the cursor and turns echo off. Keys typed during the animation are kept for the shell, but
 * echoing them would move the cursor. */
static void setup_terminal(descriptor_writer *writer, struct termios *saved)
{
    tcgetattr(writer->descriptor, saved);
    struct termios quiet = *saved;
    quiet.c_lflag &= ~(tcflag_t)(ECHO | ECHONL);
    quiet.c_lflag |= NOFLSH; /* or Ctrl-C could flush half of an escape code */
    tcsetattr(writer->descriptor, TCSANOW, &quiet);
    write_all(writer, "\033[?25l", strlen("\033[?25l"));
}

static void restore_terminal(descriptor_writer *writer, const struct termios *saved)
{
    write_all(writer, SHOW_CURSOR, strlen(SHOW_CURSOR));
    tcsetattr(writer->descriptor, TCSANOW, saved);
}

static const char *last_note_of(const gg_job *job)
{
    size_t count = 0;
    while (gg_job_note(job, count))
        count++;
    return count > 0 ? gg_message_text(gg_job_note(job, count - 1)) : "";
}

exit_code play_animation(gg_job *job, int terminal, const char *name)
{
    descriptor_writer writer = {terminal, 0};
    struct termios saved;
    gg_status status = GG_OK;
    char first_note[LONGEST_NOTE];
    (void)snprintf(first_note, sizeof first_note, "%s", last_note_of(job));
    end_progress();
    watch_signals(terminal, "\033[?2026l\033[0m" SHOW_CURSOR);
    setup_terminal(&writer, &saved);
    for (double next = 0; status == GG_OK && next >= 0 && !ending_signal;) {
        if (wants_stop) {
            restore_terminal(&writer, &saved);
            stop_for_now();
            setup_terminal(&writer, &saved);
        }
        /* After a resize or a stop, lines may have been wrapped or added, so start again at the top
         * of the screen. */
        if (needs_redrawing) {
            needs_redrawing = false;
            write_all(&writer, "\033[H", strlen("\033[H"));
            describe_terminal_size(job, terminal);
        }
        status = gg_job_write_screen(job, seconds_now(), &next, write_all, &writer);
        /* Wait until the frame is sent, so that a slow terminal drops frames and does not queue
         * them. */
        tcdrain(terminal);
        double wait = next - seconds_now();
        if (wait > 0 && !ending_signal)
            poll(NULL, 0, (int)(wait * 1000) + 1);
    }
    restore_terminal(&writer, &saved);
    /* A screensaver has moved on to another picture, whose notes have not been printed yet. */
    if (strcmp(first_note, last_note_of(job)) != 0)
        print_notes(job, 0);
    heed_signal();
    return writer.error ? complain(EXIT_FAILED, name, "cannot write", strerror(writer.error))
                        : report_status(job, status);
}
