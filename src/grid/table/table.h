/* A table of numbers, from a spreadsheet's file, a program's output or a block of digits. It is
 * read in three steps: rows.c splits the text, layout.c finds the titles and the headers, and
 * table.c reads what is left as values. */
#ifndef GG_GRID_TABLE_TABLE_H
#define GG_GRID_TABLE_TABLE_H

#include "base/geometry.h"
#include "grid/table/delimited.h"

typedef struct gg_table {
    gg_rect bounds;
    double *values;                         /* NAN for a wall, and minus infinity for no value */
    const char **column_names, **row_names; /* each is NULL if the table has none */
    const char *corner;                     /* what is above the row names; or NULL */
    bool is_percent;
    int decimals; /* if every number was written with as many; else 0 */
} gg_table;

enum { GG_HEADER_ON_TOP = 1 << 0, GG_HEADER_AT_LEFT = 1 << 1 };

/* The choices of --headers, indexed by those bits, and of --separator. Each ends with NULL. */
extern const char *const gg_header_names[], *const gg_separator_names[];

/* How a table is laid out. A member that is GG_UNSET is detected from the text. */
typedef struct gg_table_form {
    int separator; /* gg_separator */
    int headers;   /* a mask of GG_HEADER_ON_TOP and GG_HEADER_AT_LEFT */
} gg_table_form;

/* Reads a table. Replaces *text with a plain copy, as gg_normalise_text does. */
gg_status gg_read_table(gg_text *text, gg_table_form form, gg_pool *pool, gg_table *table,
                        gg_report *report);

#endif
