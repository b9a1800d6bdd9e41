#include "base/maths.h"

#include <math.h>

static const double ln2 = 0.6931471805599453;

double gg_exp2(double exponent)
{
    exponent = gg_clamp(exponent, -1100, 1100);
    double whole = floor(exponent + 0.5);
    double x = (exponent - whole) * ln2;
    double sum = 1;
    for (int term = 13; term > 0; term--)
        sum = 1 + sum * x / term;
    return ldexp(sum, (int)whole);
}

/* Uses the power series of ln((1 + z) / (1 - z)). */
double gg_log2(double value)
{
    int exponent = 0;
    double mantissa = frexp(value, &exponent);
    if (mantissa < 0.7071) {
        mantissa *= 2;
        exponent--;
    }
    double z = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int odd = 19; odd > 0; odd -= 2)
        sum = sum * z * z + 1.0 / odd;
    return exponent + 2 * z * sum / ln2;
}

double gg_pow(double base, double exponent)
{
    return base > 0 ? gg_exp2(exponent * gg_log2(base)) : 0;
}

gg_vector gg_unit_vector(double turns)
{
    double angle = (turns - floor(turns + 0.5)) * GG_TAU;
    gg_vector sum = {1, 0};
    for (int term = 28; term > 0; term--) /* the series of e to the power of i times the angle */
        sum = (gg_vector){1 - sum.y * angle / term, sum.x * angle / term};
    return sum;
}

/* A polynomial gives the angle within an eighth of a turn, and symmetry gives the rest. */
double gg_rough_turns_of(gg_vector vector)
{
    double across = fabs(vector.x);
    double down = fabs(vector.y);
    double ratio = across > down ? down / across : across / (down + 1e-300);
    double square = ratio * ratio;
    double turns = ratio * (0.15903 + square * (-0.05112 + square * (0.02328 - square * 0.00619)));
    turns = across > down ? turns : 0.25 - turns;
    turns = vector.x < 0 ? 0.5 - turns : turns;
    return vector.y < 0 ? -turns : turns;
}

/* Each step turns by the sine of what is left, which cubes the error. */
double gg_turns_of(gg_vector vector)
{
    gg_vector wanted = gg_normalised(vector);
    double turns = gg_rough_turns_of(vector);
    for (int step = 0; step < 2; step++)
        turns += gg_cross(gg_unit_vector(turns), wanted) / GG_TAU;
    return turns;
}

double gg_round_step(double least)
{
    double power = 1;
    while (power > least)
        power /= 10;
    while (power * 10 < least)
        power *= 10;
    static const double factors[] = {1, 2, 5};
    for (size_t i = 0; i < sizeof factors / sizeof *factors; i++)
        if (power * factors[i] >= least)
            return power * factors[i];
    return power * 10;
}
