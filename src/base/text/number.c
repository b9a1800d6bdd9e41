#include "base/text/number.h"

#include <float.h>
#include <locale.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int64_t gg_append_digit(int64_t value, uint32_t code)
{
    value = value * 10 + (code - '0');
    return value < GG_HUGE_NUMBER ? value : GG_HUGE_NUMBER;
}

bool gg_take_integer(const char **text, int64_t *value)
{
    int sign = **text == '-' ? -1 : 1;
    if (**text == '-' || **text == '+')
        ++*text;
    const char *start = *text;
    for (*value = 0; gg_is_digit((unsigned char)**text); ++*text)
        *value = gg_append_digit(*value, (unsigned char)**text);
    *value *= sign;
    return *text > start;
}

/* Switches only this thread to the C locale, so that the program's other threads keep their decimal
 * mark. Returns the previous locale. */
static locale_t enter_c_locale(void)
{
    return uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

static void leave_c_locale(locale_t before)
{
    locale_t c_locale = uselocale(before);
    if (c_locale != before)
        freelocale(c_locale);
}

bool gg_take_real(const char **text, double *value)
{
    const char *start = *text;
    char *end = NULL;
    locale_t before = enter_c_locale();
    *value = strtod(start, &end);
    leave_c_locale(before);
    *text = end;
    /* Reject what strtod accepts beyond plain decimals: leading spaces, "nan", and hexadecimal. It
     * would read the size "0x5" as the number 5. */
    return end > start && end <= start + strspn(start, "0123456789+-.eE") && isfinite(*value);
}

gg_numeral gg_format_real(double value, int digits)
{
    gg_numeral numeral;
    locale_t before = enter_c_locale();
    int tried = digits == GG_EXACT_DIGITS ? DBL_DIG : digits;
    do
        (void)snprintf(numeral.text, sizeof numeral.text, "%.*g", tried, value);
    while (digits == GG_EXACT_DIGITS && tried++ < DBL_DECIMAL_DIG &&
           strtod(numeral.text, NULL) != value);
    leave_c_locale(before);
    return numeral;
}

gg_numeral gg_format_fixed(double value, int decimals)
{
    gg_numeral numeral;
    locale_t before = enter_c_locale();
    (void)snprintf(numeral.text, sizeof numeral.text, "%.*f", decimals, value + 0.0);
    leave_c_locale(before);
    return numeral;
}

gg_numeral gg_with_unit(gg_numeral numeral, const char *unit)
{
    size_t length = strlen(numeral.text);
    (void)snprintf(numeral.text + length, sizeof numeral.text - length, "%s", unit ? unit : "");
    return numeral;
}
