/* The bytes of an input, and what messages call it. */
#ifndef GG_BASE_SOURCE_H
#define GG_BASE_SOURCE_H

#include "base/common.h"

#include <string.h>

/* What an input came with. */
typedef enum gg_source_owner { GG_OF_CALLER, GG_OF_FIGURE_FILE, GG_OF_PICTURE } gg_source_owner;

typedef struct gg_source {
    const char *name; /* NULL if the source was never given */
    const unsigned char *bytes;
    size_t size;
    const char *encoding; /* the original encoding, if converted to UTF-8; or NULL */
    /* For a piece cut from a larger source, the number of its first line in that source; else 0. A
     * piece has already been converted to UTF-8 and narrowed by --lines. */
    int first_line;
    /* For an input that is stored in a figure file: the line of its marker there, and the indent
     * that was removed. Messages add them to a place. Such an input is always UTF-8. */
    int marker_line, indent;
    const char *caption; /* the line that --captions took from its start, or NULL */
    gg_source_owner owner;
    bool was_overwritten; /* a terminal's codes were replayed, and may have left it blank */
} gg_source;

static inline bool gg_same_source(gg_source a, gg_source b)
{
    return !a.name == !b.name && a.size == b.size &&
           (a.bytes == b.bytes || (a.bytes && b.bytes && memcmp(a.bytes, b.bytes, a.size) == 0));
}

#endif
