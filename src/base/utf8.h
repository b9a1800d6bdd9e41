/* Unicode characters and their UTF-8. */
#ifndef GG_BASE_UTF8_H
#define GG_BASE_UTF8_H

#include "base/common.h"

/* Stands for bytes that encode no character. */
enum { GG_NOT_A_CHARACTER = 0x110000 };

typedef struct gg_utf8 {
    char text[5];
} gg_utf8;

/* Reads one character from `size` bytes (at least 1). Returns how many it took: 1 if invalid. */
size_t gg_utf8_decode(const unsigned char *bytes, size_t size, uint32_t *code);

/* Takes the next character of a string; 0 at its end. */
uint32_t gg_utf8_next(const char **text);

gg_utf8 gg_utf8_encode(uint32_t code);

/* `characters` may be NULL. */
bool gg_utf8_contains(const char *characters, uint32_t code);

/* False for controls, which could steer a terminal, and for what XML cannot hold. */
bool gg_is_printable(uint32_t code);

static inline bool gg_is_ascii_letter(uint32_t code)
{
    return (code | 0x20) >= 'a' && (code | 0x20) <= 'z';
}

/* Columns in a terminal: 0 for a combining mark, 2 for a wide character, else 1. */
int gg_character_width(uint32_t code);

#endif
