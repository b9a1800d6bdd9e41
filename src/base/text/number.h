/* Numbers as text, the same in every locale. */
#ifndef GG_BASE_TEXT_NUMBER_H
#define GG_BASE_TEXT_NUMBER_H

#include "base/text/words.h"

/* Any larger integer is read as this value. It is past every limit, so range checks reject it. */
#define GG_HUGE_NUMBER ((int64_t)1 << 59)

typedef struct gg_numeral {
    char text[40];
} gg_numeral;

static inline bool gg_is_digit(uint32_t code)
{
    return code >= '0' && code <= '9';
}

/* The number that is `value` followed by the digit `code`. */
int64_t gg_append_digit(int64_t value, uint32_t code);

/* Each parses a number, with an optional sign, at the start of *text, and moves *text past it. Each
 * returns false if there is no number. */
bool gg_take_integer(const char **text, int64_t *value);
bool gg_take_real(const char **text, double *value);

/* For `digits`: the fewest that read back as the same number. */
enum { GG_EXACT_DIGITS = -1 };

/* Formats a number with at most `digits` significant digits, in a form valid in JSON and SVG. */
gg_numeral gg_format_real(double value, int digits);

/* For an integer of up to 2^53. */
static inline gg_numeral gg_format_integer(int64_t value)
{
    return gg_format_real((double)value, 16);
}

/* Formats a number of less than 1e15 with exactly this many decimals, up to 15. */
gg_numeral gg_format_fixed(double value, int decimals);

/* `unit` may be NULL. */
gg_numeral gg_with_unit(gg_numeral numeral, const char *unit);

#endif
