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
    gg_status failure; /* what an error of libpng means, unless memory ran out */
    bool out_of_memory;
} gg_libpng;

/* Sets up `library` and calls `work`. An error of libpng gives GG_NO_MEMORY if an allocation
 * failed, and otherwise GG_IO_FAILED in writing or GG_DIFFERENT in reading. Its longjmp skips any
 * cleanup, so `work` must allocate only from the pool. Freeing the pool frees everything. */
gg_status gg_libpng_run(gg_libpng *library, bool for_writing, gg_pool *pool,
                        gg_status (*work)(void *context), void *context);

#endif
