/* The rows of the command and option tables. Parsing, checking, help, completions and what a PNG
 * records all derive from them. */
#ifndef GG_JOB_CATALOG_H
#define GG_JOB_CATALOG_H

#include "job/settings.h"

struct gg_command {
    const char *name, *operand;
    gg_solve_fn *solve;
    const char *summary, *examples;
};

/* Commands are in the order of gg_puzzle. */
gg_puzzle gg_command_puzzle(const gg_command *command);

/* "room and walk". */
void gg_name_commands(unsigned puzzles, char *buffer, size_t size);

/* Parses all of `text` into the option's field. GG_BAD_USAGE if it is not valid. */
typedef gg_status gg_parse_fn(const gg_option *option, const char *text, void *field,
                              gg_pool *pool);

typedef struct gg_value_kind {
    gg_parse_fn *parse;
    const char *expected; /* completes "it must be ..."; NULL for a number's range or the choices */
} gg_value_kind;

extern const gg_value_kind gg_switch_value, gg_choice_value, gg_integer_value, gg_real_value,
    gg_seed_value, gg_level_value, gg_text_value, gg_keys_value, gg_label_value, gg_point_value,
    gg_point_list_value, gg_room_size_value, gg_lines_value, gg_crop_value, gg_range_value,
    gg_size_value, gg_length_value, gg_colour_value, gg_palette_value, gg_paint_value, gg_key_value,
    gg_file_value, gg_encoding_value;

/* What an option needs in order to apply. */
typedef enum gg_need {
    GG_NEEDS_NOTHING,
    GG_NEEDS_PICTURE,
    GG_NEEDS_VIEW, /* a picture, or text, which has views and colours too */
    GG_NEEDS_PRINT,
    GG_NEEDS_TERMINAL,
    GG_NEEDS_PNG,
    GG_NEEDS_TEXT,
    GG_NEEDS_GRID, /* that is read from a file */
} gg_need;

enum {
    GG_REPEATS = 1 << 0,
    GG_READS_FILE = 1 << 1,
    GG_UNRECORDED = 1 << 2, /* it has no say in the pixels, so a PNG does not record it */
};

struct gg_option {
    const char *name, *value;
    unsigned puzzles;
    const gg_value_kind *kind;
    size_t field; /* its offset in gg_settings */
    const char *topic, *summary;
    char letter;
    unsigned flags;
    double least, most;
    const char *const *names;             /* its choices, then NULL; or */
    const char *(*name_at)(size_t index); /* another table's */
    gg_need need;
    unsigned view_trait;  /* that the view must have */
    const char *requires; /* another option */
    const char *replaces; /* options that it undoes, with spaces between */
};

/* Any of an option's choices, whatever the command. */
const char *gg_choice_at(const gg_option *option, size_t index);

/* Collects the name nearest to a mistyped one, and a list of them all. */
typedef struct gg_suggestion {
    const char *typed;
    const char *nearest; /* NULL unless one is close */
    int distance;
    char list[400];
} gg_suggestion;

void gg_consider(gg_suggestion *suggestion, const char *name);

#endif
