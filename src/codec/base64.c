#include "codec/base64.h"

typedef struct encoder {
    const gg_document *document;
    gg_sink *sink;
    gg_piece_fn *put_piece;
    bool is_first;
    size_t used;
    unsigned char bytes[GG_BASE64_PIECE / 4 * 3];
} encoder;

static void encode_piece(encoder *code, bool is_last)
{
    static const char digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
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
    code->put_piece(code->document, code->sink, piece, code->is_first, is_last);
    code->is_first = false;
    code->used = 0;
}

/* A full piece waits for the next byte, since only then is it known not to be the last. */
static bool take_bytes(void *context, const void *bytes, size_t size)
{
    encoder *code = context;
    for (size_t i = 0; i < size; i++) {
        if (code->used == sizeof code->bytes)
            encode_piece(code, false);
        code->bytes[code->used++] = ((const unsigned char *)bytes)[i];
    }
    return code->sink->status == GG_OK;
}

gg_status gg_write_png_in_base64(const gg_document *document, gg_sink *sink, gg_piece_fn *put_piece)
{
    encoder code = {document, sink, put_piece, .is_first = true};
    GG_TRY(gg_write_document(gg_write_png, document, take_bytes, &code));
    encode_piece(&code, true);
    return GG_OK;
}
