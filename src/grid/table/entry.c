#include "grid/table/entry.h"

#include "base/text/number.h"
#include "base/text/unicode.h"
#include "grid/table/table.h"

#include <math.h>
#include <string.h>

enum { LONGEST_NUMBER = 64, EXACT_DIGITS = 15 };

/* The fast path, for a number with few digits and no exponent. The digits and the power of ten are
 * both exact in a double, so one division gives the same result as strtod, much faster. */
static bool read_short_number(gg_slice field, double *value, const char **mark)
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
static gg_slice unwrapped(gg_slice field)
{
    bool is_wrapped =
        gg_slice_length(field) > 3 && field.end[-1] == ')' && memcmp(field.begin, "np.", 3) == 0;
    const char *open =
        is_wrapped ? memchr(field.begin, '(', (size_t)gg_slice_length(field) - 2) : NULL;
    return open ? (gg_slice){open + 1, field.end - 1} : field;
}

static bool read_special(const char *text, gg_entry *entry)
{
    static const char *const gaps[] = {".",  "-",   "nan",  "-nan", "none",    "null",   "na",
                                       "--", "n/a", "#n/a", "<na>", "missing", "nothing"};
    static const char *const infinities[] = {"inf", "infinity", "∞", "1e999"};
    const char *magnitude = text + (*text == '-' || *text == '+');
    if (gg_is_digit((unsigned char)*magnitude) && !gg_is_word(magnitude, "1e999"))
        return false;
    *entry = (gg_entry){GG_NO_VALUE, .kind = GG_ENTRY_GAP};
    for (size_t i = 0; i < GG_COUNT(gaps); i++)
        if (gg_is_word(text, gaps[i]))
            return true;
    entry->value = *text == '-' ? -INFINITY : INFINITY;
    for (size_t i = 0; i < GG_COUNT(infinities); i++)
        if (gg_is_word(magnitude, infinities[i]))
            return true;
    if (strcmp(text, "#") == 0)
        *entry = (gg_entry){NAN, .kind = GG_ENTRY_WALL};
    else if (gg_is_word(text, "true") || gg_is_word(text, "false"))
        *entry = (gg_entry){gg_is_word(text, "true"), .kind = GG_ENTRY_BOOLEAN};
    return entry->kind != GG_ENTRY_GAP;
}

/* Copies a number such as 1,234,567.5 without its separators of thousands. Returns false unless it
 * has some, each before exactly three digits. */
static bool ungroup(const char *text, char grouping, char *plain)
{
    const char *at = text + (*text == '-' || *text == '+');
    size_t digits = strspn(at, "0123456789");
    if (digits < 1 || digits > 3 || *at == '0' || at[digits] != grouping)
        return false;
    for (at += digits; *at == grouping; at += 4)
        if (strspn(at + 1, "0123456789") != 3)
            return false;
    for (; *text; text++)
        if (*text != grouping || text >= at)
            *plain++ = *text;
    *plain = '\0';
    return true;
}

/* `text` is a copy that starts at `field`. Its decimal mark may not be `grouping`. */
static bool read_plain(const char *text, const char *field, char grouping, gg_entry *entry)
{
    char copy[LONGEST_NUMBER];
    memcpy(copy, text, strlen(text) + 1);
    char *mark = strpbrk(copy, ".,");
    if (mark && *mark == grouping)
        return false;
    entry->mark = mark && field ? field + (mark - copy) : NULL;
    if (mark)
        *mark = '.';
    const char *rest = copy;
    return gg_take_real(&rest, &entry->value) && !*rest;
}

static bool read_number(const char *text, const char *field, char grouping, gg_entry *entry)
{
    if (read_plain(text, field, grouping, entry))
        return true;
    for (const char *tried = ",. '"; *tried; tried++) {
        char plain[LONGEST_NUMBER];
        bool is_mark = *tried == ',' || *tried == '.';
        if ((!grouping || !is_mark || *tried == grouping) && ungroup(text, *tried, plain) &&
            read_plain(plain, NULL, (char)(is_mark ? *tried : grouping), entry)) {
            entry->grouping = (char)(is_mark ? *tried : '\0');
            return true;
        }
    }
    return false;
}

/* Whether text that is no value was still meant as one: a price, a spreadsheet's #DIV/0! or ####,
 * or a mistyped number. A date such as 1.2.2020 is a name. */
static bool is_faulty(const char *text)
{
    const char *rest = text + (*text == '$');
    if (*text == '#')
        return strchr("!?#", text[strlen(text) - 1]);
    const char *point = strchr(text, '.');
    bool is_date = point && strrchr(text, '.') > point + 1 && !strchr(text, ',');
    return !is_date && !rest[strspn(rest, "0123456789.,")] && gg_is_digit((unsigned char)*rest);
}

gg_entry gg_read_entry(gg_slice field, char grouping)
{
    gg_entry entry = {.kind = GG_ENTRY_NUMBER};
    field = unwrapped(field);
    if (field.begin == field.end || *field.begin == ' ')
        return (gg_entry){GG_NO_VALUE, .kind = GG_ENTRY_EMPTY};
    if (read_short_number(field, &entry.value, &entry.mark) && !(grouping && entry.mark))
        return entry;
    /* A shortcut for a name such as x12. No value starts with a letter and ends in a digit. */
    if (gg_is_ascii_letter((unsigned char)*field.begin) &&
        gg_is_digit((unsigned char)field.end[-1]))
        return (gg_entry){.kind = GG_ENTRY_WORD};

    /* Accountants write -2 as (2). */
    bool is_loss =
        *field.begin == '(' && field.end[-1] == ')' && strchr("0123456789.$", field.begin[1]);
    field = (gg_slice){field.begin + is_loss, field.end - is_loss};
    char text[LONGEST_NUMBER] = "";
    size_t length = (size_t)gg_slice_length(field);
    if (length >= sizeof text)
        return (gg_entry){.kind = GG_ENTRY_WORD};
    memcpy(text, field.begin, length);
    if (!is_loss && read_special(text, &entry))
        return entry;
    bool is_percent = length > 1 && text[length - 1] == '%';
    if (is_percent)
        text[length - 1 - (text[length - 2] == ' ')] = '\0';
    entry = (gg_entry){.kind = is_percent ? GG_ENTRY_PERCENT : GG_ENTRY_NUMBER};
    if (!read_number(text, field.begin, grouping, &entry))
        return (gg_entry){.kind = is_faulty(text) ? GG_ENTRY_FAULTY : GG_ENTRY_WORD};
    entry.value = is_loss ? 0 - entry.value : entry.value;
    return entry;
}
