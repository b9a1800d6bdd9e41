/* Small things that every layer uses. */
#ifndef GG_BASE_COMMON_H
#define GG_BASE_COMMON_H

#include <gridglow/base.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define GG_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define GG_BIT(index) (1U << (unsigned)(index))

/* The value of a field that no option has set, where 0 is a valid value. */
enum { GG_UNSET = -1 };

/* Returns early on failure. Memory belongs to pools, so there is rarely anything to undo. */
#define GG_TRY(call)                                                                               \
    do {                                                                                           \
        gg_status tried = (call);                                                                  \
        if (tried != GG_OK)                                                                        \
            return tried;                                                                          \
    } while (0)

#ifdef __GNUC__
#define GG_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#define GG_UNUSED __attribute__((unused))
#else
#define GG_PRINTF(format_at)
#define GG_UNUSED
#endif

/* Compiles a function twice, with AVX2 and without, and the dynamic loader picks the version that
 * the processor can run. Both versions do the same arithmetic and give the same results. The
 * function must be static, or gcc exports it from the library. */
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__) &&       \
    !defined(__SANITIZE_THREAD__)
#define GG_WIDE_VECTORS __attribute__((target_clones("avx2", "default")))
/* AVX-512 too, for a loop that is nothing but long runs of arithmetic. */
#define GG_WIDEST_VECTORS __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define GG_WIDE_VECTORS
#define GG_WIDEST_VECTORS
#endif

/* For a function that must be compiled anew in each caller: with that one's constants, and for its
 * processor. */
#define GG_INLINE inline __attribute__((always_inline))

/* The approximate brightness of a colour, from 0 to 255. */
static inline int gg_brightness(uint8_t red, uint8_t green, uint8_t blue)
{
    return (2 * red + 5 * green + blue) / 8;
}

static inline int gg_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int gg_max(int a, int b)
{
    return a > b ? a : b;
}

static inline double gg_clamp(double value, double low, double high)
{
    value = value > low ? value : low;
    return value < high ? value : high;
}

/* For work that goes on after a failure, and checks only at its end. The first failure is kept. */
static inline void gg_keep_failure(gg_status *kept, gg_status status)
{
    *kept = *kept == GG_OK ? status : *kept;
}

#endif
