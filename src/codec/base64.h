/* Base64, as a stream of pieces. */
#ifndef GG_CODEC_BASE64_H
#define GG_CODEC_BASE64_H

#include "base/sink.h"
#include "base/text/buffer.h"

/* The length of a piece in characters. It is the most that kitty accepts in one escape code. */
enum { GG_BASE64_PIECE = 4096 };

typedef struct gg_base64 gg_base64;

typedef void gg_piece_fn(const gg_base64 *code, const char *piece, bool is_last);

/* To start, set `sink` and `put_piece`, and zero the other members. */
struct gg_base64 {
    gg_sink *sink;
    gg_piece_fn *put_piece; /* writes a piece with its framing; NULL writes the piece bare */
    size_t pieces;          /* how many have been written */
    size_t used;
    unsigned char bytes[GG_BASE64_PIECE / 4 * 3];
};

/* A gg_write_fn whose context is a gg_base64. */
bool gg_base64_take(void *context, const void *bytes, size_t size);

void gg_base64_end(gg_base64 *code);

/* Decodes onto the end of `bytes`. Anything but a digit of base64 is skipped. */
void gg_base64_decode(const char *text, size_t size, gg_buffer *bytes);

#endif
