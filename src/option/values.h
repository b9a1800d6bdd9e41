/* The kinds of value that many options take. */
#ifndef GG_OPTION_VALUES_H
#define GG_OPTION_VALUES_H

#include "option/option.h"

/* Two of these still add up within an int. Limits proper are checked later, with better advice. */
enum { GG_LARGEST_OPTION = 1000000000 };

enum { GG_LONGEST_LABEL = 1000 };

typedef struct gg_point_list {
    gg_point *points;
    size_t count, capacity;
} gg_point_list;

/* In pixels if `per_inch` is 0. */
typedef struct gg_length {
    double amount, per_inch;
} gg_length;

extern const gg_value_kind gg_switch_value, gg_choice_value, gg_integer_value, gg_real_value,
    gg_text_value, gg_label_value, gg_point_value, gg_point_list_value, gg_size_value,
    gg_length_value, gg_file_value;

/* `count` whole numbers from `least`, with a separator between, and nothing after. */
bool gg_read_integers(const char *text, const char *separator, int count, int least, int *values);

/* Whether words can be shown: they are short, and all printable. */
bool gg_is_label(const char *text);

#endif
