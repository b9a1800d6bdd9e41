/* Text as rows of fields: a spreadsheet's file, a program's array, or a block of characters. */
#ifndef GG_GRID_TABLE_DELIMITED_H
#define GG_GRID_TABLE_DELIMITED_H

#include "base/pool.h"
#include "grid/lines.h"

/* The first four are the choices of --separator. */
typedef enum gg_separator {
    GG_COMMAS,
    GG_SEMICOLONS,
    GG_TABS,
    GG_SPACES,
    GG_IN_BRACKETS, /* commas or spaces, in a row that may run over several lines */
    GG_NO_SEPARATOR
} gg_separator;

/* A range of bytes within a text's source. */
typedef struct gg_piece {
    const char *begin, *end;
} gg_piece;

/* Iterates over the fields of a row. Set `rest` to the row and set `separator`, then call
 * gg_next_field until it returns false. */
typedef struct gg_field_cursor {
    gg_piece rest;
    gg_separator separator;
    gg_piece field; /* without its quotes, or the spaces around it */
    bool is_done;
} gg_field_cursor;

bool gg_next_field(gg_field_cursor *cursor);

/* Replaces the text with a "plain" copy that ends in a NUL. In the copy, Unicode spaces and minus
 * signs are ASCII, every line ends in '\n', and colour codes are removed. Tabs are kept. */
gg_status gg_normalise_text(gg_text *text, gg_pool *pool);

/* The functions below need a text that gg_normalise_text has made plain. */

/* The separator that most lines of the text have, or GG_NO_SEPARATOR. */
gg_separator gg_find_separator(const gg_text *text);

gg_place gg_place_of_byte(const gg_text *text, const char *byte);

/* Removes the separators between the cells of a map. For example, "#,.,#" becomes "#.#". */
gg_status gg_remove_separators(gg_text *text, gg_separator separator, gg_pool *pool,
                               gg_report *report);

static inline gg_piece gg_piece_of(const gg_text *text)
{
    return (gg_piece){(const char *)text->source.bytes + text->begin,
                      (const char *)text->source.bytes + text->end};
}

static inline int gg_piece_length(gg_piece piece)
{
    return (int)(piece.end - piece.begin);
}

/* Moves the first line of *rest into *row. Returns false if *rest is empty. */
bool gg_take_row(gg_piece *rest, gg_piece *row);

#endif
