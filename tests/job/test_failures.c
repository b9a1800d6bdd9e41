/* Fails the Nth allocation, write or progress call, for every N. The linker routes the library's
 * allocations here, and libpng and zlib allocate through the library. */
#include "support/testing.h"

#include "job/job.h"

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
void *__real_calloc(size_t count, size_t size);
void *__real_malloc(size_t size);
void *__real_realloc(void *block, size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_realloc(void *block, size_t size);

/* The allocation that brings this to 0 fails. */
static int allocations_left = -1;

void *__wrap_calloc(size_t count, size_t size)
{
    return --allocations_left == 0 ? NULL : __real_calloc(count, size);
}

void *__wrap_malloc(size_t size)
{
    return --allocations_left == 0 ? NULL : __real_malloc(size);
}

void *__wrap_realloc(void *block, size_t size)
{
    return --allocations_left == 0 ? NULL : __real_realloc(block, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#define ROOM "Title\n┌───┐\n│C \\ \n└───┘\n"

static const char *const jobs[][2] = {
    {"room --candle 2,1", ROOM},
    {"room --png --cell-size 16 --title T --axes --gridlines --key C=c", ROOM},
    {"room --view heat --format svg", ROOM},
    {"room --view glow --png --size 40x30 --fit cover", ROOM},
    {"room --view light --cell-size 4 --animate --duration 0.08 --reflectance 0.1", ROOM},
    {"room --view light --color always --reflectance 0.1", ROOM},
    {"room --random auto --seed 4", NULL},
    {"crystal 4 --scatter 9 --seed 1 --text A", NULL},
    {"snowflake 1 --charset sextant", NULL},
    {"room --candle 1,1=red,fan:1 --glass 'curve 2,0 3,1 2,2' --mirror 'arc 2,1,1,0,9' "
     "--dispersion 0 --reflectance 0 --cell-size 4 --png",
     ROOM},
    {"room --random 5x5 --layout optics --seed 1", NULL},
    {"room --random 9x7 --seed 1 --solve all", NULL},
    {"room --random 9x7 --seed 1 --solve 1 --measure gain", NULL},
    {"render --view heat --contours 2 --flip --cell-size 9 --png", "1,2\n3,4"},
    {"room --title A --label 1,1=B --mark 1,1 --path '1,1 >>' --number --ray E --cell-size 12 "
     "--png --next --overlay '< o' --key o=O --view heat --values",
     ROOM},
    {"render --split --also '<c' --heading H --seed 1-2", "a\n\nb"},
    {"render --split --format json", "a\n\nb"},
    {"render --view heat --values --label 0,0=A --format blocks", "T\n,a,b\nx,1,2"},
    {"render --separator comma", "a,b"},
    {"render --merge 0,0,2,1 --paint y=red --png --cell-size 9", ",a,b\nc,x,y"},
    {"render --view table --format glow", "a,b\nx,y"},
    {"render --view heat --show", ",a,b\nc,1,2"},
    {"room --format json", ROOM},
    {"room --random 9x7 --seed 1 --show", NULL},
    {"step --all", "7 ##. #@# ..#"},
    {"step --format kitty --cell-size 9", "7 ##. #@# ..#"},
    {"walk --animate --cell-size 12 --duration 0.08 --no-legend", "66\n@.#"},
    {"walk --format iterm --cell-size 9", "66\n@.#"},
    {"snowflake --start '<x x' --stamp '<x = 1\no!' --view overlap", "2"},
    {"snowflake 4 --png --cell-size 17", NULL},
    {"snowflake 1 --stamp random --seed 2 --format sixel --cell-size 2", NULL},
    {"snowflake 1 --shape lace --format svg", NULL},
    {"snowflake 2 --view ice --scatter 4 --seed 1 --png --size 24x16", NULL},
    {"crystal 6 --seed 1 --format json", NULL},
    {"crystal 4 --seed 1 --scatter 3 --text 'A\\nB' --size 24x16 --format svg", NULL},
    {"crystal 6 --seed 1 --view growth --animate --duration 0.08 --size 20x20", NULL},
    {"crystal 6 --seed 1 --view outline --hole 1 --size 200x10 --png", NULL},
    {"render --view text --png --cell-size 9", "aé"},
    {"render --format svg --theme auto --glyph x", "\033[41m .a_|\033[m\n..▀x"},
    {"render --png --cell-size 2", "x = 1, y = 1\no!"},
    {"room --png --cell-size 8 --glyph C", ROOM},
    {"render --split --animate --cell-size 2 --key b=B", "a\n\nb\n\na"},
    {"room --view heat --animate --duration 0.08 --cell-size 2 --no-legend", ROOM},
    {"room --play --output a.json", ROOM},
    {"room --charset unicode --square --view rays", ROOM},
#if GG_HAS_GIFLIB
    {"snowflake 1 --format gif --cell-size 2 --duration 0.08", NULL},
#endif
    {"room --random 9x7 --seed 1 --view light --theme auto --format glow --next '<|C|' --text 'a'",
     NULL},
    {"crystal 4 --seed 1 --format glow", NULL},
    {"walk --play --output a.png --cell-size 2 --alt A --style '<theme dark\nno-legend'", "@.#"},
    {"render --format svg --embed --overlay '<x'", "ab"},
    {"draw --format glow", " gridglow render\n input a\n next\n title B\n -- a --\n x\n --\n y"},
    {"draw --png --input '<ab'", "<svg><title>gridglow render --cell-size 2 --title 'A'</title>"},
    {"render --encoding cp437", "\xC9\xCD\xBB"},
};

static bool discard(GG_UNUSED void *context, GG_UNUSED const void *data, GG_UNUSED size_t size)
{
    return true;
}

static void copy_statements(gg_job *job, const gg_statements *statements)
{
    GG_EACH_STATEMENT (statement, statements) {
        const gg_option *option = statement->option;
        if (statement->file.name)
            gg_job_input(job, option->name, NULL, statement->file.bytes, statement->file.size);
        else if (statement->value)
            gg_job_set(job, option->name, option->value ? statement->value : NULL);
    }
}

/* Describes a job again through the public calls, with nothing else allocating in between. */
static gg_job *copy_job(const gg_job *model)
{
    gg_job *job = gg_job_new(gg_command_name(model->given.command));
    for (size_t i = 0; job && i < model->given.count; i++) {
        if (i > 0)
            gg_job_set(job, "next", NULL);
        copy_statements(job, &model->given.panels[i].statements);
    }
    if (job && model->figure_source.name)
        gg_job_input(job, NULL, NULL, model->figure_source.bytes, model->figure_source.size);
    if (job && model->figure_input.name)
        gg_job_input(job, "input", NULL, model->figure_input.bytes, model->figure_input.size);
    return job;
}

static void fail_each_allocation(const gg_job *model, const bytes *to_check)
{
    for (int nth = 1;; nth++) {
        allocations_left = nth;
        gg_job *job = copy_job(model);
        gg_status status = !job       ? GG_NO_MEMORY
                           : to_check ? gg_job_check(job, to_check->data, to_check->size)
                                      : gg_job_write(job, discard, NULL);
        bool has_failed = allocations_left <= 0;
        allocations_left = -1;
        assert_int_equal(status, has_failed ? GG_NO_MEMORY : GG_OK);
        if (job && has_failed)
            assert_contains(gg_message_text(gg_job_error(job)), "out of memory");
        gg_job_free(job);
        if (!has_failed) {
            assert_true(nth > 10);
            return;
        }
    }
}

TEST(every_allocation_can_fail)
{
    for (size_t i = 0; i < GG_COUNT(jobs); i++) {
        gg_job *model = make_job(jobs[i][0], text(jobs[i][1]));
        gg_job *twin = copy_job(model);
        bytes output = finish(twin).output;
        fail_each_allocation(model, NULL);
        fail_each_allocation(model, &output);
        gg_job_free(model);
    }
}

static bool count_down(void *context, GG_UNUSED const void *data, GG_UNUSED size_t size)
{
    int *left = context;
    assert_true(*left > 0); /* nothing is asked after a refusal */
    return --*left > 0;
}

static bool count_down_progress(void *context, const char *stage, double fraction)
{
    assert_true(*stage && fraction >= 0 && fraction <= 1);
    return count_down(context, NULL, 0);
}

/* Returns how many writes, or progress calls, the whole job makes. */
static int fail_each_call(const char *line, const char *input, bool cancels)
{
    for (int nth = 1;; nth++) {
        int left = nth;
        gg_job *job = make_job(line, text(input));
        gg_job_set_progress(job, cancels ? count_down_progress : NULL, &left);
        gg_status status = gg_job_write(job, cancels ? discard : count_down, &left);
        gg_job_free(job);
        assert_int_equal(status, left > 0 ? GG_OK : cancels ? GG_CANCELLED : GG_IO_FAILED);
        if (left > 0)
            return nth - 1;
    }
}

TEST(every_write_can_fail)
{
    for (size_t i = 0; i < GG_COUNT(jobs); i++)
        assert_true(fail_each_call(jobs[i][0], jobs[i][1], false) >= 1);
    const char *longer[] = {
        "snowflake 90",
        "snowflake 90 --format json",
        "snowflake 25 --format svg",
        "snowflake 30 --format blocks --cell-size 2",
        "snowflake 70 --png --cell-size 9",
        "room --random 16x9 --seed 1 --view glow --cell-size 24 --png",
        "room --random 16x9 --seed 1 --view glow --cell-size 24 --format kitty",
        "room --random 16x9 --seed 1 --view glow --cell-size 24 --format iterm",
        "room --random 16x9 --seed 1 --view glow --cell-size 16 --format sixel",
        "room --random 16x9 --seed 1 --view glow --cell-size 16 --animate --duration 0.08"};
    for (size_t i = 0; i < GG_COUNT(longer); i++)
        assert_true(fail_each_call(longer[i], NULL, false) >= 2);
    if (has_feature("fonts"))
        assert_true(
            fail_each_call("room --random 16x9 --seed 1 --view glow --cell-size 24 --format pdf",
                           NULL, false) >= 2);
}

TEST(every_job_can_be_cancelled_at_every_point)
{
    for (size_t i = 0; i < GG_COUNT(jobs); i++)
        assert_true(fail_each_call(jobs[i][0], jobs[i][1], true) >= 1);
}

SUITE(CASE(every_allocation_can_fail), CASE(every_write_can_fail),
      CASE(every_job_can_be_cancelled_at_every_point))
