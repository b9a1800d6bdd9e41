/* Threads change nothing that a caller can see. The linker routes their starting here. */
#include "support/testing.h"

#include <errno.h>
#include <pthread.h>

static int threads_started;
static bool can_start = true;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
int __real_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*start)(void *), void *context);
int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*start)(void *), void *context);

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*start)(void *), void *context)
{
    threads_started++;
    return can_start ? __real_pthread_create(thread, attributes, start, context) : EAGAIN;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#define ROOM "room --random 24x14 --seed 1 "
#define LARGE " --size 1100x1000 "
#define SMALLER " --size 640x420 "
#define BRIEF " --duration 0.2 --size 480x400 "

/* Each is just large enough to be shared. */
static const char *const jobs[] = {
    ROOM LARGE "--png --title T --axes --label 1,1=A --number",
    ROOM SMALLER "--png --view glow",
    ROOM SMALLER "--png --view light --reflectance 0.3",
    ROOM BRIEF "--animate --view glow",
    ROOM SMALLER "--png --layout optics",
    "room --random 9x9 --seed 1-2 --view light --reflectance 0.1 --png" LARGE,
    "room --random 9x9 --seed 1-32 --animate --cell-size 4",
    "snowflake 520 --png",
    "snowflake 130 --png --cell-size 8 --view cells",
    "snowflake 6 --png --shape lace" LARGE,
    "crystal 20 --seed 1 --png --scatter 12 --text A" SMALLER,
    "crystal 30 --seed 1-4 --format json",
#if GG_HAS_GIFLIB
    ROOM BRIEF "--format gif",
#endif
};

static gg_job *job_with(const char *line, int threads)
{
    threads_started = 0;
    return make_job(format("%s --threads %d", line, threads), text(NULL));
}

static void assert_same_outcome(outcome a, outcome b)
{
    assert_int_equal(a.status, b.status);
    assert_string_equal(a.error, b.error);
    assert_string_equal(a.notes, b.notes);
    assert_int_equal(a.output.size, b.output.size);
    assert_memory_equal(a.output.data, b.output.data, a.output.size);
}

TEST(any_number_of_threads_gives_the_same_bytes)
{
    for (size_t i = 0; i < GG_COUNT(jobs); i++) {
        outcome alone = finish(job_with(jobs[i], 1));
        assert_int_equal(alone.status, GG_OK);
        assert_int_equal(threads_started, 0);
        assert_same_outcome(alone, finish(job_with(jobs[i], 2 + (int)i % 5)));
        if (threads_started == 0)
            fail_msg("no thread for %s", jobs[i]);
    }
}

TEST(drawing_into_memory_gives_the_same_pixels)
{
    picture alone = drawing_of(job_with(jobs[0], 1));
    assert_same_picture(alone, drawing_of(job_with(jobs[0], 3)));
    assert_true(threads_started > 0);
}

TEST(a_small_job_starts_no_thread_and_neither_does_the_default)
{
    const char *small[] = {"snowflake 40", "snowflake 4 --png", ROOM "--png --cell-size 16",
                           "room --random 9x9 --seed 1-4 --png --cell-size 8"};
    for (size_t i = 0; i < GG_COUNT(small); i++) {
        assert_int_equal(finish(job_with(small[i], 8)).status, GG_OK);
        assert_int_equal(threads_started, 0);
    }
    output_of(jobs[0], NULL);
    assert_int_equal(threads_started, 0);
}

TEST(a_job_is_done_though_no_thread_can_start)
{
    outcome alone = finish(job_with(jobs[0], 1));
    can_start = false;
    outcome refused = finish(job_with(jobs[0], 4));
    can_start = true;
    assert_true(threads_started > 0);
    assert_same_outcome(alone, refused);
}

typedef struct caller {
    pthread_t thread;
    int calls, last; /* the last call is refused */
    bool was_elsewhere;
} caller;

static bool answer(void *context, GG_UNUSED const void *data, GG_UNUSED size_t size)
{
    caller *own = context;
    own->was_elsewhere |= !pthread_equal(own->thread, pthread_self());
    return ++own->calls != own->last;
}

static bool answer_progress(void *context, GG_UNUSED const char *stage, GG_UNUSED double fraction)
{
    return answer(context, NULL, 0);
}

/* Returns how many calls were made. */
static int refuse_call(const char *line, int last)
{
    caller own = {pthread_self(), .last = last};
    gg_job *job = job_with(line, 3);
    gg_job_set_progress(job, answer_progress, &own);
    gg_status status = gg_job_write(job, answer, &own);
    gg_job_free(job);
    assert_false(own.was_elsewhere);
    if (own.calls >= last) {
        assert_int_equal(own.calls, last);
        assert_true(status == GG_CANCELLED || status == GG_IO_FAILED);
    } else { /* how often progress is told depends on how the work fell */
        assert_int_equal(status, GG_OK);
    }
    return own.calls;
}

TEST(callbacks_stay_with_the_caller_and_can_stop_the_job)
{
    for (size_t i = 0; i < GG_COUNT(jobs); i++) {
        assert_int_equal(refuse_call(jobs[i], 2), 2);
        refuse_call(jobs[i], i % 2 ? 9 : INT32_MAX);
    }
}

static bool stop_growing(GG_UNUSED void *context, const char *stage, GG_UNUSED double fraction)
{
    return strcmp(stage, "growing") != 0;
}

TEST(a_slow_panel_can_be_cancelled_part_way)
{
    gg_job *job = job_with("crystal 1000 --seed 1-2", 2);
    gg_job_set_progress(job, stop_growing, NULL);
    assert_int_equal(finish(job).status, GG_CANCELLED);
}

TEST(the_first_panel_to_fail_is_the_one_reported)
{
    enum { SIDE = 400 };
    char *room = allocate(SIDE, SIDE + 2);
    for (int i = 0; i < SIDE * (SIDE + 1); i++)
        room[i] = i % (SIDE + 1) == SIDE ? '\n' : '#';
    const char *input = format("%sC#\n\n#x%s\n#y%s", room, room, room);
    outcome alone = run("room --split", input);
    assert_contains(alone.error, "'x'");
    threads_started = 0;
    assert_same_outcome(alone, run("room --split --threads 3", input));
    assert_true(threads_started > 0);
}

SUITE(CASE(any_number_of_threads_gives_the_same_bytes),
      CASE(drawing_into_memory_gives_the_same_pixels),
      CASE(a_small_job_starts_no_thread_and_neither_does_the_default),
      CASE(a_job_is_done_though_no_thread_can_start),
      CASE(callbacks_stay_with_the_caller_and_can_stop_the_job),
      CASE(a_slow_panel_can_be_cancelled_part_way),
      CASE(the_first_panel_to_fail_is_the_one_reported))
