/* The parsed values of options, and the kinds of value that many options take. */
#ifndef GG_OPTION_VALUES_H
#define GG_OPTION_VALUES_H

#include "option/option.h"

/* The largest number that an option takes: the sum of two still fits an int. The real limits are
 * checked later, where the message can say what would fit. */
enum { GG_LARGEST_OPTION = 1000000000 };

enum { GG_LONGEST_LABEL = 1000, GG_MAX_GROUPS = 64 };

/* The struct of each group that has had an option set. Ready when zeroed. */
typedef struct gg_values {
    const void *defaults[GG_MAX_GROUPS], *structs[GG_MAX_GROUPS];
    int count;
} gg_values;

/* A group's struct, which is its defaults if none of its options was set. */
const void *gg_values_of(const gg_values *values, const gg_option_group *group);

typedef struct gg_point_list {
    gg_point *points;
    size_t count, capacity;
} gg_point_list;

/* In pixels if `per_inch` is 0. */
typedef struct gg_length {
    double amount, per_inch;
} gg_length;

extern const gg_value_kind gg_switch_value, gg_choice_value, gg_integer_value, gg_real_value,
    gg_text_value, gg_label_value, gg_point_value, gg_size_value, gg_length_value, gg_file_value;

/* Reads all of `text` as `count` whole numbers, none below `least`, with a separator between. */
bool gg_read_integers(const char *text, const char *separator, int count, int least, int *values);

/* Whether text is UTF-8 with no control characters, other than any of `controls`. */
bool gg_is_printable_text(const char *text, const char *controls);

/* Whether text can be drawn as a label: it is short enough, and all printable. */
bool gg_is_label(const char *text);

/* Copies text, with a line break for each backslash and n, and one backslash for two. */
void gg_unescape_lines(const char *typed, char *plain);

#endif
