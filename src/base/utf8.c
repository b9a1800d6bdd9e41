#include "base/utf8.h"

size_t gg_utf8_decode(const unsigned char *bytes, size_t size, uint32_t *code)
{
    static const uint32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    *code = bytes[0] < 0x80 ? bytes[0] : GG_NOT_A_CHARACTER;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return 1;
    size_t length = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    uint32_t value = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (i >= size || (bytes[i] & 0xC0) != 0x80)
            return 1;
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    bool is_surrogate = value >= 0xD800 && value <= 0xDFFF;
    if (value < least_of_length[length] || value >= GG_NOT_A_CHARACTER || is_surrogate)
        return 1;
    *code = value;
    return length;
}

uint32_t gg_utf8_next(const char **text)
{
    uint32_t code = 0;
    /* The terminator is no continuation byte, so decoding never passes it. */
    if (**text)
        *text += gg_utf8_decode((const unsigned char *)*text, 4, &code);
    return code;
}

gg_utf8 gg_utf8_encode(uint32_t code)
{
    static const uint32_t lead_of_length[] = {0, 0, 0xC0, 0xE0, 0xF0};
    gg_utf8 encoded = {{0}};
    int length = 1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (int i = length - 1; i > 0; i--, code >>= 6)
        encoded.text[i] = (char)(0x80 | (code & 0x3F));
    encoded.text[0] = (char)(lead_of_length[length] | code);
    return encoded;
}

bool gg_utf8_contains(const char *characters, uint32_t code)
{
    while (characters && *characters)
        if (gg_utf8_next(&characters) == code)
            return true;
    return false;
}

bool gg_is_printable(uint32_t code)
{
    bool is_control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    bool steers_lines = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return !is_control && !steers_lines && code != 0xFFFE && code != 0xFFFF &&
           code < GG_NOT_A_CHARACTER;
}
