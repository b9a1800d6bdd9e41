/* Text as plain bytes, for readers that split lines into fields. */
#ifndef GG_GRID_PIECE_H
#define GG_GRID_PIECE_H

#include "base/pool.h"
#include "grid/lines.h"

#include <string.h>

/* A range of bytes within a text's source. */
typedef struct gg_piece {
    const char *begin, *end;
} gg_piece;

/* Replaces the text with a "plain" copy that ends in a NUL. In the copy, Unicode spaces and minus
 * signs are ASCII, every line ends in '\n', and colour codes are removed. Tabs are kept. */
gg_status gg_normalise_text(gg_text *text, gg_pool *pool);

void gg_replace_text(gg_text *text, gg_piece bytes);

gg_place gg_place_of_byte(const gg_text *text, const char *byte);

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

#endif
