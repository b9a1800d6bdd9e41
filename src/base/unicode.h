/* Unicode, through utf8proc: UTF-8, and how many columns a character takes. */
#ifndef GG_BASE_UNICODE_H
#define GG_BASE_UNICODE_H

#include "base/common.h"

enum {
    GG_NOT_A_CHARACTER = 0x110000, /* stands for bytes that encode none */
    GG_LONGEST_EMOJI = 35,         /* in bytes: a kiss with two skin tones */
};

typedef struct gg_utf8 {
    char text[5];
} gg_utf8;

/* Takes the next code point of a string; 0 at its end. */
uint32_t gg_utf8_next(const char **text);

gg_utf8 gg_utf8_encode(uint32_t code);

/* `characters` may be NULL. */
bool gg_utf8_contains(const char *characters, uint32_t code);

/* False for controls, which could steer a terminal, and for what XML cannot hold. */
bool gg_is_printable(uint32_t code);

/* A letter or a digit of any script. */
bool gg_is_alphanumeric(uint32_t code);

static inline bool gg_is_ascii_letter(uint32_t code)
{
    return (code | 0x20) >= 'a' && (code | 0x20) <= 'z';
}

/* What a terminal shows as one character: a code point, or a whole emoji sequence. */
typedef struct gg_rune {
    uint32_t code; /* the first */
    int width;     /* in columns: 0 for a combining mark, 2 for a wide character, else 1 */
    int size;      /* in bytes */
    int codes;
} gg_rune;

/* From `size` bytes, at least 1. */
gg_rune gg_decode_rune(const unsigned char *bytes, size_t size);

/* Takes the next one of a string, which is not at its end. */
gg_rune gg_next_rune(const char **text);

/* How many a string takes on a terminal. */
int gg_columns_of(const char *text);

#endif
