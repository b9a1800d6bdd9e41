#include "base/workers.h"

#include "base/pool.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>

enum { STACK_SIZE = 1 << 20 };

typedef struct crew {
    gg_tasks tasks;
    int slots;
    pthread_mutex_t lock; /* of all below */
    pthread_cond_t has_room, has_result;
    int begun, taken, workers;
    bool has_stopped;
    bool is_done[2 * GG_MAX_THREADS];
    gg_status statuses[2 * GG_MAX_THREADS];
} crew;

/* Called with the lock, which it lets go of while it works. False if no task can begin yet. */
static bool do_next(crew *team, int worker)
{
    int task = team->begun;
    if (task == team->tasks.count || task == team->taken + team->slots)
        return false;
    int slot = task % team->slots;
    team->begun++;
    pthread_mutex_unlock(&team->lock);
    gg_status status = team->tasks.work(team->tasks.context, task, worker, slot);
    pthread_mutex_lock(&team->lock);
    team->statuses[slot] = status;
    team->is_done[slot] = true;
    team->tasks.count = status == GG_OK ? team->tasks.count : team->begun;
    pthread_cond_signal(&team->has_result);
    return true;
}

static void *help(void *context)
{
    crew *team = context;
    pthread_mutex_lock(&team->lock);
    int worker = ++team->workers;
    while (!team->has_stopped && team->begun < team->tasks.count)
        if (!do_next(team, worker))
            pthread_cond_wait(&team->has_room, &team->lock);
    pthread_mutex_unlock(&team->lock);
    return NULL;
}

static gg_status lead(crew *team)
{
    gg_status status = GG_OK;
    pthread_mutex_lock(&team->lock);
    while (status == GG_OK && team->taken < team->tasks.count) {
        int task = team->taken;
        int slot = task % team->slots;
        if (!team->is_done[slot]) {
            if (!do_next(team, 0))
                pthread_cond_wait(&team->has_result, &team->lock);
            continue;
        }
        team->is_done[slot] = false;
        status = team->statuses[slot];
        pthread_mutex_unlock(&team->lock);
        if (status == GG_OK && team->tasks.take)
            status = team->tasks.take(team->tasks.context, task, slot);
        pthread_mutex_lock(&team->lock);
        team->taken++;
        pthread_cond_signal(&team->has_room);
    }
    team->has_stopped = true;
    pthread_cond_broadcast(&team->has_room);
    pthread_mutex_unlock(&team->lock);
    return status;
}

/* They leave all signals but their own faults to the program. However few start, all gets done. */
static int start_helpers(crew *team, pthread_t *helpers, int wanted)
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
    while (count < wanted && pthread_create(&helpers[count], &attributes, help, team) == 0)
        count++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return count;
}

gg_status gg_run_tasks(gg_tasks tasks)
{
    crew team = {tasks, gg_slots_for(tasks.threads), PTHREAD_MUTEX_INITIALIZER,
                 PTHREAD_COND_INITIALIZER, .has_result = PTHREAD_COND_INITIALIZER};
    pthread_t helpers[GG_MAX_THREADS];
    int count = start_helpers(&team, helpers, gg_min(tasks.threads, tasks.count) - 1);
    gg_status status = lead(&team);
    while (count > 0)
        pthread_join(helpers[--count], NULL);
    pthread_cond_destroy(&team.has_result);
    pthread_cond_destroy(&team.has_room);
    pthread_mutex_destroy(&team.lock);
    return status;
}

typedef struct chores {
    gg_chores asked;
    gg_report *report, *own; /* one for each slot */
    gg_status *statuses;
    atomic_bool has_stopped;
} chores;

static bool may_go_on(void *context, GG_UNUSED const char *stage, GG_UNUSED double fraction)
{
    return !((chores *)context)->has_stopped;
}

/* The chore that the caller's thread has in hand speaks for them all. */
static bool ask_caller(void *context, const char *stage, double fraction)
{
    chores *list = context;
    const gg_report *report = list->report;
    if (report->progress && !list->has_stopped &&
        !report->progress(report->progress_context, stage, fraction))
        list->has_stopped = true;
    return !list->has_stopped;
}

/* A failure is left to be taken, with its message. */
static gg_status do_chore(void *context, int task, int worker, int slot)
{
    chores *list = context;
    gg_report *own = &list->own[slot];
    own->progress = worker == 0 ? ask_caller : may_go_on;
    own->progress_context = list;
    own->note_count = 0;
    list->statuses[slot] = list->asked.chore(list->asked.context, task, own);
    return GG_OK;
}

static gg_status take_chore(void *context, int task, int slot)
{
    chores *list = context;
    gg_status status = list->statuses[slot];
    gg_pass_on(&list->own[slot], list->report);
    if (status != GG_OK) {
        list->has_stopped = true;
        return status;
    }
    return ask_caller(list, list->asked.stage, (task + 1.0) / list->asked.count) ? GG_OK
                                                                                 : GG_CANCELLED;
}

gg_status gg_share_chores(gg_chores asked, gg_report *report)
{
    int threads =
        gg_threads_for(gg_min(report->threads, asked.count), asked.work, GG_LEAST_SHARED_WORK);
    for (int i = 0; i < asked.count && threads == 1; i++)
        GG_TRY(asked.chore(asked.context, i, report));
    if (threads == 1)
        return GG_OK;
    gg_pool pool = {0};
    size_t slots = (size_t)gg_slots_for(threads);
    chores list = {asked, report, gg_pool_alloc(&pool, slots, sizeof(gg_report)),
                   gg_pool_alloc(&pool, slots, sizeof(gg_status)), false};
    gg_status status =
        list.own && list.statuses
            ? gg_run_tasks((gg_tasks){asked.count, threads, do_chore, take_chore, &list})
            : GG_NO_MEMORY;
    gg_pool_free(&pool);
    return status;
}
