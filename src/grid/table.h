/* A table of numbers, from a block of digits, a spreadsheet's file or a program's array. */
#ifndef GG_GRID_TABLE_H
#define GG_GRID_TABLE_H

#include "base/geometry.h"
#include "grid/fields.h"

typedef struct gg_table {
    gg_rect bounds;
    double *values;                         /* NAN for a wall, and minus infinity for no value */
    const char **column_names, **row_names; /* or NULL */
} gg_table;

enum { GG_HEADER_ON_TOP = 1 << 0, GG_HEADER_AT_LEFT = 1 << 1 };

/* Each is GG_UNSET if it is to be found. */
typedef struct gg_table_form {
    int separator; /* gg_separator */
    int headers;   /* a mask */
} gg_table_form;

/* The text becomes a plain copy. */
gg_status gg_read_table(gg_text *text, gg_table_form form, gg_pool *pool, gg_table *table,
                        gg_report *report);

/* ---- table_values.c ---- */

/* Sets *mark to its decimal mark, or NULL. */
bool gg_read_value(gg_piece field, double *value, const char **mark);

/* Whether it could be a name or a title. */
bool gg_is_words(gg_piece field);

/* ---- table_rows.c: the shape of a table, before its values are read ---- */

typedef struct gg_table_row {
    gg_piece text;
    int fields;      /* the empty ones too */
    int first, past; /* the range of those that are not empty */
} gg_table_row;

typedef struct gg_table_rows {
    const gg_text *text;
    gg_separator separator;
    gg_table_row *items; /* but for the empty ones */
    size_t count, capacity;
} gg_table_rows;

gg_status gg_find_rows(const gg_text *text, int separator, gg_pool *pool, gg_table_rows *rows,
                       gg_report *report);

#endif
