/* Splits text into records and fields, by RFC 4180: nothing inside quotes is structure. */
#ifndef GG_GRID_TABLE_DELIMITED_H
#define GG_GRID_TABLE_DELIMITED_H

#include "base/pool.h"
#include "grid/lines.h"

#include <string.h>

/* Those up to GG_NO_SEPARATOR are the choices of --separator. */
typedef enum gg_separator {
    GG_COMMAS,
    GG_SEMICOLONS,
    GG_TABS,
    GG_SPACES,
    GG_NO_SEPARATOR, /* each byte is a field */
    GG_IN_BRACKETS,  /* commas or spaces, in a row that may run over several lines */
    GG_PIPES,        /* as in Markdown, where quotes are only characters */
    GG_ALIGNED       /* the tabs that gg_cut_aligned_columns put in; quotes are only characters */
} gg_separator;

/* A range of bytes within a text's source. */
typedef struct gg_piece {
    const char *begin, *end;
} gg_piece;

/* Iterates over the fields of a record. Set `rest` to the record and set `separator`, then call
 * gg_next_field until it returns false. */
typedef struct gg_field_cursor {
    gg_piece rest;
    gg_separator separator;
    gg_piece field;  /* without its quotes, or the spaces around it */
    gg_piece quoted; /* all that is between its quotes; or NULLs */
    bool is_done;
} gg_field_cursor;

bool gg_next_field(gg_field_cursor *cursor);

/* Moves the first record of *rest into *record. That is a line, or several if a quoted field has
 * line breaks. Returns false if *rest is empty. */
bool gg_take_record(gg_piece *rest, gg_separator separator, gg_piece *record);

/* If a quoted string starts at `at`, returns the byte after its closing quote, and otherwise `at`.
 */
const char *gg_skip_quoted(const char *at, const char *end, gg_separator separator);

/* Replaces the text with a "plain" copy that ends in a NUL. In the copy, Unicode spaces and minus
 * signs are ASCII, every line ends in '\n', and colour codes are removed. Tabs are kept. */
gg_status gg_normalise_text(gg_text *text, gg_pool *pool);

void gg_replace_text(gg_text *text, gg_piece bytes);

gg_place gg_place_of_byte(const gg_text *text, const char *byte);

/* The byte that ends a field. */
static inline char gg_delimiter_of(gg_separator separator)
{
    return ",;\t \0,|\t"[separator];
}

static inline bool gg_is_blank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\n';
}

static inline gg_piece gg_trimmed(gg_piece piece)
{
    while (piece.begin < piece.end && gg_is_blank(*piece.begin))
        piece.begin++;
    while (piece.end > piece.begin && gg_is_blank(piece.end[-1]))
        piece.end--;
    return piece;
}

static inline gg_piece gg_piece_of(const gg_text *text)
{
    return (gg_piece){(const char *)text->source.bytes + text->begin,
                      (const char *)text->source.bytes + text->end};
}

static inline int gg_piece_length(gg_piece piece)
{
    return (int)(piece.end - piece.begin);
}

static inline gg_piece gg_piece_from(const char *string)
{
    return (gg_piece){string, string + strlen(string)};
}

static inline bool gg_starts_with(gg_piece piece, const char *start)
{
    return gg_piece_length(piece) >= (int)strlen(start) &&
           memcmp(piece.begin, start, strlen(start)) == 0;
}

/* Whether the piece has no byte but these. */
static inline bool gg_has_only(gg_piece piece, const char *allowed)
{
    while (piece.begin < piece.end && strchr(allowed, *piece.begin))
        piece.begin++;
    return piece.begin == piece.end;
}

static inline bool gg_has_byte(gg_piece piece, char byte)
{
    return memchr(piece.begin, byte, (size_t)gg_piece_length(piece));
}

/* ---- separated_map.c ---- */

/* Removes the separators between the cells of a map. For example, "#,.,#" becomes "#.#". The text
 * must be plain. */
gg_status gg_remove_separators(gg_text *text, gg_separator separator, gg_pool *pool,
                               gg_report *report);

#endif
