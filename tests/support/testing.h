/* What the suites share: running a job as a command line would, and decoding what it wrote.
 * Everything returned lasts until the suite ends. */
#ifndef TESTING_H
#define TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <gridglow/gridglow.h>
#include <stdlib.h>
#include <string.h>

#include "base/geometry.h"
#include "base/random.h"

#ifdef __clang_analyzer__ /* a failed assertion does not return, which cmocka does not declare */
#undef assert_non_null
#undef assert_true
#undef fail_msg
#define assert_non_null(pointer) ((pointer) ? (void)0 : abort())
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define fail_msg(...) (print_error(__VA_ARGS__), abort())
#endif

#define TEST(name) static void name(GG_UNUSED void **state)
#define CASE(name) cmocka_unit_test(name)
#define SUITE(...)                                                                                 \
    int main(void)                                                                                 \
    {                                                                                              \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, release_all);                                   \
    }

/* ---- jobs.c ---- */

typedef struct bytes {
    char *data; /* also a string, if it holds no NUL */
    size_t size;
} bytes;

typedef struct outcome {
    gg_status status;
    bytes output;
    const char *error, *notes; /* with their excerpts */
} outcome;

void *allocate(size_t count, size_t size);
int release_all(void **state);

const char *format(const char *pattern, ...) GG_PRINTF(1);
bytes text(const char *string);

/* A file of the source tree. */
bytes read_file(const char *path);

/* From "room --view heat --title='A room'". The values of --start and --stamp are the files'
 * contents where they follow a '<', and such a word alone is a later panel's input. The input is
 * called "in"; its data may be NULL. */
gg_job *make_job(const char *line, bytes input);

/* A gg_write_fn whose context is a zeroed `bytes`. */
bool collect(void *context, const void *data, size_t size);

/* Writes the job, and frees it. */
outcome finish(gg_job *job);
outcome run(const char *line, const char *input);

/* The output of a job that must succeed. */
const char *output_of(const char *line, const char *input);

void assert_contains(const char *whole, const char *part);

/* The job fails with this status and a message that holds `part`, and writes nothing. */
void assert_refused(const char *line, const char *input, gg_status status, const char *part);

/* Whether the build has an optional part, such as "fonts". */
bool has_feature(const char *name);

/* ---- pictures.c ---- */

/* Pixels are 0xRRGGBBAA. */
typedef struct picture {
    int width, height;
    uint32_t *pixels;
} picture;

picture blank_picture(int width, int height);
uint32_t *pixel(picture image, int x, int y);
int count_pixels(picture image, gg_rect area, uint32_t colour);
double mean_grey(picture image, gg_rect area); /* from 0 to 255 */
int largest_difference(picture a, picture b);  /* in any channel */
void assert_same_picture(picture a, picture b);

/* Decodes from *at to the end of the base64, and adds it to `file`. */
void take_base64(const char **at, bytes *file);

/* Through libpng. */
picture decode_png(bytes file);
picture picture_of(const char *line, const char *input);

/* Through gg_job_draw, which has no palette and no compression. Frees the job. */
picture drawing_of(gg_job *job);

/* ---- strict_png.c: a decoder of our own, which lets no wrong checksum or stray byte pass ---- */

uint32_t big_endian(const char *data);

/* The data of the nth chunk of a type; NULL data if there is none. */
bytes find_chunk(bytes file, const char *type, int nth);

typedef struct animation {
    picture still;
    int count;
    picture frames[250]; /* composited */
    gg_rect areas[250];
    int milliseconds[250];
} animation;

animation *decode_strictly(bytes file);

#endif
