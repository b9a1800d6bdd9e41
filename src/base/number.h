/* Numbers as text, the same in every locale. */
#ifndef GG_BASE_NUMBER_H
#define GG_BASE_NUMBER_H

#include "base/common.h"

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

/* If *text starts with `word`, in upper or lower case, moves *text past it and returns true. */
bool gg_take_word(const char **text, const char *word);

/* For `digits`: the fewest that read back as the same number. */
enum { GG_EXACT_DIGITS = -1 };

/* Formats a number with at most `digits` significant digits, in a form valid in JSON and SVG. */
gg_numeral gg_format_real(double value, int digits);

/* Formats a number of less than 1e15 with exactly this many decimals, up to 15. */
gg_numeral gg_format_fixed(double value, int decimals);

/* `unit` may be NULL. */
gg_numeral gg_with_unit(gg_numeral numeral, const char *unit);

/* Takes an item of a list and the comma after it, and copies it without the spaces around it.
 * Returns false if it is empty or too long. */
bool gg_take_item(const char **text, char *item, size_t size);

#endif
