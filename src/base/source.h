/* The bytes of an input, and what messages call it. */
#ifndef GG_BASE_SOURCE_H
#define GG_BASE_SOURCE_H

#include "base/common.h"

typedef struct gg_source {
    const char *name; /* NULL if the source was never given */
    const unsigned char *bytes;
    size_t size;
    const char *encoding; /* from which the bytes were converted to UTF-8, or NULL */
} gg_source;

#endif
