/* Shares numbered tasks among threads. Their results are taken in order, on the caller's thread, so
 * the output does not show how many there were. */
#ifndef GG_BASE_WORKERS_H
#define GG_BASE_WORKERS_H

#include "base/report.h"

#include <pthread.h>
#include <stdatomic.h>

enum { GG_MAX_THREADS = 256 };

/* Work is measured in pixels drawn. Less than this is not worth a thread. */
enum { GG_LEAST_SHARED_WORK = 1 << 19 };

typedef struct gg_task {
    int index;
    int worker; /* below `threads`; no two tasks run at once with the same worker */
    int slot;   /* below gg_slots_for; where the task can leave its result until that is taken */
    gg_report *report; /* for its notes and its error; NULL if the tasks have no report */
} gg_task;

typedef struct gg_tasks {
    int count, threads;
    gg_status (*work)(void *context, gg_task task);
    gg_status (*take)(void *context, gg_task task); /* on the caller's thread; may be NULL */
    void *context;
    gg_report *report; /* ends up as if the tasks had run in turn; may be NULL */
    const char *stage; /* for the progress of tasks that run at once; may be NULL */
} gg_tasks;

/* Each thread has two slots, so that it can start a task while its last result waits. */
static inline int gg_slots_for(int threads)
{
    return threads > 1 ? 2 * threads : 1;
}

/* How many threads to use, from 1 to `most`, so that each has at least `least` of the work. */
static inline int gg_threads_for(int most, int64_t work, int64_t least)
{
    return (int)gg_clamp((double)work / (double)least, 1, most > 1 ? most : 1);
}

/* Stops at the first task that fails, in their order. The caller's thread is worker 0. */
gg_status gg_run_tasks(gg_tasks tasks);

/* One piece of work that goes on while its caller does other things. Ready when zeroed. */
typedef struct gg_background {
    void (*work)(void *context);
    void *context;
    pthread_t thread;
    bool has_thread;
    atomic_bool is_done;
    atomic_bool is_cancelled; /* for the work to look at */
} gg_background;

/* If no thread can be started, the work is done at once. */
void gg_start_background(gg_background *background, void (*work)(void *context), void *context);

/* Cancels any work that is not done, and waits for it to stop. */
void gg_end_background(gg_background *background);

#endif
