/* SplitMix64. Users are promised that a seed always gives the same result, so this sequence must
 * never change. */
#ifndef GG_BASE_RANDOM_H
#define GG_BASE_RANDOM_H

#include "base/common.h"

/* Any value is a valid seed. */
typedef struct gg_random {
    uint64_t state;
} gg_random;

static inline uint64_t gg_random_bits(gg_random *random)
{
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

/* An integer from 0 to limit - 1. The modulo bias is below 2^-32, and a limit of 2 has no bias. */
static inline int gg_random_below(gg_random *random, int limit)
{
    return (int)(gg_random_bits(random) % (uint64_t)limit);
}

/* From `low` up to `high`. */
static inline double gg_random_real(gg_random *random, double low, double high)
{
    return low + (high - low) * (double)(gg_random_bits(random) >> 11) / 0x1p53;
}

#endif
