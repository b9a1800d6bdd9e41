/* Powers and angles made of + - × ÷ alone. The last bit of libm's differs between processors, and
 * pictures must not. Each is within about 1e-14 of the true value, relatively. */
#ifndef GG_BASE_MATHS_H
#define GG_BASE_MATHS_H

#include "base/geometry.h"

double gg_exp2(double exponent);

/* Of a number above 0. */
double gg_log2(double value);

/* 0 for a base of 0 or less. */
double gg_pow(double base, double exponent);

/* The cosine and sine of an angle, in whole turns. */
gg_vector gg_unit_vector(double turns);

/* Between 0 and 1, in a way that vectorises. */
static inline float gg_unit_clamp(float value)
{
    value = value > 0 ? value : 0;
    return value < 1 ? value : 1;
}

/* 0 up to `low` and 1 from `high`, with a smooth rise between. */
static inline double gg_ease(double value, double low, double high)
{
    double t = gg_clamp((value - low) / (high - low), 0, 1);
    return t * t * (3 - 2 * t);
}

/* A quadratic B-spline: the weights of three points, at an offset of up to a half from the second.
 */
static inline void gg_spline_weights(float offset, float weights[3])
{
    weights[0] = (0.5F - offset) * (0.5F - offset) / 2;
    weights[1] = 0.75F - offset * offset;
    weights[2] = (0.5F + offset) * (0.5F + offset) / 2;
}

/* The least of 1, 2, 5, 10, 20 and so on, or their tenths, that is at least `least`. */
double gg_round_step(double least);

#endif
