/* What a command is. Each has its own files, with its options, its reading, its result and its
 * JSON, and one row in commands.c. */
#ifndef GG_COMMAND_COMMAND_H
#define GG_COMMAND_COMMAND_H

#include "command/json.h"
#include "option/values.h"

/* All that a solver is given. */
typedef struct gg_request {
    const gg_values *options;
    gg_source input;
    uint64_t seed;
    unsigned wants;
    int columns; /* the width to sample a smooth result at, for text; 0 for a picture */
    bool is_frame, is_game;
    double aspect;        /* the canvas's width over its height, in cells */
    gg_point first_shown; /* the corner of any --crop */
} gg_request;

/* What the plan must know about a result before it is solved. */
typedef struct gg_outlook {
    /* Whether the operand asks for a picture, as a negative level does. GG_UNSET if that depends
     * on an input that is yet to be read. */
    int wants_picture;
    /* NULL if a grid is read. Otherwise it ends the error for an option about reading, such as
     * "--tabs is for a room that is read". */
    const char *no_grid_advice;
    gg_look look;
} gg_outlook;

enum { GG_MAX_OWN_GROUPS = 6 };

typedef struct gg_game_rules gg_game_rules;

struct gg_command {
    const char *name, *summary, *examples;
    const char *operand; /* the option that its operand sets; NULL if the operand is a file */
    const gg_option_group *groups[GG_MAX_OWN_GROUPS];

    size_t result_size;
    gg_result_type result_type;
    gg_status (*solve)(const gg_request *request, gg_result *result, gg_report *report);

    /* The rest may be left out. */
    void (*release)(gg_result *result); /* frees what is not in the result's pool */
    gg_status (*write_json)(const gg_result *result, gg_json *json);
    /* Fills in an outlook that starts zeroed. The request has only its options and its input. */
    gg_status (*foresee)(const gg_request *request, gg_outlook *outlook, gg_report *report);
    const gg_game_rules *game;
    bool frames_drift; /* no wall holds its frames in place, so each keeps its indent */
    bool is_slow;      /* even a small result is worth a thread */
    bool reads_nothing;
    int usual_columns;         /* if its text is a sampling, the width when --columns gives none */
    bool tosses_coins;         /* so JSON always gives the seed, and pictures take seed 0 */
    const char *largest_whole; /* if it can outgrow the limit on cells: "level 9", for advice */
};

#endif
