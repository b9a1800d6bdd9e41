#include "base/buffer.h"

#include <string.h>

bool gg_buffer_write(void *buffer, const void *bytes, size_t size)
{
    gg_buffer *own = buffer;
    char *text = gg_pool_grow(own->pool, own->text, &own->capacity, own->size + size + 1, 1);
    own->out_of_memory |= !text;
    if (!text)
        return false;
    if (size > 0)
        memcpy(text + own->size, bytes, size);
    own->text = text;
    own->size += size;
    text[own->size] = '\0';
    return true;
}

void gg_buffer_add(gg_buffer *buffer, const char *text)
{
    gg_buffer_write(buffer, text, strlen(text));
}
