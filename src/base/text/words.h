/* Words in strings, and slices of strings. Case is that of ASCII, in every locale. */
#ifndef GG_BASE_TEXT_WORDS_H
#define GG_BASE_TEXT_WORDS_H

#include "base/common.h"

#include <string.h>

/* If *text starts with `word`, in upper or lower case, moves *text past it and returns true. */
bool gg_take_word(const char **text, const char *word);

/* Whether all of `text` is `word`, in upper or lower case. */
static inline bool gg_is_word(const char *text, const char *word)
{
    return gg_take_word(&text, word) && !*text;
}

/* Takes an item of a list and the comma after it, and copies it without the spaces around it.
 * Returns false if it is empty or too long. */
bool gg_take_item(const char **text, char *item, size_t size);

/* A range of bytes within a longer text. */
typedef struct gg_slice {
    const char *begin, *end;
} gg_slice;

static inline bool gg_is_blank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\n';
}

static inline gg_slice gg_trimmed(gg_slice slice)
{
    while (slice.begin < slice.end && gg_is_blank(*slice.begin))
        slice.begin++;
    while (slice.end > slice.begin && gg_is_blank(slice.end[-1]))
        slice.end--;
    return slice;
}

static inline int gg_slice_length(gg_slice slice)
{
    return (int)(slice.end - slice.begin);
}

static inline gg_slice gg_slice_from(const char *string)
{
    return (gg_slice){string, string + strlen(string)};
}

static inline bool gg_starts_with(gg_slice slice, const char *start)
{
    return (size_t)(slice.end - slice.begin) >= strlen(start) &&
           memcmp(slice.begin, start, strlen(start)) == 0;
}

/* Whether the slice has no byte but these. */
static inline bool gg_has_only(gg_slice slice, const char *allowed)
{
    while (slice.begin < slice.end && strchr(allowed, *slice.begin))
        slice.begin++;
    return slice.begin == slice.end;
}

static inline bool gg_has_byte(gg_slice slice, char byte)
{
    return memchr(slice.begin, byte, (size_t)gg_slice_length(slice));
}

#endif
