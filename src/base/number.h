/* Numbers as text, the same in every locale. */
#ifndef GG_BASE_NUMBER_H
#define GG_BASE_NUMBER_H

#include "base/common.h"

/* Larger whole numbers are read as this, which is past every limit. */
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

/* Each takes a number, with an optional sign, from the front of *text, or returns false. */
bool gg_take_integer(const char **text, int64_t *value);
bool gg_take_real(const char **text, double *value);

/* Takes `word` from the front of *text if it is there, in any case. */
bool gg_take_word(const char **text, const char *word);

/* With at most `digits` significant digits, valid in JSON and SVG. */
gg_numeral gg_format_real(double value, int digits);

#endif
