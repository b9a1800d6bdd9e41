#include "base/number.h"

#include <stdio.h>
#include <string.h>

int64_t gg_append_digit(int64_t value, uint32_t code)
{
    value = value * 10 + (code - '0');
    return value < GG_HUGE_NUMBER ? value : GG_HUGE_NUMBER;
}

static int take_sign(const char **text)
{
    if (gg_take_word(text, "-"))
        return -1;
    gg_take_word(text, "+");
    return 1;
}

bool gg_take_integer(const char **text, int64_t *value)
{
    int sign = take_sign(text);
    const char *start = *text;
    for (*value = 0; gg_is_digit((unsigned char)**text); ++*text)
        *value = gg_append_digit(*value, (unsigned char)**text);
    *value *= sign;
    return *text > start;
}

/* Adds digits to the end of *value, and returns how many. */
static int take_digits(const char **text, double *value)
{
    int count = 0;
    for (; gg_is_digit((unsigned char)**text) && count < 100; ++*text, count++)
        *value = *value * 10 + (**text - '0');
    return count;
}

bool gg_take_real(const char **text, double *value)
{
    int sign = take_sign(text);
    double digits = 0;
    int whole = take_digits(text, &digits);
    int decimals = gg_take_word(text, ".") ? take_digits(text, &digits) : 0;
    int64_t exponent = 0;
    if (gg_take_word(text, "e") && !gg_take_integer(text, &exponent))
        return false;
    if (whole + decimals == 0 || exponent < -100 || exponent > 100)
        return false;
    exponent -= decimals;
    double power = 1;
    for (int64_t i = 0; i < exponent || i < -exponent; i++)
        power *= 10;
    *value = sign * (exponent < 0 ? digits / power : digits * power);
    return true;
}

static int lower_case(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool gg_take_word(const char **text, const char *word)
{
    size_t length = 0;
    for (; word[length]; length++)
        if (lower_case((*text)[length]) != lower_case(word[length]))
            return false;
    *text += length;
    return true;
}

gg_numeral gg_format_real(double value, int digits)
{
    char local[sizeof(gg_numeral)];
    (void)snprintf(local, sizeof local, "%.*g", digits, value);
    /* Whatever the locale uses as its decimal mark becomes one full stop. */
    gg_numeral numeral = {{0}};
    size_t length = 0;
    for (const char *at = local; *at; at++) {
        if (strchr("0123456789+-e", *at))
            numeral.text[length++] = *at;
        else if (length == 0 || numeral.text[length - 1] != '.')
            numeral.text[length++] = '.';
    }
    return numeral;
}
