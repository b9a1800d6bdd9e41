/* The option table: the groups of the commands, the views, the figure and the job itself. */
#ifndef GG_PLAN_CATALOG_H
#define GG_PLAN_CATALOG_H

#include "command/command.h"
#include "view/views.h"

typedef enum gg_colour_mode { GG_COLOUR_AUTO, GG_COLOUR_ALWAYS, GG_COLOUR_NEVER } gg_colour_mode;

typedef enum gg_charset { GG_CHARSET_ASCII, GG_CHARSET_UNICODE } gg_charset;

/* Both are GG_UNSET if none was given. */
typedef struct gg_seeds {
    int64_t first, last;
    bool is_range;
} gg_seeds;

/* The values of gg_job_options. */
typedef struct gg_job_settings {
    gg_seeds seeds;
    const char *output;
    int png; /* or GG_UNSET */
    int show, format, columns, colour, crop[4], check, quiet, split, play, charset, is_square,
        threads;
    int unread; /* for the options that are asked for by name, or are the calling program's business
                 */
} gg_job_settings;

extern const gg_option_group gg_job_options;

/* The group that holds an option. */
const gg_option_group *gg_group_of(const gg_option *option);

/* Whether a command's result depends on a group. */
bool gg_solver_reads(const gg_command *command, const gg_option_group *group);

/* The command's view of this name, or NULL. */
const gg_view *gg_view_named(const gg_command *command, const char *name);

/* The option for this command, or a usage error that helps. */
gg_status gg_find_option(const gg_command *command, const char *name, const gg_option **option,
                         gg_report *report);

/* As gg_job_set. Also gives the option that it set. */
gg_status gg_set_option(gg_settings *settings, const gg_command *command, const char *name,
                        const char *value, const gg_option **option, gg_report *report);

#endif
