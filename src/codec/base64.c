#include "codec/base64.h"

#include <string.h>

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";

static void encode_piece(gg_base64 *code, bool is_last)
{
    char piece[GG_BASE64_PIECE + 1];
    char *next = piece;
    for (size_t at = 0; at < code->used; at += 3) {
        uint32_t group = 0;
        for (size_t i = at; i < at + 3; i++)
            group = group << 8 | (i < code->used ? code->bytes[i] : 0);
        for (size_t i = 0; i < 4; i++)
            *next++ = digits[at + i <= code->used ? group >> (18 - 6 * i) & 63 : 64];
    }
    *next = '\0';
    if (code->put_piece)
        code->put_piece(code, piece, is_last);
    else
        gg_put(code->sink, piece);
    code->pieces++;
    code->used = 0;
}

/* A full piece is not written until another byte arrives. Only then is it known that the piece is
 * not the last. */
bool gg_base64_take(void *context, const void *bytes, size_t size)
{
    gg_base64 *code = context;
    for (size_t i = 0; i < size; i++) {
        if (code->used == sizeof code->bytes)
            encode_piece(code, false);
        code->bytes[code->used++] = ((const unsigned char *)bytes)[i];
    }
    return code->sink->status == GG_OK;
}

void gg_base64_end(gg_base64 *code)
{
    encode_piece(code, true);
}

void gg_base64_decode(const char *text, size_t size, gg_buffer *bytes)
{
    uint32_t held = 0;
    int bits = 0;
    gg_buffer_add(bytes, "");
    for (size_t i = 0; i < size; i++) {
        const char *digit = memchr(digits, text[i], 64);
        held = digit ? held << 6 | (uint32_t)(digit - digits) : held;
        bits += digit ? 6 : 0;
        if (bits >= 8)
            gg_buffer_write(bytes, &(unsigned char){(unsigned char)(held >> (bits -= 8))}, 1);
    }
}
