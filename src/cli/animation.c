/* Plays an animation in place, below the prompt. */
#include "cli/cli.h"

#include <poll.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { LONGEST_NOTE = 1024 };

#define SHOW_CURSOR "\033[?25h"

/* What is typed meanwhile is kept for the shell, but must not move the cursor. */
static void take_terminal(descriptor_writer *writer, struct termios *usual)
{
    tcgetattr(writer->descriptor, usual);
    struct termios quiet = *usual;
    quiet.c_lflag &= ~(tcflag_t)(ECHO | ECHONL);
    quiet.c_lflag |= NOFLSH; /* or Ctrl-C would cut a code short */
    tcsetattr(writer->descriptor, TCSANOW, &quiet);
    write_all(writer, "\033[?25l", strlen("\033[?25l"));
}

static void give_back(descriptor_writer *writer, const struct termios *usual)
{
    write_all(writer, SHOW_CURSOR, strlen(SHOW_CURSOR));
    tcsetattr(writer->descriptor, TCSANOW, usual);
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
    struct termios usual;
    gg_status status = GG_OK;
    char first_note[LONGEST_NOTE];
    (void)snprintf(first_note, sizeof first_note, "%s", last_note_of(job));
    end_progress();
    watch_signals(terminal, "\033[?2026l\033[0m" SHOW_CURSOR);
    take_terminal(&writer, &usual);
    for (double next = 0; status == GG_OK && next >= 0 && !ending_signal;) {
        if (wants_stop) {
            give_back(&writer, &usual);
            stop_for_now();
            take_terminal(&writer, &usual);
        }
        if (needs_redrawing) { /* lines may have been wrapped or added, so it starts at the top */
            needs_redrawing = false;
            write_all(&writer, "\033[H", strlen("\033[H"));
            describe_terminal_size(job, terminal);
        }
        status = gg_job_write_screen(job, seconds_now(), &next, write_all, &writer);
        tcdrain(terminal); /* so that a slow terminal has frames dropped, and not queued */
        double wait = next - seconds_now();
        if (wait > 0 && !ending_signal)
            poll(NULL, 0, (int)(wait * 1000) + 1);
    }
    give_back(&writer, &usual);
    if (strcmp(first_note, last_note_of(job)) != 0) /* a screensaver has moved on */
        print_notes(job, 0);
    heed_signal();
    return writer.error ? complain(EXIT_FAILED, name, "cannot write", strerror(writer.error))
                        : report_status(job, status);
}
