/* Reads an input from a stream, within the limit on its size. */
#include "document/document.h"

#include "base/limits.h"

#include <errno.h>
#include <string.h>

enum { FIRST_READ = 1 << 14 };

gg_status gg_refuse_input_size(const char *name, gg_report *report)
{
    return GG_FAIL(report, GG_TOO_LARGE, &(gg_place){.source = name},
                   "the input is past the limit; %d MiB would fit",
                   (int)(GG_MAX_INPUT_BYTES >> 20));
}

gg_status gg_read_stream(FILE *stream, size_t most, gg_pool *pool, gg_source *source,
                         gg_report *report)
{
    unsigned char *bytes = NULL;
    size_t size = 0;
    size_t capacity = 0;
    while (size == capacity && size <= most) {
        bytes = gg_pool_grow(pool, bytes, &capacity, size + FIRST_READ, 1);
        if (!bytes)
            return GG_NO_MEMORY;
        size += fread(bytes + size, 1, (capacity <= most ? capacity : most + 1) - size, stream);
    }
    if (ferror(stream))
        return GG_FAIL(report, GG_IO_FAILED, &(gg_place){.source = source->name}, "cannot read: %s",
                       strerror(errno));
    source->bytes = bytes;
    source->size = size;
    return size > most ? gg_refuse_input_size(source->name, report) : GG_OK;
}
