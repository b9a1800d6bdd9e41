/* A table's text as rows of fields, before it is known which are titles, names or values. */
#ifndef GG_GRID_TABLE_ROWS_H
#define GG_GRID_TABLE_ROWS_H

#include "grid/table/entry.h"
#include "grid/table/table.h"

/* How many rows are looked at, where a guess need not see them all: in all, and above a header. */
enum { GG_SAMPLED_ROWS = 200, GG_MOST_TITLES = 8 };

typedef struct gg_table_row {
    gg_piece text;
    int fields;      /* the count, including empty fields */
    int first, past; /* the first non-empty field, and one past the last */
    uint8_t separator;
    bool follows_blank; /* the line above is blank, or has only empty fields */
} gg_table_row;

/* Another way to read the table, which a warning offers if it turns out to work. */
typedef struct gg_doubt {
    const char *at;
    const char *taken;     /* how the table was read */
    const char *condition; /* what the other reading supposes */
    gg_table_form other;   /* the one member that differs; the other is GG_UNSET */
    bool is_suspect;       /* it needs a warning even if no other reading works */
} gg_doubt;

typedef struct gg_table_rows {
    const gg_text *text;
    gg_pool *pool;
    gg_report *report;
    gg_separator separator;
    gg_table_row *items; /* empty rows are left out */
    size_t count, capacity;
    const char *empty_row; /* the first that was left out and has separators; or NULL */
    /* The text of the row that the form itself shows to be the header's last: the one above a
     * Markdown rule, or the one that columns are aligned with. Or NULL. */
    const char *known_header;
    bool is_series; /* its footer is that of a pandas series, so its first column is names */
    double factor;  /* from a line above the table such as MATLAB's "1.0e+03 *"; or 0 */
    gg_doubt doubts[4];
    size_t doubt_count;
} gg_table_rows;

static inline void gg_add_doubt(gg_table_rows *rows, gg_doubt doubt)
{
    if (rows->doubt_count < GG_COUNT(rows->doubts))
        rows->doubts[rows->doubt_count++] = doubt;
}

/* Fills rows of which the text, the pool and the report are set. The text must be plain. */
gg_status gg_find_rows(gg_table_rows *rows, int separator);

gg_table_row gg_measure_row(gg_piece text, gg_separator separator);
gg_status gg_add_row(gg_table_rows *rows, gg_table_row row);

/* Whether text has a letter that is not part of a number. */
bool gg_has_letter(gg_piece text);

/* A cursor whose next field is the one at this index. */
gg_field_cursor gg_cursor_at(const gg_table_row *row, int field);

/* ---- separator.c ---- */

/* The separator that makes the most lines into rows of values. */
gg_separator gg_find_separator(gg_piece text);

/* Whether a line is only a rule under a header or between rows, such as |---|--:| or +====+. */
bool gg_is_rule(gg_piece line);

/* Removes the pipes at either end of a row of Markdown. */
gg_piece gg_within_pipes(gg_piece line);

/* ---- arrays.c ---- */

/* The bracket that opens an array as Python prints one, or NULL if the text is not an array. */
const char *gg_find_array(gg_piece text, bool has_separator);

gg_status gg_find_array_rows(gg_table_rows *rows, const char *start);

/* ---- aligned.c ---- */

/* Names in a table that pandas or R printed may hold spaces, and only the alignment shows where
 * they end. If rows split at spaces are such a table, splits them again at its columns. */
void gg_cut_aligned_columns(gg_table_rows *rows);

/* In rows that are padded to line up, a blank cell moves the later values one column to the left.
 */
void gg_warn_of_shifted_columns(const gg_table_rows *rows);

/* ---- layout.c ---- */

/* Which rows and fields are names, and which are values. */
typedef struct gg_table_layout {
    size_t body;        /* the first row of values; any rows above it are the header */
    int left, right;    /* the range of fields that hold values */
    bool has_row_names; /* they are in the field before `left` */
    gg_piece corner;    /* a name for the row names that had a line of its own; or NULLs */
} gg_table_layout;

/* Also removes titles, comments and footers from the rows. `headers` is as in gg_table_form. */
void gg_lay_out_table(gg_table_rows *rows, int headers, gg_table_layout *layout);

#endif
