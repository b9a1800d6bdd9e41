#include "format/png/chunks.h"

#include <png.h>
#include <zlib.h>

bool gg_take_chunk(gg_bytes_left *file, gg_chunk *taken)
{
    if (file->size < GG_CHUNK_OVERHEAD ||
        png_get_uint_32(file->next) > file->size - GG_CHUNK_OVERHEAD)
        return false;
    *taken = (gg_chunk){file->next + 4, file->next + 8, png_get_uint_32(file->next)};
    *file = (gg_bytes_left){taken->data + taken->size + 4,
                            file->size - GG_CHUNK_OVERHEAD - taken->size};
    return crc32_z(0, taken->type, 4 + taken->size) == png_get_uint_32(taken->data + taken->size);
}

bool gg_find_chunk(gg_bytes_left *file, const char *type, gg_chunk *found)
{
    while (gg_take_chunk(file, found))
        if (gg_has_type(found, type))
            return true;
    return false;
}
