/* Text that grows in a pool. A failed allocation is remembered, so a writer checks only once. */
#ifndef GG_BASE_TEXT_BUFFER_H
#define GG_BASE_TEXT_BUFFER_H

#include "base/pool.h"

/* Set `pool` and zero the rest. */
typedef struct gg_buffer {
    gg_pool *pool;
    char *text; /* ends with a NUL; NULL until something is added, even nothing */
    size_t size, capacity;
    bool out_of_memory;
} gg_buffer;

/* A gg_write_fn whose context is a gg_buffer. */
bool gg_buffer_write(void *buffer, const void *bytes, size_t size);

void gg_buffer_add(gg_buffer *buffer, const char *text);

static inline gg_status gg_buffer_status(const gg_buffer *buffer)
{
    return buffer->out_of_memory ? GG_NO_MEMORY : GG_OK;
}

#endif
