/* What a command is. Each has its own files here, with its options, its reading, its result and
 * its JSON, and one row in commands.c. */
#ifndef GG_COMMAND_COMMAND_H
#define GG_COMMAND_COMMAND_H

#include "command/json.h"
#include "option/settings.h"

/* What costs extra to work out, and so is left unless it is asked for. */
enum {
    GG_WANTS_FIELD = 1 << 0,
    GG_WANTS_OVERLAPS = 1 << 1,
    GG_WANTS_COMPANIONS = 1 << 2,
    GG_WANTS_NUMBERS =
        1 << 3, /* the input read as a table, by a command that has no numbers of its own */
    GG_WANTS_DEPICTION = 1 << 4, /* what a drawing's characters mean where they stand */
    GG_WANTS_COLOURS = 1 << 5,   /* that the input gives them */
    GG_WANTS_SHAPES = 1 << 6,    /* only how they looked on a terminal */
    /* These change what is read, so a result that has them will not do for one that does not. */
    GG_WANTS_ANOTHER_READING =
        GG_WANTS_NUMBERS | GG_WANTS_DEPICTION | GG_WANTS_COLOURS | GG_WANTS_SHAPES,
};

typedef struct gg_request {
    const gg_settings *settings;
    uint64_t seed;
    unsigned wants;
    int columns; /* of text that is a sampling; 0 for a picture */
    bool is_frame;
    double aspect;        /* the width of the canvas over its height, in cells */
    gg_point first_shown; /* the corner of any --crop */
} gg_request;

enum { GG_MAX_OWN_GROUPS = 3 };

typedef struct gg_game_rules gg_game_rules;

struct gg_command {
    const char *name, *summary, *examples;
    const char *operand; /* the option that its operand sets; NULL if that is a file */
    const gg_option_group *groups[GG_MAX_OWN_GROUPS];
    const char *views; /* their names with spaces between, from the default to the plainest */

    size_t result_size;
    gg_status (*solve)(const gg_request *request, gg_result *result, gg_report *report);

    /* The rest may be left out. */
    void (*release)(gg_result *result); /* frees what is not in the result's pool */
    gg_status (*write_json)(const gg_result *result, gg_json *json);
    /* Whether its options fit together, before any input is read. */
    gg_status (*check)(const gg_settings *settings, gg_report *report);
    /* Whether the operand asks for a picture, where no option names a format. */
    gg_status (*asks_for_picture)(const gg_settings *settings, bool *asks, gg_report *report);
    /* NULL if a grid is read. Otherwise, for an option about reading: "is for a ...". */
    const char *(*reads_no_grid)(const gg_settings *settings);
    const char *lacks; /* options that mean nothing to it, with spaces between */
    const gg_game_rules *game;
    bool frames_drift; /* no wall holds its grids in place, so they keep their indent */
    bool is_slow;      /* even a small result is worth a thread */
    bool reads_nothing;
    int usual_columns;         /* if its text is a sampling of it, whose width --columns sets */
    bool tosses_coins;         /* so JSON always gives the seed, and pictures take seed 0 */
    const char *largest_whole; /* if it can outgrow what may be printed: "level 9" */
};

#endif
