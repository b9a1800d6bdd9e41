/* Everything that the options set, before it is known whether they fit together. */
#ifndef GG_JOB_SETTINGS_H
#define GG_JOB_SETTINGS_H

#include "command/command.h"
#include "view/views.h"

#include <gridglow/catalog.h>

typedef enum gg_colour_mode { GG_COLOUR_AUTO, GG_COLOUR_ALWAYS, GG_COLOUR_NEVER } gg_colour_mode;

/* In pixels if `per_inch` is 0. */
typedef struct gg_length {
    double amount, per_inch;
} gg_length;

/* One option as it was given. A switch that is on has the value "". */
typedef struct gg_setting {
    const gg_option *option;
    const char *value; /* NULL for a switch that is off */
} gg_setting;

/* Switches and choices are ints; GG_UNSET where no option spoke and 0 will not do. */
typedef struct gg_settings {
    gg_pool pool;
    gg_puzzle puzzle;
    gg_request request;
    gg_style style;
    int crop[4], cell_size, fit;
    int64_t seed, level;
    int wants_all;
    int view, format, colour;
    const char *output;
    int png, show, check, quiet, animate;
    int columns, dpi;
    double duration;
    gg_length size[2], margin;
    int ignored; /* for the options that are the calling program's business */

    gg_setting *given;
    size_t given_count, given_capacity;
} gg_settings;

void gg_settings_begin(gg_settings *settings, gg_puzzle puzzle);

/* As gg_job_set. */
gg_status gg_settings_set(gg_settings *settings, const char *name, const char *value,
                          gg_report *report);

/* Takes an option's file, or the input if `option` is NULL. Its name and bytes are the pool's. */
gg_status gg_settings_set_source(gg_settings *settings, const gg_option *option, gg_source source);

/* The last value given for an option, or NULL. */
const char *gg_given(const gg_settings *settings, const char *name);

/* The option for this command, or a usage error that helps. */
gg_status gg_settings_find(const gg_settings *settings, const char *name, const gg_option **option,
                           gg_report *report);

#endif
