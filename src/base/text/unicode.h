/* Unicode, through utf8proc: UTF-8, and how many columns a character takes. */
#ifndef GG_BASE_TEXT_UNICODE_H
#define GG_BASE_TEXT_UNICODE_H

#include "base/common.h"

enum {
    GG_NOT_A_CHARACTER = 0x110000, /* the code given to invalid UTF-8 */
    GG_LONGEST_NAME = 200,
    GG_LONGEST_EMOJI = 35, /* in bytes: the kiss emoji with two skin tones */
};

typedef struct gg_utf8 {
    char text[5];
} gg_utf8;

/* Returns the next code point of a string, and moves *text past it. Returns 0 at the end. */
uint32_t gg_utf8_next(const char **text);

gg_utf8 gg_utf8_encode(uint32_t code);

/* `characters` may be NULL. */
bool gg_utf8_contains(const char *characters, uint32_t code);

/* False for control characters, which a terminal would obey, and for characters that XML cannot
 * hold. */
bool gg_is_printable(uint32_t code);

/* A letter, a combining mark or a decimal digit, of any script. */
bool gg_is_alphanumeric(uint32_t code);
bool gg_is_alphabetic(uint32_t code);
bool gg_is_punctuation(uint32_t code);

/* Hashes `length` bytes of text. The hash is the same for any case and any normal form of the text,
 * and must never change. Returns false if the text is not UTF-8, or is over GG_LONGEST_NAME bytes.
 */
bool gg_hash_name(const char *text, size_t length, uint64_t *hash);

static inline bool gg_is_ascii_letter(uint32_t code)
{
    return (code | 0x20) >= 'a' && (code | 0x20) <= 'z';
}

/* What a terminal shows as one character: a code point, or a whole emoji sequence. */
typedef struct gg_rune {
    uint32_t code; /* the first code point */
    int width;     /* in columns: 0 for a combining mark, 2 for a wide character, else 1 */
    int size;      /* in bytes */
    int codes;
} gg_rune;

/* Decodes the first rune of `bytes`. `size` must be at least 1. */
gg_rune gg_decode_rune(const unsigned char *bytes, size_t size);

/* Returns the next rune of a string, and moves *text past it. *text must not be empty. */
gg_rune gg_next_rune(const char **text);

/* The number of columns that a string takes on a terminal. */
int gg_columns_of(const char *text);

#endif
