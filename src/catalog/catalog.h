/* The option table, which is the groups of the commands, the views, the figure and the job. */
#ifndef GG_CATALOG_CATALOG_H
#define GG_CATALOG_CATALOG_H

#include "command/command.h"
#include "option/statement.h"

typedef enum gg_colour_mode { GG_COLOUR_AUTO, GG_COLOUR_ALWAYS, GG_COLOUR_NEVER } gg_colour_mode;

typedef enum gg_charset {
    GG_CHARSET_ASCII,
    GG_CHARSET_UNICODE,
    GG_CHARSET_SEXTANT,
    GG_CHARSET_BRAILLE
} gg_charset;

/* The value of --seed. */
typedef struct gg_seeds {
    const char *text;    /* for gg_seed_at */
    const char *numbers; /* the same list, with each name as its number */
    int64_t first;       /* GG_UNSET if no seed was given */
    int64_t count;       /* at least 1 */
    bool is_list;        /* it has a range or a comma, even if that makes only one seed */
    bool has_names;
} gg_seeds;

extern const gg_value_kind gg_seeds_value;

/* The values of gg_job_group. */
typedef struct gg_job_options {
    gg_seeds seeds;
    const char *output;
    int png, format, charset; /* each is GG_UNSET if it was not given */
    int show, columns, colour, crop[4], check, split, captions, play, is_square, threads, embed,
        timeout, watch;
    gg_source input;
    gg_source
        ignored; /* takes the options whose statements are looked up, or that the caller acts on */
} gg_job_options;

extern const gg_option_group gg_job_group;

/* The options whose statements the generic code looks for, or makes. */
typedef enum gg_known_option {
    GG_OPTION_ALSO,
    GG_OPTION_ANIMATE,
    GG_OPTION_CHARSET,
    GG_OPTION_CHECKER,
    GG_OPTION_COLOR,
    GG_OPTION_FORMAT,
    GG_OPTION_INPUT,
    GG_OPTION_KEY,
    GG_OPTION_LAYER,
    GG_OPTION_LAYOUT,
    GG_OPTION_NEXT,
    GG_OPTION_OUTPUT,
    GG_OPTION_OVERLAY,
    GG_OPTION_PAINT,
    GG_OPTION_PALETTE,
    GG_OPTION_PATH,
    GG_OPTION_PLAY,
    GG_OPTION_PNG,
    GG_OPTION_QUIET,
    GG_OPTION_RANDOM,
    GG_OPTION_SCATTER,
    GG_OPTION_SEED,
    GG_OPTION_SEPARATOR,
    GG_OPTION_SHOW,
    GG_OPTION_STYLE,
    GG_OPTION_TEXT,
    GG_OPTION_TITLE,
    GG_OPTION_TWEEN,
    GG_OPTION_VIEW,
    GG_KNOWN_OPTIONS
} gg_known_option;

/* Whether an option's choices depend on the command, and this command lacks `value`. */
bool gg_is_for_other_commands(const gg_option *option, const char *value,
                              const gg_command *command);

const gg_option *gg_known(gg_known_option id);

static inline const gg_statement *gg_given(const gg_statements *list, gg_known_option id)
{
    return gg_find_statement(list, gg_known(id));
}

/* `kind` is GG_IN_FIGURES or GG_IN_STYLES, or both. */
bool gg_is_allowed(const gg_option *option, unsigned kind);

/* The group that holds an option. */
const gg_option_group *gg_group_of(const gg_option *option);

/* Whether a command's result depends on a group. */
bool gg_solver_reads(const gg_command *command, const gg_option_group *group);

#endif
