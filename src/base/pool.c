#include "base/pool.h"

#include <stdlib.h>
#include <string.h>

static bool reserve_slot(gg_pool *pool)
{
    if (pool->count < pool->capacity)
        return true;
    size_t capacity = pool->capacity * 2 + 16;
    void **blocks = realloc(pool->blocks, capacity * sizeof *blocks);
    if (!blocks)
        return false;
    pool->blocks = blocks;
    pool->capacity = capacity;
    return true;
}

static void *add_block(gg_pool *pool, size_t count, size_t size, bool is_zeroed)
{
    if (count > PTRDIFF_MAX / size)
        return NULL;
    count = count ? count : 1;
    void *block = is_zeroed ? calloc(count, size) : malloc(count * size);
    /* The slot comes second, so that a pool whose first block fails holds nothing to free. */
    if (!block || !reserve_slot(pool)) {
        free(block);
        return NULL;
    }
    return pool->blocks[pool->count++] = block;
}

void *gg_pool_alloc(gg_pool *pool, size_t count, size_t size)
{
    return add_block(pool, count, size, true);
}

void *gg_pool_take(gg_pool *pool, size_t count, size_t size)
{
    return add_block(pool, count, size, false);
}

/* The index of a block in `pool->blocks`, or `pool->count` if the block is not in the pool. */
static size_t slot_of(const gg_pool *pool, const void *block)
{
    for (size_t slot = block ? pool->count : 0; slot-- > 0;) /* search the newest first */
        if (pool->blocks[slot] == block)
            return slot;
    return pool->count;
}

void *gg_pool_grow(gg_pool *pool, void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    if (needed > PTRDIFF_MAX / 2 / size)
        return NULL;
    size_t slot = slot_of(pool, items);
    size_t new_capacity = needed + needed / 2 + 16;
    void *moved =
        items ? realloc(items, new_capacity * size) : gg_pool_take(pool, new_capacity, size);
    if (!moved)
        return NULL;
    pool->blocks[slot] = moved;
    *capacity = new_capacity;
    return moved;
}

bool gg_pool_make_room(gg_pool *pool, void *array, size_t *capacity, size_t size)
{
    void *items = NULL;
    memcpy(&items, array, sizeof items);
    items = gg_pool_grow(pool, items, capacity, *capacity + 1, size);
    return items && memcpy(array, &items, sizeof items);
}

char *gg_pool_copy(gg_pool *pool, const char *text, size_t length)
{
    char *copy = gg_pool_alloc(pool, length + 1, 1);
    if (copy)
        memcpy(copy, text, length);
    return copy;
}

char *gg_pool_string(gg_pool *pool, const char *text)
{
    return gg_pool_copy(pool, text, strlen(text));
}

void gg_pool_release(gg_pool *pool, const void *block)
{
    size_t slot = slot_of(pool, block);
    if (slot < pool->count) {
        free(pool->blocks[slot]);
        pool->blocks[slot] = pool->blocks[--pool->count];
    }
}

gg_status gg_pool_adopt(gg_pool *pool, gg_pool *other)
{
    while (other->count > 0 && reserve_slot(pool))
        pool->blocks[pool->count++] = other->blocks[--other->count];
    gg_status status = other->count == 0 ? GG_OK : GG_NO_MEMORY;
    gg_pool_free(other);
    return status;
}

void gg_pool_free(gg_pool *pool)
{
    for (size_t i = 0; i < pool->count; i++)
        free(pool->blocks[i]);
    free(pool->blocks);
    *pool = (gg_pool){0};
}
