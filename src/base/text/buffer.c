#include "base/text/buffer.h"

#include <string.h>

bool gg_buffer_write(void *buffer, const void *bytes, size_t size)
{
    gg_buffer *target = buffer;
    char *text =
        gg_pool_grow(target->pool, target->text, &target->capacity, target->size + size + 1, 1);
    target->out_of_memory |= !text;
    if (!text)
        return false;
    if (size > 0)
        memcpy(text + target->size, bytes, size);
    target->text = text;
    target->size += size;
    text[target->size] = '\0';
    return true;
}

void gg_buffer_add(gg_buffer *buffer, const char *text)
{
    gg_buffer_write(buffer, text, strlen(text));
}
