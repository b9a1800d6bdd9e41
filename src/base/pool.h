/* Memory that is freed all at once, so that a failure can simply return. */
#ifndef GG_BASE_POOL_H
#define GG_BASE_POOL_H

#include "base/common.h"

/* A zeroed pool is ready to use. A pool holds no pointer to itself, so it may be moved. */
typedef struct gg_pool {
    void **blocks;
    size_t count, capacity;
} gg_pool;

/* `count` zeroed items, or NULL if their size overflows or memory runs out. */
void *gg_pool_alloc(gg_pool *pool, size_t count, size_t size);

/* Like gg_pool_alloc, but the memory is not zeroed. A small job with a large buffer then touches
 * only the pages that it uses. */
void *gg_pool_take(gg_pool *pool, size_t count, size_t size);

/* Makes room for `needed` items in an array of this pool, or in a new one if `items` is NULL.
 * Returns where the array now is. On failure returns NULL and leaves the array as it was. */
void *gg_pool_grow(gg_pool *pool, void *items, size_t *capacity, size_t needed, size_t size);

/* Points `pointer` at `count` zeroed items of its own type. Yields GG_OK or GG_NO_MEMORY. */
#define GG_ALLOCATE(pool, pointer, count)                                                          \
    (((pointer) = gg_pool_alloc(pool, (size_t)(count), sizeof *(pointer))) ? GG_OK : GG_NO_MEMORY)

/* Appends a value to the array `items`, growing it if need be. Yields GG_OK or GG_NO_MEMORY, and
 * after a failure the array is as it was. */
#define GG_APPEND(pool, items, count, capacity, ...)                                               \
    ((count) < (capacity) || gg_pool_make_room(pool, &(items), &(capacity), sizeof *(items))       \
         ? ((items)[(count)++] = (__VA_ARGS__), GG_OK)                                             \
         : GG_NO_MEMORY)

/* The same for a struct whose members are called `items`, `count` and `capacity`. */
#define GG_PUSH(pool, list, ...)                                                                   \
    GG_APPEND(pool, (list)->items, (list)->count, (list)->capacity, __VA_ARGS__)

/* For GG_APPEND. `array` is the address of the pointer to an array that is full. */
bool gg_pool_make_room(gg_pool *pool, void *array, size_t *capacity, size_t size);

/* The first `length` bytes of `text`, as a string. */
char *gg_pool_copy(gg_pool *pool, const char *text, size_t length);

char *gg_pool_string(gg_pool *pool, const char *text);

/* Frees one block early. A pointer that is NULL, or that is not a block of this pool, is
 * ignored. */
void gg_pool_release(gg_pool *pool, const void *block);

/* Moves every block of `other` into `pool`, and leaves `other` empty. On failure, the blocks that
 * were not moved are freed. */
gg_status gg_pool_adopt(gg_pool *pool, gg_pool *other);

/* Leaves the pool empty and ready. */
void gg_pool_free(gg_pool *pool);

#endif
