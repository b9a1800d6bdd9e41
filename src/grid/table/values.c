/* What one field of a table holds. */
#include "grid/table/table.h"

#include "base/number.h"

#include <math.h>
#include <string.h>

enum { LONGEST_NUMBER = 64, EXACT_DIGITS = 15 };

/* The fast path, for a number with few digits and no exponent. The digits and the power of ten are
 * both exact in a double, so one division gives the same result as strtod, much faster. */
static bool read_short_number(gg_piece field, double *value, const char **mark)
{
    const char *at = field.begin + (*field.begin == '-');
    int64_t digits = 0;
    double divisor = 1;
    *mark = NULL;
    if (field.end - at > EXACT_DIGITS || at == field.end ||
        !gg_is_digit((unsigned char)field.end[-1]))
        return false;
    for (; at < field.end; at++) {
        if ((*at == '.' || *at == ',') && !*mark) {
            *mark = at;
            continue;
        }
        if (!gg_is_digit((unsigned char)*at))
            return false;
        digits = digits * 10 + (*at - '0');
        divisor *= *mark ? 10 : 1;
    }
    *value = (double)(*field.begin == '-' ? -digits : digits) / divisor;
    return true;
}

/* numpy prints the items of a list as np.float64(1.5). */
static gg_piece unwrapped(gg_piece field)
{
    bool is_wrapped =
        gg_piece_length(field) > 3 && field.end[-1] == ')' && memcmp(field.begin, "np.", 3) == 0;
    const char *open =
        is_wrapped ? memchr(field.begin, '(', (size_t)gg_piece_length(field) - 2) : NULL;
    return open ? (gg_piece){open + 1, field.end - 1} : field;
}

bool gg_read_value(gg_piece field, double *value, const char **mark)
{
    static const char *const missing_values[] = {
        "",         " ",         ".",    "-",    "nan", "-nan", "inf",  "+inf", "-inf",
        "infinity", "-infinity", "none", "null", "na",  "n/a",  "#n/a", "--"};
    char text[LONGEST_NUMBER] = "";
    field = unwrapped(field);
    if (field.begin < field.end && read_short_number(field, value, mark))
        return true;
    if (gg_piece_length(field) >= LONGEST_NUMBER)
        return false;
    memcpy(text, field.begin, (size_t)gg_piece_length(field));
    *mark = NULL;
    *value = strcmp(text, "#") == 0 ? NAN : -HUGE_VAL;
    for (size_t i = 0;
         i < GG_COUNT(missing_values) && !gg_is_digit((unsigned char)text[text[0] == '-']); i++) {
        const char *rest = text;
        if (isnan(*value) || (gg_take_word(&rest, missing_values[i]) && !*rest))
            return true;
    }
    if (strcmp(text, "True") == 0 || strcmp(text, "False") == 0) {
        *value = text[0] == 'T';
        return true;
    }
    char *own_mark = strpbrk(text, ".,");
    if (own_mark) {
        *own_mark = '.';
        *mark = field.begin + (own_mark - text);
    }
    const char *rest = text;
    return gg_take_real(&rest, value) && !*rest;
}

bool gg_is_words(gg_piece field)
{
    double value = 0;
    const char *mark = NULL;
    if (gg_read_value(field, &value, &mark))
        return false;
    /* Some fields that fail to parse are still meant as values, so they are not names. This test
     * finds prices ("$5"), bracketed amounts ("(5)"), percentages ("5%") and spreadsheet errors
     * ("#DIV/0!"). The loop below rejects mistyped numbers ("1.2.3"). */
    if (strchr("$(#", *field.begin)
            ? field.begin[1] != ' ' &&
                  (*field.begin == '#' || gg_is_digit((unsigned char)field.begin[1]))
            : field.end[-1] == '%' && gg_is_digit((unsigned char)*field.begin))
        return false;
    for (const char *at = field.begin; at < field.end; at++)
        if (!gg_is_digit((unsigned char)*at) && *at != '.' && *at != ',' && *at != ' ')
            return true;
    return false;
}
