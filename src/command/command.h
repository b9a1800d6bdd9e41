/* The interface of a command. Each command has its own files, which hold its options, its input
 * reader, its result and its JSON. It also has one row in commands.c. */
#ifndef GG_COMMAND_COMMAND_H
#define GG_COMMAND_COMMAND_H

#include "base/text/buffer.h"
#include "command/json.h"
#include "option/values.h"

/* All that a solver is given. */
typedef struct gg_request {
    const gg_values *options;
    gg_source input;
    uint64_t seed;
    unsigned wants;
    gg_tiling tiling;
    int columns; /* characters across, when a smooth result is text; 0 for a picture */
    bool is_frame, is_game;
    bool is_tweened; /* it is a frame in which things move smoothly */
    bool saves_figure;
    bool has_view;  /* an option names one */
    bool is_split;  /* the input holds several grids */
    bool is_shown;  /* a terminal may be asked for a picture */
    bool is_coarse; /* the picture is made of characters, so a snowfall's flakes can be small */
    gg_point
        screen;    /* the cells of a screensaver in text, which a random room fills exactly; or 0 */
    double aspect; /* the canvas's width over its height, in cells */
    gg_point first_shown; /* the top left cell of any --crop */
    /* If the command takes --text: that with its escapes undone, and --font. Either may be NULL. */
    const char *words, *font;
} gg_request;

/* What the plan must know about a result before it is solved. */
typedef struct gg_implications {
    /* Whether the operand asks for a picture, as a negative level does. GG_UNSET if that depends
     * on an input that is yet to be read. */
    int wants_picture;
    /* NULL if the command will read a grid. Otherwise options about reading cannot apply, and this
     * text follows the option's name in the error. For --tabs, "is for a room that is read" gives
     * "--tabs is for a room that is read". */
    const char *no_grid_advice;
    gg_artwork artwork;
    bool takes_words; /* --text goes into the result, and is not written over it */
    /* The views that the command's own options imply, for a picture or a game and for text; or
     * NULL. */
    const char *picture_view, *text_view;
    const char *input_view;  /* the view that the input asks for, in any format; or NULL */
    const char *likely_view; /* the same, if the input only looks like a table */
    bool may_be_board;       /* that table has only one character in each cell */
    bool has_records;        /* it is JSON with objects, which is read as no table */
    bool is_numeric;         /* the input can be read as a table of numbers */
    int64_t table_width;     /* in characters, if the input is a table of numbers; else 0 */
} gg_implications;

/* A panel that is being saved, in a figure or in a recorded command. The command spells out what
 * chance or play decided, with statements that take the place of those given. */
typedef struct gg_saving gg_saving;
struct gg_saving {
    gg_pool *pool;
    bool saves_figure; /* it is for a figure file, which can hold an input and comments */
    bool
        is_list; /* the statements must serve a list of seeds, of which this result has the first */
    bool is_reshaped; /* the canvas is not the one that the result was made for */
    bool needs_grid;  /* an editor will paint in it, so even an empty room is written out */
    bool covers;      /* the view chose to fill the canvas */
    gg_artwork artwork;
    /* Each copies the value, which is "" for a switch. For `set`, NULL drops the option, and the
     * value of "input" is the grid itself. `set_default` gives way to any statement of the option.
     */
    gg_status (*set)(gg_saving *saving, const char *name, const char *value);
    gg_status (*set_default)(gg_saving *saving, const char *name, const char *value);
    /* Names the colours that the view chose for the result's `count` sources of light, in reading
     * order. A name may be empty. */
    gg_status (*name_colours)(const gg_saving *saving, size_t count, const char ***names);
    const char *comment; /* the command may set lines that each start with '#' */
};

enum { GG_MAX_OWN_GROUPS = 6 };

typedef struct gg_game_rules gg_game_rules;

struct gg_command {
    const char *name, *summary, *examples;
    const char *operand; /* the option that its operand sets; NULL if the operand is a file */
    const gg_option_group *groups[GG_MAX_OWN_GROUPS];

    size_t result_size;
    gg_result_type result_type;
    gg_status (*solve)(const gg_request *request, gg_result *result, gg_report *report);

    /* The members below are optional. */
    void (*release)(gg_result *result); /* frees what is not in the result's pool */
    gg_status (*write_json)(const gg_result *result, gg_json *json);
    /* Fills in the implied, which starts zeroed. Only the request's `options`, `input`,
     * `has_view`, `is_split` and `is_shown` are set at this stage. */
    gg_status (*imply)(const gg_request *request, gg_implications *implied, gg_report *report);
    /* For a slow solver: gives the largest grid that it can make, and a note if it will be long. */
    gg_rect (*estimate)(const gg_request *request, gg_report *report);
    gg_status (*spell_out)(const gg_request *request, const gg_result *result, gg_saving *saving);
    const gg_game_rules *(*game)(const gg_result *result);
    /* Each frame of an animation keeps its indent, because there may be no outer wall to line the
     * frames up. */
    bool frames_drift;
    bool is_slow; /* even a small result is worth a thread */
    bool reads_nothing;
    bool reads_terminal_text; /* its input may be any program's, and is read as a terminal showed it
                               */
    bool reads_tables;        /* a view can change how its input is read, and so its JSON */
    /* The default of --columns, for a command whose text output samples a smooth result; else 0. */
    int usual_columns;
    /* The command settles ties at random. Its JSON therefore always gives the seed, and its
     * pictures use seed 0 by default. */
    bool tosses_coins;
    /* If a result can pass the limit on cells, this names the largest result that fits, such as
     * "level 32767". The error message quotes it. */
    const char *largest_whole;
};

extern const gg_command gg_draw_command;

#endif
