/* Steps through the chunks of a PNG in memory, which may come from anywhere. */
#ifndef GG_FORMAT_PNG_CHUNKS_H
#define GG_FORMAT_PNG_CHUNKS_H

#include "format/format.h"

#include <string.h>

enum { GG_PNG_SIGNATURE_SIZE = 8, GG_CHUNK_OVERHEAD = 12 };

typedef struct gg_chunk {
    const unsigned char *type, *data;
    size_t size;
} gg_chunk;

/* Returns false at the end of the file, and at a chunk that is cut short or damaged. */
bool gg_take_chunk(gg_bytes_left *file, gg_chunk *taken);

/* Takes chunks until one has this type. */
bool gg_find_chunk(gg_bytes_left *file, const char *type, gg_chunk *found);

static inline bool gg_has_type(const gg_chunk *chunk, const char *type)
{
    return memcmp(chunk->type, type, 4) == 0;
}

#endif
