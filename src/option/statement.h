/* The options and the input as they were given, before it is known whether they fit together. */
#ifndef GG_OPTION_SETTINGS_H
#define GG_OPTION_SETTINGS_H

#include "option/values.h"

/* Who gave a setting, from the weakest to the strongest. */
typedef enum gg_origin { GG_FROM_STYLE, GG_FROM_FIGURE, GG_FROM_USER } gg_origin;

/* One use of an option. */
typedef struct gg_setting {
    const gg_option_group *group;
    const gg_option *option;
    const char *value; /* "" for a switch that is on, and NULL for --no-NAME */
    gg_source file; /* if it has a name, this file is the value, or the one that the value names */
    gg_origin origin;
    const char *document; /* the file that gave it, or NULL */
    int line;
    bool is_inherited;   /* it was given for an earlier panel */
    bool is_for_all;     /* it was typed after `draw`, and need apply to only one of the panels */
    bool is_passed_over; /* the plan found that it cannot apply, and ignores it */
    bool is_overruled;   /* it was passed over because it cannot go with another setting */
} gg_setting;

/* Ready when zeroed. Values and files belong to its pool, or to that of the settings that they
 * were copied from. */
typedef struct gg_settings {
    gg_pool pool;
    gg_source input;
    bool is_input_inherited;
    gg_setting *items;
    size_t count, capacity;
} gg_settings;

#define GG_EACH_SETTING(setting, settings)                                                         \
    for (gg_setting * (setting) = (settings)->items,                                               \
                      *end = (settings)->count ? (setting) + (settings)->count : (setting);        \
         (setting) != end; (setting)++)

static inline bool gg_is_on(const gg_setting *setting)
{
    return setting->value && !setting->is_passed_over;
}

/* `kind` is GG_IN_FIGURES or GG_IN_STYLES. */
static inline bool gg_is_allowed(const gg_setting *setting, unsigned kind)
{
    return (setting->option->flags | setting->group->allowed) & kind;
}

/* Appends a setting, and drops the earlier ones that it replaces. */
gg_status gg_settings_add(gg_settings *settings, gg_setting setting);

/* Starts empty settings with what a panel inherits from the panel before it. */
gg_status gg_settings_inherit(gg_settings *settings, const gg_settings *previous);

void gg_settings_set_input(gg_settings *settings, gg_source input);

/* The last setting of the option with this name, or NULL if the option is not on. */
const gg_setting *gg_given(const gg_settings *settings, const char *name);

/* A copy of a value with another name for the file that it names. NULL if memory runs out. */
const char *gg_rename_file(const gg_option *option, const char *value, const char *name,
                           gg_pool *pool);

/* Parses a setting into its group's struct in `values`. GG_BAD_USAGE if it is not valid. */
gg_status gg_parse_setting(const gg_setting *setting, gg_pool *pool, gg_values *values);

#endif
