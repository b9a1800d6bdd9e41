/* Memory that is freed all at once, so that a failure can simply return. */
#ifndef GG_BASE_POOL_H
#define GG_BASE_POOL_H

#include "base/common.h"

/* Ready when zeroed. It holds no pointer to itself, so it may be moved. */
typedef struct gg_pool {
    void **blocks;
    size_t count, capacity;
} gg_pool;

/* `count` zeroed items, or NULL if their size overflows or memory runs out. */
void *gg_pool_alloc(gg_pool *pool, size_t count, size_t size);

/* The same, but not zeroed. Of a large buffer, a small job then touches only what it uses. */
void *gg_pool_take(gg_pool *pool, size_t count, size_t size);

/* Makes room for `needed` items in an array of this pool, or in a new one if `items` is NULL.
 * Returns where the array now is. On failure returns NULL and leaves the array as it was. */
void *gg_pool_grow(gg_pool *pool, void *items, size_t *capacity, size_t needed, size_t size);

/* The first `length` bytes of `text`, as a string. */
char *gg_pool_copy(gg_pool *pool, const char *text, size_t length);

/* Frees one block early. Anything that is not one of the pool's, NULL too, is ignored. */
void gg_pool_release(gg_pool *pool, const void *block);

/* Takes over all of another pool's blocks. On failure they are freed. */
gg_status gg_pool_adopt(gg_pool *pool, gg_pool *other);

/* Leaves the pool empty and ready. */
void gg_pool_free(gg_pool *pool);

#endif
