#include "base/workers.h"

#include <signal.h>
#include <stdlib.h>

enum { STACK_SIZE = 1 << 20 };

typedef struct task_queue {
    gg_tasks tasks;
    int slots;
    gg_report *reports; /* one for each slot, if tasks with a report run at once */
    atomic_bool has_stopped;
    pthread_mutex_t lock; /* guards the members below */
    pthread_cond_t has_room, has_result;
    int begun, taken, workers;
    bool is_done[2 * GG_MAX_THREADS];
    gg_status statuses[2 * GG_MAX_THREADS];
} task_queue;

static bool is_running(void *context, GG_UNUSED const char *stage, GG_UNUSED double fraction)
{
    return !((task_queue *)context)->has_stopped;
}

/* Only the caller's thread may call the caller, so its task reports the progress of all. */
static bool pass_on_progress(void *context, const char *stage, double fraction)
{
    task_queue *queue = context;
    const gg_report *report = queue->tasks.report;
    if (report->progress && !queue->has_stopped &&
        !report->progress(report->progress_context, stage, fraction))
        queue->has_stopped = true;
    return !queue->has_stopped;
}

/* Runs the next task, or returns false if none can begin yet. It is called with the lock held, and
 * releases that while the task runs. */
static bool do_next(task_queue *queue, int worker)
{
    int task = queue->begun;
    if (task == queue->tasks.count || task == queue->taken + queue->slots)
        return false;
    int slot = task % queue->slots;
    queue->begun++;
    pthread_mutex_unlock(&queue->lock);
    gg_report *report = queue->reports ? &queue->reports[slot] : queue->tasks.report;
    if (queue->reports)
        *report = (gg_report){.progress = worker == 0 ? pass_on_progress : is_running,
                              .progress_context = queue};
    gg_status status =
        queue->tasks.work(queue->tasks.context, (gg_task){task, worker, slot, report});
    pthread_mutex_lock(&queue->lock);
    queue->statuses[slot] = status;
    queue->is_done[slot] = true;
    queue->tasks.count = status == GG_OK ? queue->tasks.count : queue->begun;
    pthread_cond_signal(&queue->has_result);
    return true;
}

static void *run_worker(void *context)
{
    task_queue *queue = context;
    pthread_mutex_lock(&queue->lock);
    int worker = ++queue->workers;
    while (!queue->has_stopped && queue->begun < queue->tasks.count)
        if (!do_next(queue, worker))
            pthread_cond_wait(&queue->has_room, &queue->lock);
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

static gg_status take_results(task_queue *queue)
{
    gg_status status = GG_OK;
    pthread_mutex_lock(&queue->lock);
    int count = queue->tasks.count;
    while (status == GG_OK && queue->taken < queue->tasks.count) {
        int task = queue->taken;
        int slot = task % queue->slots;
        if (!queue->is_done[slot]) {
            if (!do_next(queue, 0))
                pthread_cond_wait(&queue->has_result, &queue->lock);
            continue;
        }
        queue->is_done[slot] = false;
        status = queue->statuses[slot];
        pthread_mutex_unlock(&queue->lock);
        if (queue->reports)
            gg_pass_on(&queue->reports[slot], queue->tasks.report);
        if (status == GG_OK && queue->tasks.take)
            status = queue->tasks.take(queue->tasks.context,
                                       (gg_task){task, 0, slot, queue->tasks.report});
        if (status == GG_OK && queue->reports && queue->tasks.stage &&
            !pass_on_progress(queue, queue->tasks.stage, (task + 1.0) / count))
            status = GG_CANCELLED;
        pthread_mutex_lock(&queue->lock);
        queue->taken++;
        pthread_cond_signal(&queue->has_room);
    }
    queue->has_stopped = true;
    pthread_cond_broadcast(&queue->has_room);
    pthread_mutex_unlock(&queue->lock);
    return status;
}

/* Workers block every signal but their own faults, so that the program's thread gets the rest. If
 * fewer start than are wanted, the work is still all done. */
static int start_threads(void *(*run)(void *), void *context, pthread_t *threads, int wanted)
{
    pthread_attr_t attributes;
    if (wanted <= 0 || pthread_attr_init(&attributes) != 0)
        return 0;
    sigset_t all;
    sigset_t before;
    int count = 0;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};
    sigfillset(&all);
    for (size_t i = 0; i < GG_COUNT(faults); i++)
        sigdelset(&all, faults[i]);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    while (count < wanted && pthread_create(&threads[count], &attributes, run, context) == 0)
        count++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return count;
}

gg_status gg_run_tasks(gg_tasks tasks)
{
    tasks.threads = gg_min(tasks.threads, tasks.count);
    task_queue queue = {tasks, gg_slots_for(tasks.threads), .lock = PTHREAD_MUTEX_INITIALIZER,
                        PTHREAD_COND_INITIALIZER, PTHREAD_COND_INITIALIZER};
    if (tasks.report && tasks.threads > 1 &&
        !(queue.reports = malloc((size_t)queue.slots * sizeof *queue.reports)))
        return GG_NO_MEMORY;
    pthread_t threads[GG_MAX_THREADS];
    int count = start_threads(run_worker, &queue, threads, tasks.threads - 1);
    gg_status status = take_results(&queue);
    while (count > 0)
        pthread_join(threads[--count], NULL);
    pthread_cond_destroy(&queue.has_result);
    pthread_cond_destroy(&queue.has_room);
    pthread_mutex_destroy(&queue.lock);
    free(queue.reports);
    return status;
}

static void *run_background(void *context)
{
    gg_background *background = context;
    background->work(background->context);
    background->is_done = true;
    return NULL;
}

void gg_start_background(gg_background *background, void (*work)(void *context), void *context)
{
    background->work = work;
    background->context = context;
    background->is_done = background->is_cancelled = false;
    background->has_thread = start_threads(run_background, background, &background->thread, 1) == 1;
    if (!background->has_thread)
        run_background(background);
}

void gg_end_background(gg_background *background)
{
    background->is_cancelled = true;
    if (background->has_thread)
        pthread_join(background->thread, NULL);
    background->has_thread = false;
}
