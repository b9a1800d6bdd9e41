/* The bytes of an input, and what messages call it. */
#ifndef GG_BASE_SOURCE_H
#define GG_BASE_SOURCE_H

#include "base/common.h"

typedef struct gg_source {
    const char *name; /* NULL if the source was never given */
    const unsigned char *bytes;
    size_t size;
    const char *encoding; /* the original encoding, if converted to UTF-8; or NULL */
    /* For a piece cut from a larger source, the number of its first line in that source; else 0. A
     * piece has already been converted to UTF-8 and narrowed by --lines. */
    int first_line;
} gg_source;

#endif
