/* Powers made of + - × ÷ alone. The last bit of libm's differs between processors, and pictures
 * must not. Each is within about 1e-14 of the true value, relatively. */
#ifndef GG_BASE_MATHS_H
#define GG_BASE_MATHS_H

double gg_exp2(double exponent);

/* 0 for a base of 0 or less. */
double gg_pow(double base, double exponent);

/* The least of 1, 2, 5, 10, 20 and so on, or their tenths, that is at least `least`. */
double gg_round_step(double least);

#endif
