/* The options that were given, and the input, before it is known whether they fit together. */
#ifndef GG_OPTION_SETTINGS_H
#define GG_OPTION_SETTINGS_H

#include "base/source.h"
#include "option/values.h"

/* One option as it was given. */
typedef struct gg_setting {
    const gg_option_group *group;
    const gg_option *option;
    const char *value; /* "" for a switch that is on, and NULL for one that is off */
    gg_source file;    /* which stands for the value, if it has a name */
    bool is_inherited; /* from the last panel, so it may have no bearing on this one */
} gg_setting;

typedef struct gg_group_values {
    const gg_option_group *group;
    gg_pool pool;
    void *values;
} gg_group_values;

/* Ready when zeroed. Every value, name and file in it belongs to its pool. */
typedef struct gg_settings {
    gg_pool pool;
    gg_source input;
    bool is_input_inherited;
    gg_setting *given;
    size_t given_count, given_capacity;
    gg_group_values *groups;
    size_t group_count, group_capacity;
} gg_settings;

/* Adds a setting in place of those that it undoes. GG_BAD_USAGE if its value is not valid. */
gg_status gg_settings_add(gg_settings *settings, gg_setting setting);

/* Starts empty settings as a copy of others. Their input and files are shared, and must last. */
gg_status gg_settings_inherit(gg_settings *settings, const gg_settings *last);

/* Returns an option to its default. */
gg_status gg_settings_remove(gg_settings *settings, const gg_option_group *group,
                             const gg_option *option);

void gg_settings_set_input(gg_settings *settings, gg_source input);
void gg_settings_free(gg_settings *settings);

/* A group's struct, as the options left it. It lasts until the settings change. */
const void *gg_values(const gg_settings *settings, const gg_option_group *group);

/* The last value given for an option, or NULL; and its file, which has no name if there is none. */
const char *gg_given(const gg_settings *settings, const char *name);
gg_source gg_given_file(const gg_settings *settings, const char *name);

/* Whether it was given for this panel itself, and not inherited. */
bool gg_given_here(const gg_settings *settings, const char *name);

#endif
