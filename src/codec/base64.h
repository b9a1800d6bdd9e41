/* A PNG as base64, which is how kitty and iTerm2 take pictures. */
#ifndef GG_CODEC_BASE64_H
#define GG_CODEC_BASE64_H

#include "format/format.h"

/* The most that kitty takes at once. */
enum { GG_BASE64_PIECE = 4096 };

typedef void gg_piece_fn(const gg_document *document, gg_sink *sink, const char *piece,
                         bool is_first, bool is_last);

/* Hands over the text in pieces, none of them empty. */
gg_status gg_write_png_in_base64(const gg_document *document, gg_sink *sink,
                                 gg_piece_fn *put_piece);

#endif
