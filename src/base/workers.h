/* Shares numbered tasks among threads. Their results are taken in order, on the caller's thread, so
 * the output does not show how many there were. */
#ifndef GG_BASE_WORKERS_H
#define GG_BASE_WORKERS_H

#include "base/report.h"

enum { GG_MAX_THREADS = 256 };

/* Work is reckoned in pixels drawn. Less than this is not worth a thread. */
enum { GG_LEAST_SHARED_WORK = 1 << 19 };

typedef struct gg_tasks {
    int count, threads;
    /* No two run at once with the same `worker`, which is below `threads`. `slot` is where to leave
     * the result: it is below gg_slots_for, and stays the task's until that is taken. */
    gg_status (*work)(void *context, int task, int worker, int slot);
    gg_status (*take)(void *context, int task, int slot); /* may be NULL */
    void *context;
} gg_tasks;

/* One task can wait to be taken for each thread that goes on to another. */
static inline int gg_slots_for(int threads)
{
    return threads > 1 ? 2 * threads : 1;
}

/* The threads worth starting, from 1, where each should have at least `least` of the work. */
static inline int gg_threads_for(int most, int64_t work, int64_t least)
{
    return (int)gg_clamp((double)work / (double)least, 1, most > 1 ? most : 1);
}

/* Stops at the first failure in their order. The caller's thread is worker 0. */
gg_status gg_run_tasks(gg_tasks tasks);

/* Tasks that leave their results elsewhere, and may have notes or an error to report. */
typedef gg_status gg_chore_fn(void *context, int index, gg_report *report);

typedef struct gg_chores {
    int count;
    int64_t work; /* of them all */
    const char *stage;
    gg_chore_fn *chore;
    void *context;
} gg_chores;

/* The report ends up as if they had been done in turn. */
gg_status gg_share_chores(gg_chores asked, gg_report *report);

#endif
