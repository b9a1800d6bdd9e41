/* A table of numbers or words, from a spreadsheet's file, a program's output or a block of digits.
 * A table has one reading: if the text allows two, it is refused with the option for each. */
#ifndef GG_GRID_TABLE_TABLE_H
#define GG_GRID_TABLE_TABLE_H

#include "base/geometry.h"
#include "base/text/buffer.h"
#include "base/text/number.h"
#include "grid/table/delimited.h"

#include <float.h>

/* The value of a cell that has none. A wall is NAN. */
#define GG_NO_VALUE (-DBL_MAX)

enum {
    GG_HEADER_ON_TOP = 1 << 0,
    GG_HEADER_AT_LEFT = 1 << 1,
    GG_BOTH_HEADERS = GG_HEADER_ON_TOP | GG_HEADER_AT_LEFT
};

enum { GG_DECIMAL_POINT, GG_DECIMAL_COMMA };

/* The choices of --headers, --separator and --decimal. Each list ends with NULL. */
extern const char *const gg_header_names[], *const gg_separator_names[], *const gg_decimal_names[];

/* How a table is written. A member is GG_UNSET if it is to be found from the text. */
typedef struct gg_table_form {
    int separator; /* gg_separator */
    int headers;   /* a mask of GG_HEADER_ON_TOP and GG_HEADER_AT_LEFT */
    int decimal;
} gg_table_form;

typedef struct gg_table {
    gg_rect bounds;
    double *values;
    const char **words; /* each cell as it was typed, in place of the values; or NULL */
    bool is_ragged;     /* some rows of words were short, and end with empty cells */
    const char **column_names, **row_names; /* each is NULL if the table has none */
    const char *corner;                     /* what is above the row names; or NULL */
    bool is_percent;
    int decimals;       /* if every number was written with as many; else 0 */
    gg_table_form form; /* the options that give this reading; GG_UNSET where none has a say */
} gg_table;

/* What to do about a table with two readings. Release 1.2 took the first without asking, and did
 * not store which it took. */
typedef enum gg_ambiguity_rule {
    GG_REFUSE,
    GG_REFUSE_IN_FIGURE, /* and say how to write the first reading into the figure */
    GG_TAKE_FIRST,       /* since it is about to be written into a figure */
    GG_TAKE_PICTURED     /* read it as a picture from 1.2 shows it */
} gg_ambiguity_rule;

typedef struct gg_table_options {
    gg_table_form form;
    gg_ambiguity_rule rule;
    gg_buffer *transcript; /* takes the table without its titles and remarks; may be NULL */
    bool keeps_words;      /* its cells may hold any text */
} gg_table_options;

/* Whether a source is a file whose name ends in .csv or .tsv. */
bool gg_is_named_as_table(const gg_source *source);

/* Writes a value as a table would, with `digits` decimals if `is_fixed`, and otherwise as
 * gg_format_real does. */
gg_numeral gg_spell_value(double value, int digits, bool is_fixed);

/* Reads a table. Replaces *text with a plain copy, as gg_normalise_text does. */
gg_status gg_read_table(gg_text *text, gg_table_options options, gg_pool *pool, gg_table *table,
                        gg_report *report);

#endif
