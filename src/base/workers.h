/* Shares numbered tasks among threads. Their results are taken in order, on the caller's thread, so
 * neither the output nor the callbacks can tell how many there were. */
#ifndef GG_BASE_WORKERS_H
#define GG_BASE_WORKERS_H

#include "base/common.h"

enum { GG_MAX_THREADS = 256 };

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

#endif
