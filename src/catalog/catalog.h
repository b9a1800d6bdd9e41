/* The option table, which is the groups of the commands, the views, the figure and the job. */
#ifndef GG_PLAN_CATALOG_H
#define GG_PLAN_CATALOG_H

#include "command/command.h"

typedef enum gg_colour_mode { GG_COLOUR_AUTO, GG_COLOUR_ALWAYS, GG_COLOUR_NEVER } gg_colour_mode;

typedef enum gg_charset {
    GG_CHARSET_ASCII,
    GG_CHARSET_UNICODE,
    GG_CHARSET_SEXTANT,
    GG_CHARSET_BRAILLE
} gg_charset;

/* The value of --seed. */
typedef struct gg_seeds {
    const char *text; /* for gg_seed_at */
    int64_t first;    /* GG_UNSET if no seed was given */
    int64_t count;    /* at least 1 */
    bool is_list;     /* it has a range or a comma, even if that makes only one seed */
} gg_seeds;

/* The values of gg_job_group. */
typedef struct gg_job_options {
    gg_seeds seeds;
    const char *output;
    int png, format, charset; /* each is GG_UNSET if it was not given */
    int show, columns, colour, crop[4], check, split, captions, play, is_square, threads, embed,
        timeout, watch;
    const char *unused_text;
    gg_source unused; /* takes the options that are looked up by name, or that the caller acts on */
} gg_job_options;

extern const gg_option_group gg_job_group;

/* The group that holds an option. */
const gg_option_group *gg_group_of(const gg_option *option);

/* Whether a command's result depends on a group. */
bool gg_solver_reads(const gg_command *command, const gg_option_group *group);

#endif
