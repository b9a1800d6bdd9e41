/* The progress bar. */
#include "cli/cli.h"

#include <math.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 24, LINE_WIDTH = 48 };

static const double initial_delay = 1;
static const double redraw_interval = 0.1;

static double next_drawing;
static bool is_on_screen;
/* Set while a job is prepared. A note that the work will be long must not wait until it is done. */
static size_t *notes_printed;

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool draw_bar(void *context, const char *stage, double fraction)
{
    if (notes_printed)
        *notes_printed = print_notes(context, *notes_printed);
    double now = seconds_now();
    if (now < next_drawing)
        return true;
    next_drawing = now + redraw_interval;
    is_on_screen = true;
    int filled = (int)(fraction * BAR_WIDTH);
    (void)fprintf(stderr, "\r%-9s [%.*s%*s] %3d%%", stage, filled, "########################",
                  BAR_WIDTH - filled, "", (int)(fraction * 100));
    (void)fflush(stderr);
    return true;
}

gg_status prepare_with_progress(gg_job *job, bool is_quiet, size_t *notes)
{
    next_drawing = is_quiet || !isatty(STDERR_FILENO) ? INFINITY : seconds_now() + initial_delay;
    gg_job_set_progress(job, draw_bar, job);
    notes_printed = notes;
    gg_status status = gg_job_prepare(job);
    notes_printed = NULL;
    if (notes)
        *notes = print_notes(job, *notes);
    return status;
}

/* Erases the bar with spaces and not an escape code, so that it works even on a dumb terminal. */
void clear_progress(void)
{
    if (is_on_screen) {
        (void)fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
        (void)fflush(stderr);
    }
    is_on_screen = false;
}

void end_progress(void)
{
    clear_progress();
    next_drawing = INFINITY;
}
