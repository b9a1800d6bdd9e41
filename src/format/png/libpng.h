/* Keeps libpng quiet, its memory in a pool, and its longjmp within one call. */
#ifndef GG_FORMAT_PNG_LIBPNG_H
#define GG_FORMAT_PNG_LIBPNG_H

#include "base/pool.h"

#include <png.h>

typedef struct gg_libpng {
    gg_pool *pool;
    png_structp png;
    png_infop info;
    bool out_of_memory;
} gg_libpng;

/* Freeing the pool is all that closes it. `library` must not move. */
gg_status gg_libpng_open(gg_libpng *library, bool for_writing, gg_pool *pool);

/* Calls `work`. If libpng gives up in it, returns GG_NO_MEMORY or else `failure`. The jump passes
 * over whatever `work` holds, so that must all be in the pool. */
gg_status gg_libpng_run(gg_libpng *library, gg_status (*work)(void *context), void *context,
                        gg_status failure);

#endif
