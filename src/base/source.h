/* The bytes of an input, and what messages call it. */
#ifndef GG_BASE_SOURCE_H
#define GG_BASE_SOURCE_H

#include "base/common.h"

typedef struct gg_source {
    const char *name; /* NULL if the source was never given */
    const unsigned char *bytes;
    size_t size;
    const char *encoding; /* from which the bytes were converted to UTF-8, or NULL */
    int first_line;       /* if it is a piece of another, which was converted and narrowed; or 0 */
} gg_source;

#endif
