/* What an option is. Each option is one row in a group, beside the code that acts on it. Parsing,
 * checking, help, completions, the manual's lists and what a picture records all read those rows.
 */
#ifndef GG_OPTION_OPTION_H
#define GG_OPTION_OPTION_H

#include "base/geometry.h"
#include "base/pool.h"
#include "base/report.h"
#include "base/source.h"
#include "base/text/buffer.h"

#include <gridglow/catalog.h>

typedef struct gg_statement gg_statement;

/* Parses all of `text`, the statement's value, into the option's field. GG_BAD_USAGE if it is not
 * valid, and GG_TOO_LARGE if a repeatable option already has its `most` values. A statement is
 * parsed more than once, so this must change nothing else. It lasts as long as the field, but not
 * as long as a result, which must copy its position. */
typedef gg_status gg_parse_fn(const gg_statement *statement, const char *text, void *field,
                              gg_pool *pool);

/* Most parsers need neither the statement nor the pool. */
#define GG_PARSER(name)                                                                            \
    static gg_status name(GG_UNUSED const gg_statement *statement, GG_UNUSED const char *text,     \
                          GG_UNUSED void *field, GG_UNUSED gg_pool *pool)

typedef struct gg_value_kind {
    gg_parse_fn *parse;
    const char *expected; /* completes "it must be ..."; NULL for a number's range or the choices */
    const char *(*diagnose)(const char *text); /* a more exact `expected` for this text, or NULL */
    /* For a value that may name a file among other things. It is as gg_option_file_in. */
    const char *(*find_file)(const char *text, size_t *length);
    /* For a value whose file cannot be stored as text: writes a value that needs no file. */
    gg_status (*absorb_file)(const gg_statement *statement, gg_buffer *text, gg_report *report);
    /* For a value with words that may be left out: writes it in full, as template.h describes. */
    gg_status (*make_template)(const gg_statement *statement, gg_buffer *text);
    /* For a value whose colour a --palette can outrank: the rest of it, or NULL if memory runs out.
     */
    const char *(*without_colour)(const char *text, gg_pool *pool);
} gg_value_kind;

/* Help lists options in this order. */
typedef enum gg_topic {
    GG_TOPIC_PUZZLE,
    GG_TOPIC_INPUT,
    GG_TOPIC_OUTPUT,
    GG_TOPIC_PICTURE,
    GG_TOPIC_COLOURS,
    GG_TOPIC_ANNOTATIONS,
    GG_TOPIC_POINTING,
    GG_TOPIC_PANELS,
    GG_TOPIC_MOTION,
    GG_TOPIC_PROGRAM,
    GG_TOPICS
} gg_topic;

enum {
    GG_REPEATS = 1 << 0,      /* each use adds to the earlier ones */
    GG_READS_FILE = 1 << 1,   /* its value can be a file; its field then starts with a gg_source */
    GG_UNRECORDED = 1 << 2,   /* it has no say in the pixels, so a picture does not record it */
    GG_RECORDED_OFF = 1 << 3, /* a switch that can be on by default, so --no-NAME is recorded */
    GG_REPLACES_INPUT = 1 << 4, /* with it, the command needs no input */
    GG_OF_FIGURE = 1 << 5,      /* it holds for every panel, wherever it stands */
    GG_UNINHERITED = 1 << 6,    /* the panel after a --next does not inherit it */
    GG_RESTARTS = 1 << 7,       /* it repeats, but in a new panel replaces what was inherited */
    GG_ADDS_PANEL = 1 << 8,     /* `draw` does not take it, since a figure has its own panels */
    GG_HAS_ESCAPES = 1 << 9,    /* in its value, a backslash and an n stand for a line break */
    GG_IS_INPUT = 1 << 10,      /* its file is the panel's input */
    GG_IS_SPENT = 1 << 11, /* a saved figure holds its effect, and not the option as it was given */
    /* Which files may hold it. A group's `allowed` gives these to all its rows. */
    GG_IN_FIGURES = 1 << 12,
    GG_IN_STYLES = 1 << 13,
    GG_IN_FILES = GG_IN_FIGURES | GG_IN_STYLES
};

struct gg_option {
    const char *name;
    const char *value; /* what help calls the value, such as "X,Y"; NULL for a switch */
    const gg_value_kind *kind;
    size_t field; /* its offset in the group's struct */
    gg_topic topic;
    const char *summary;
    const char *details; /* sentences that the manual adds to the summary; may be NULL */
    unsigned flags;
    uint16_t wants; /* GG_WANTS flags: extra work that it asks of the solver */
    char letter;
    /* When it applies, such as "picture --size". plan/applicability.c defines the terms. */
    const char *needs;
    const char *commands; /* the only commands that have it; NULL for all that have its group */
    const char *replaces; /* the options that it undoes */
    double least, most;
    const char *const *names;             /* its choices, then NULL; or else */
    const char *(*name_at)(size_t index); /* a function that lists them */
    const char *const *name_commands;     /* for each of `names`, as `commands`; or NULL */
};

#define GG_NAMES(...) .names = ((const char *const[]){__VA_ARGS__, NULL})

/* Options that a command or a view takes together, and the struct that they fill. Groups that have
 * the same `defaults` fill the same struct. In the struct, switches and choices are ints. */
typedef struct gg_option_group {
    const gg_option *options;
    size_t count;
    const void *defaults;
    size_t size;
    unsigned allowed;
} gg_option_group;

/* A group whose options say only what is drawn, so that a file from a stranger may hold them. */
#define GG_OPTION_GROUP(options, defaults)                                                         \
    {                                                                                              \
        options, GG_COUNT(options), &(defaults), sizeof(defaults), GG_IN_FILES                     \
    }

/* Who made a statement, from the weakest to the strongest. */
typedef enum gg_origin { GG_FROM_STYLE, GG_FROM_FIGURE, GG_FROM_USER } gg_origin;

/* One use of an option, on the command line or in a figure or a style. */
struct gg_statement {
    const gg_option *option;
    const gg_option_group *group;
    const char *value; /* "" for a switch that is on, and NULL for --no-NAME */
    gg_source file; /* if it has a name, this file is the value, or the one that the value names */
    gg_origin origin;
    gg_position position;

    /* These are set only in a plan's copy. */
    bool is_inherited;   /* it was made for an earlier panel */
    bool is_passed_over; /* it cannot apply, and is ignored */
    bool is_overruled;   /* it was passed over because it cannot go with another statement */
};

/* An option's choices for any command, from index 0; NULL past the last. */
const char *gg_choice_at(const gg_option *option, size_t index);

/* Whether a list of words with spaces between, which may be NULL, holds this word. */
bool gg_list_has(const char *list, const char *word);

static inline gg_status gg_valid_if(bool condition)
{
    return condition ? GG_OK : GG_BAD_USAGE;
}

#endif
