/* A wrapper for libpng. It silences libpng's messages, allocates libpng's memory from a pool, and
 * turns libpng's longjmp on error into a returned status. */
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

/* There is no close function: freeing the pool frees everything. `library` must not move. */
gg_status gg_libpng_open(gg_libpng *library, bool for_writing, gg_pool *pool);

/* Calls `work`. If libpng raises an error during the call, returns GG_NO_MEMORY if an allocation
 * failed, and otherwise `failure`. The longjmp skips any cleanup in `work`, so `work` must allocate
 * only from the pool. */
gg_status gg_libpng_run(gg_libpng *library, gg_status (*work)(void *context), void *context,
                        gg_status failure);

#endif
