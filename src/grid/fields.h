/* Text as rows of fields: a spreadsheet's file, a program's array, or a block of characters. */
#ifndef GG_GRID_FIELDS_H
#define GG_GRID_FIELDS_H

#include "base/pool.h"
#include "grid/text.h"

/* The first four are the choices of --separator. */
typedef enum gg_separator {
    GG_COMMAS,
    GG_SEMICOLONS,
    GG_TABS,
    GG_SPACES,
    GG_IN_BRACKETS, /* commas or spaces, in a row that may run over several lines */
    GG_NO_SEPARATOR
} gg_separator;

/* Bytes of a text's source. */
typedef struct gg_piece {
    const char *begin, *end;
} gg_piece;

/* Start it with the row as its `rest`. */
typedef struct gg_field_cursor {
    gg_piece rest;
    gg_separator separator;
    gg_piece field; /* without its quotes, or the spaces around it */
    bool is_done;
} gg_field_cursor;

bool gg_next_field(gg_field_cursor *cursor);

/* Makes a text a copy of itself that ends in a NUL, with plain spaces, minus signs and line ends,
 * and no colour codes. */
gg_status gg_make_plain(gg_text *text, gg_pool *pool);

/* The rest take a plain text. */

/* The one that most of its lines have. */
gg_separator gg_find_separator(const gg_text *text);

gg_place gg_place_of_byte(const gg_text *text, const char *byte);

/* Rewrites a map whose cells are separated, as one whose cells are not. */
gg_status gg_close_up(gg_text *text, gg_separator separator, gg_pool *pool, gg_report *report);

static inline gg_piece gg_piece_of(const gg_text *text)
{
    return (gg_piece){(const char *)text->source.bytes + text->begin,
                      (const char *)text->source.bytes + text->end};
}

static inline int gg_piece_length(gg_piece piece)
{
    return (int)(piece.end - piece.begin);
}

/* Takes a line from the front, or returns false. */
bool gg_take_row(gg_piece *rest, gg_piece *row);

#endif
