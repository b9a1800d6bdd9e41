/* What an option is. Whoever acts on some options keeps their rows in a group, and parsing,
 * checking, help, completions, the manual's lists and what a PNG records all derive from those. */
#ifndef GG_OPTION_OPTION_H
#define GG_OPTION_OPTION_H

#include "base/geometry.h"
#include "base/pool.h"

#include <gridglow/catalog.h>

/* Parses all of `text` into the option's field. GG_BAD_USAGE if it is not valid. */
typedef gg_status gg_parse_fn(const gg_option *option, const char *text, void *field,
                              gg_pool *pool);

/* Most parsers need neither the option nor the pool. */
#define GG_PARSER(name)                                                                            \
    static gg_status name(GG_UNUSED const gg_option *option, GG_UNUSED const char *text,           \
                          GG_UNUSED void *field, GG_UNUSED gg_pool *pool)

typedef struct gg_value_kind {
    gg_parse_fn *parse;
    const char *expected; /* completes "it must be ..."; NULL for a number's range or the choices */
    const char *(*fault_in)(const char *text); /* may do so more exactly, or return NULL */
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

/* What an option needs in order to apply. */
typedef enum gg_need {
    GG_NEEDS_NOTHING,
    GG_NEEDS_PICTURE,
    GG_NEEDS_CAPTIONS, /* a picture, or text that has panels */
    GG_NEEDS_PANELS,
    GG_NEEDS_VIEW, /* a picture, or text, which has views and colours too */
    GG_NEEDS_PRINT,
    GG_NEEDS_TERMINAL,
    GG_NEEDS_ANIMATION, /* a format that can hold one */
    GG_NEEDS_TEXT,
    GG_NEEDS_CHARACTERS, /* text, or half blocks */
    GG_NEEDS_PLAIN_TEXT,
    GG_NEEDS_GRID, /* that is read from a file */
} gg_need;

enum {
    GG_REPEATS = 1 << 0,
    GG_READS_FILE = 1 << 1,
    GG_UNRECORDED = 1 << 2,     /* it has no say in the pixels, so a PNG does not record it */
    GG_RECORDED_OFF = 1 << 3,   /* a switch that is not always off by default */
    GG_OF_SOME_VIEWS = 1 << 4,  /* it applies only with a view that names it */
    GG_REPLACES_INPUT = 1 << 5, /* with it, the command needs none */
    GG_OF_FIGURE = 1 << 6,      /* it holds for every panel, wherever it stands */
    GG_UNINHERITED = 1 << 7,    /* --next leaves it behind */
    GG_RESTARTS = 1 << 8,       /* it repeats, but in a new panel replaces what was inherited */
};

struct gg_option {
    const char *name, *value;
    const gg_value_kind *kind;
    size_t field; /* its offset in the group's values */
    gg_topic topic;
    const char *summary;
    const char *details; /* sentences that the manual adds to the summary; may be NULL */
    unsigned flags;
    gg_need need;
    char letter;
    unsigned wants; /* of the command, once it is given */
    double least, most;
    const char *const *names;             /* its choices, then NULL; or */
    const char *(*name_at)(size_t index); /* another table's */
    const char *requires;                 /* another option */
    const char *excludes;                 /* options that cannot go with it, with spaces between */
    const char *replaces; /* options of its group that it undoes, with spaces between */
};

#define GG_NAMES(...) .names = ((const char *const[]){__VA_ARGS__, NULL})

/* Options, and the struct that they fill. In it, switches and choices are ints. */
typedef struct gg_option_group {
    const gg_option *options;
    size_t count;
    const void *defaults;
    size_t size;
} gg_option_group;

#define GG_OPTION_GROUP(options, defaults)                                                         \
    {                                                                                              \
        options, GG_COUNT(options), &(defaults), sizeof(defaults)                                  \
    }

/* Any of an option's choices, whatever the command. */
const char *gg_choice_at(const gg_option *option, size_t index);

/* In a list of words with spaces between, which may be NULL: the index of one from 0, or -1. */
int gg_index_in_list(const char *list, const char *word);

static inline gg_status gg_valid_if(bool condition)
{
    return condition ? GG_OK : GG_BAD_USAGE;
}

#endif
