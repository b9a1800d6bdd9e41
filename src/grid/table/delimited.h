/* Splits text into records and fields, by RFC 4180: nothing inside quotes is structure. */
#ifndef GG_GRID_TABLE_DELIMITED_H
#define GG_GRID_TABLE_DELIMITED_H

#include "grid/plain.h"

/* Those up to GG_NO_SEPARATOR are the choices of --separator. */
typedef enum gg_separator {
    GG_COMMAS,
    GG_SEMICOLONS,
    GG_TABS,
    GG_SPACES,
    GG_NO_SEPARATOR, /* each byte is a field */
    GG_IN_BRACKETS,  /* commas or spaces, in a row that may run over several lines */
    GG_PIPES,        /* as in Markdown, where quotes are only characters */
    GG_ALIGNED       /* the tabs that were put between columns; quotes are only characters */
} gg_separator;

/* Iterates over the fields of a record. Set `rest` to the record and set `separator`, then call
 * gg_next_field until it returns false. */
typedef struct gg_field_cursor {
    gg_slice rest;
    gg_separator separator;
    gg_slice field;  /* without its quotes, or the spaces around it */
    gg_slice quoted; /* all that is between its quotes; or NULLs */
    bool is_done;
} gg_field_cursor;

bool gg_next_field(gg_field_cursor *cursor);

/* Moves the first record of *rest into *record. That is a line, or several if a quoted field has
 * line breaks. Returns false if *rest is empty. */
bool gg_take_record(gg_slice *rest, gg_separator separator, gg_slice *record);

/* If a quoted string starts at `at`, returns the byte after its closing quote, and otherwise `at`.
 */
const char *gg_skip_quoted(const char *at, const char *end, gg_separator separator);

/* The byte that ends a field. */
static inline char gg_delimiter_of(gg_separator separator)
{
    return ",;\t \0,|\t"[separator];
}

#endif
