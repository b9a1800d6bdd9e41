/* Powers, logarithms and angles, computed with + - × ÷ alone. libm is avoided because the last bit
 * of its results differs between processors, and pictures must be the same everywhere. The relative
 * error of each function is about 1e-14 at most. */
#ifndef GG_BASE_MATHS_H
#define GG_BASE_MATHS_H

#include "base/geometry.h"

double gg_exp2(double exponent);

/* `value` must be above 0. */
double gg_log2(double value);

/* Returns 0 for a base of 0 or less. */
double gg_pow(double base, double exponent);

/* The cosine and sine of an angle, in whole turns. */
gg_vector gg_unit_vector(double turns);

/* The inverse: the angle of a vector in turns, from -0.5 to 0.5. */
double gg_turns_of(gg_vector vector);

/* The same to within a hundredth of a degree, in a small part of the time. */
double gg_rough_turns_of(gg_vector vector);

/* Clamps to the range 0 to `most`. Floats that are not negative are in the same order as their
 * bits. Compared as integers they take two vector instructions, where gcc would use nine. A NaN
 * gives either end. */
static inline float gg_clamp_to(float value, float most)
{
    union {
        float number;
        int32_t bits;
    } clamped = {value}, limit = {most};
    clamped.bits = gg_min(gg_max(clamped.bits, 0), limit.bits);
    return clamped.number;
}

static inline float gg_unit_clamp(float value)
{
    return gg_clamp_to(value, 1);
}

/* For inner loops. Unlike fmin and fmax, these take no care over NaN, so each is one instruction.
 */
static inline double gg_lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double gg_greater(double a, double b)
{
    return a > b ? a : b;
}

static inline float gg_lesserf(float a, float b)
{
    return a < b ? a : b;
}

static inline float gg_greaterf(float a, float b)
{
    return a > b ? a : b;
}

/* Smoothstep: 0 up to `low` and 1 from `high`, with a smooth rise between. */
static inline double gg_smoothstep(double value, double low, double high)
{
    double t = gg_clamp((value - low) / (high - low), 0, 1);
    return t * t * (3 - 2 * t);
}

/* The weights of three neighbouring samples in a quadratic B-spline. `offset` is the position
 * relative to the middle sample, from -0.5 to 0.5. */
static inline void gg_spline_weights(float offset, float weights[3])
{
    weights[0] = (0.5F - offset) * (0.5F - offset) / 2;
    weights[1] = 0.75F - offset * offset;
    weights[2] = (0.5F + offset) * (0.5F + offset) / 2;
}

/* Rounds `least` up to 1, 2 or 5 times a power of ten. For example, 0.03 becomes 0.05, and 12
 * becomes 20. */
double gg_round_step(double least);

/* The greatest common divisor of two numbers from 0 up. */
static inline int64_t gg_gcd(int64_t a, int64_t b)
{
    while (b > 0) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

#endif
