#include "command/map/names.h"

#include "base/report.h"
#include "base/text/number.h"
#include "base/text/unicode.h"
#include "option/values.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_NAME = 24, /* in columns */
    LONG_DECIMALS = 7, /* a fraction with this many was printed by a program, and not chosen */
    LEAST_DIGITS = 3,
    MOST_DIGITS = 17
};

/* Rounding may move a number by this share of the distance to the next one. Names then stay apart,
 * and evenly spaced ones still make a numeric axis. */
static const double tolerance = 0.02;

/* A number that stands alone in a name, as both do in "(0.25, 0.5]". */
typedef struct number {
    double value;
    size_t length; /* 0 if there is no number */
    char mark;     /* before its decimals */
    bool is_long;
} number;

static number number_at(const char *name, const char *at)
{
    static const char digits[] = "0123456789";
    if (at > name && !strchr(" ([=", at[-1]))
        return (number){0};
    const char *mark = at + (*at == '-');
    mark += strspn(mark, digits);
    size_t decimals = *mark == '.' || *mark == ',' ? strspn(mark + 1, digits) : 0;
    char plain[sizeof(gg_numeral)] = "";
    gg_append(plain, sizeof plain, "%.*s", (int)sizeof plain - 1, at);
    if (decimals > 0 && (size_t)(mark - at) < strlen(plain))
        plain[mark - at] = '.';
    number found = {.mark = *mark, .is_long = decimals >= LONG_DECIMALS};
    const char *end = plain;
    if (!gg_take_real(&end, &found.value) || !strchr(" ,)]%", at[end - plain]))
        return (number){0};
    found.length = (size_t)(end - plain);
    return found;
}

/* A number keeps all of its whole part. */
static gg_numeral rounded(double value, int digits)
{
    int whole = fabs(value) < 1e15 ? (int)strlen(gg_format_fixed(fabs(value), 0).text) : 0;
    return gg_format_real(value, gg_max(digits, whole));
}

static int compare_numbers(const void *first, const void *second)
{
    double a = ((const number *)first)->value;
    double b = ((const number *)second)->value;
    return (a > b) - (a < b);
}

/* Raises `digits` until they keep a number clear of its neighbour. */
static int digits_beside(number given, double neighbour, int digits)
{
    double gap = fabs(given.value - neighbour);
    bool is_same = gap <= fabs(neighbour) * 1e-15; /* as 0.1 + 0.2 and 0.3 are */
    for (; given.is_long && !is_same && digits < MOST_DIGITS; digits++) {
        gg_numeral numeral = rounded(given.value, digits);
        double shown = 0;
        gg_take_real(&(const char *){numeral.text}, &shown);
        if (fabs(shown - given.value) <= gap * tolerance)
            break;
    }
    return digits;
}

/* The significant digits to which all the long fractions of an axis are rounded. */
static gg_status choose_digits(const char *const *names, int count, gg_pool *pool, int *digits)
{
    number *numbers = NULL;
    size_t total = 0;
    size_t capacity = 0;
    for (int i = 0; i < count; i++) {
        for (const char *at = names[i]; *at; at++) {
            number found = number_at(names[i], at);
            if (found.length > 0)
                GG_TRY(GG_APPEND(pool, numbers, total, capacity, found));
        }
    }
    *digits = LEAST_DIGITS;
    if (total > 1)
        qsort(numbers, total, sizeof *numbers, compare_numbers);
    for (size_t i = 1; i < total; i++) {
        *digits = digits_beside(numbers[i], numbers[i - 1].value, *digits);
        *digits = digits_beside(numbers[i - 1], numbers[i].value, *digits);
    }
    gg_pool_release(pool, numbers);
    return GG_OK;
}

static void round_name(const char *name, int digits, char shown[GG_LONGEST_LABEL])
{
    size_t length = 0;
    for (const char *at = name; *at && length + sizeof(gg_numeral) < GG_LONGEST_LABEL;) {
        number found = number_at(name, at);
        if (!found.is_long) {
            shown[length++] = *at++;
            continue;
        }
        gg_numeral numeral = rounded(found.value, digits);
        for (const char *next = numeral.text; *next; next++)
            shown[length++] = (char)(*next == '.' ? found.mark : *next);
        at += found.length;
    }
    shown[length] = '\0';
}

static void cut_name(const char *rest, char shown[GG_LONGEST_LABEL])
{
    shown[0] = '\0';
    for (int columns = 0;
         *rest && strlen(shown) + GG_LONGEST_EMOJI + sizeof "..." < GG_LONGEST_LABEL;) {
        const char *start = rest;
        gg_rune rune = gg_next_rune(&rest);
        if ((columns += rune.width) > LONGEST_NAME) {
            rest = start;
            break;
        }
        gg_append(shown, GG_LONGEST_LABEL, "%.*s", rune.size,
                  strchr("\t\n\r", *start) ? " " : start);
    }
    gg_append(shown, GG_LONGEST_LABEL, "%s", *rest ? "..." : "");
}

gg_status gg_shorten_names(const char *const *names, int count, gg_pool *pool,
                           const char *const **shown)
{
    *shown = NULL;
    if (!names)
        return GG_OK;
    int digits = 0;
    GG_TRY(choose_digits(names, count, pool, &digits));
    const char **copies = NULL;
    GG_TRY(GG_ALLOCATE(pool, copies, count));
    for (int i = 0; i < count; i++) {
        char whole[GG_LONGEST_LABEL];
        char name[GG_LONGEST_LABEL];
        /* A name that fills the buffer is cut long before its end, so it is not worth rounding. */
        bool is_rounded = strlen(names[i]) < sizeof whole / 2;
        if (is_rounded)
            round_name(names[i], digits, whole);
        cut_name(is_rounded ? whole : names[i], name);
        copies[i] = strcmp(name, names[i]) == 0 ? names[i] : gg_pool_string(pool, name);
        if (!copies[i])
            return GG_NO_MEMORY;
    }
    *shown = copies;
    return GG_OK;
}
