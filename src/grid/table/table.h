/* A table of numbers, from a block of digits, a spreadsheet's file or a program's array. */
#ifndef GG_GRID_TABLE_TABLE_H
#define GG_GRID_TABLE_TABLE_H

#include "base/geometry.h"
#include "grid/table/delimited.h"

typedef struct gg_table {
    gg_rect bounds;
    double *values;                         /* NAN for a wall, and minus infinity for no value */
    const char **column_names, **row_names; /* each is NULL if the table has none */
} gg_table;

enum { GG_HEADER_ON_TOP = 1 << 0, GG_HEADER_AT_LEFT = 1 << 1 };

/* How a table is laid out. A member that is GG_UNSET is detected from the text. */
typedef struct gg_table_form {
    int separator; /* gg_separator */
    int headers;   /* a mask of GG_HEADER_ON_TOP and GG_HEADER_AT_LEFT */
} gg_table_form;

/* Reads a table. Replaces *text with a plain copy, as gg_normalise_text does. */
gg_status gg_read_table(gg_text *text, gg_table_form form, gg_pool *pool, gg_table *table,
                        gg_report *report);

/* ---- table_values.c ---- */

/* Parses a field as a number, a wall or a missing value, and returns false if it is none of these.
 * Sets *mark to the field's decimal mark, or to NULL if it has none. */
bool gg_read_value(gg_piece field, double *value, const char **mark);

/* Whether a field is text that could be a name or a title, rather than a value. */
bool gg_is_words(gg_piece field);

/* ---- table_rows.c: the shape of a table, before its values are read ---- */

typedef struct gg_table_row {
    gg_piece text;
    int fields;      /* the count, including empty fields */
    int first, past; /* the first non-empty field, and one past the last */
} gg_table_row;

typedef struct gg_table_rows {
    const gg_text *text;
    gg_separator separator;
    gg_table_row *items; /* empty rows are left out */
    size_t count, capacity;
} gg_table_rows;

gg_status gg_find_rows(const gg_text *text, int separator, gg_pool *pool, gg_table_rows *rows,
                       gg_report *report);

#endif
