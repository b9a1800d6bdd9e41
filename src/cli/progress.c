/* The progress bar. */
#include "cli/cli.h"

#include <math.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 24 };

static const double initial_delay = 1;
static const double redraw_interval = 0.1;

static double next_drawing;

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
    int filled = (int)(fraction * BAR_WIDTH);
    char line[PROGRESS_WIDTH];
    (void)snprintf(line, sizeof line, "%-9s [%.*s%*s] %3d%%", stage, filled,
                   "########################", BAR_WIDTH - filled, "", (int)(fraction * 100));
    show_progress(line);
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

void end_progress(void)
{
    clear_progress();
    next_drawing = INFINITY;
}
