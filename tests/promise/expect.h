/* Checks for the client, which must need nothing but the public headers and the C library. */
#ifndef GRIDGLOW_PROMISE_EXPECT_H
#define GRIDGLOW_PROMISE_EXPECT_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(promise) expect(promise, #promise)

static inline void expect(bool is_kept, const char *promise)
{
    if (!is_kept) {
        (void)fprintf(stderr, "broken: %s\n", promise);
        exit(EXIT_FAILURE);
    }
}

static inline bool same(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

#define EXPECT_FROM_ZERO(...)                                                                      \
    do {                                                                                           \
        const int values[] = {__VA_ARGS__};                                                        \
        for (size_t i = 0; i < sizeof values / sizeof *values; i++)                                \
            expect(values[i] == (int)i, #__VA_ARGS__);                                             \
    } while (0)

#endif
