#include "raster/shelves.h"

/* Counts each mark into its shelves, and enters it too if there are entries yet. */
static void distribute(gg_shelves *shelves, const gg_layer *layer, gg_rect area)
{
    for (size_t i = 0; i < layer->count; i++) {
        gg_rect box = gg_rect_intersect(gg_mark_bounds(&layer->marks[i]), area);
        if (box.height == 0)
            continue;
        int last = (box.y + box.height - 1) / GG_SHELF_HEIGHT;
        for (int shelf = box.y / GG_SHELF_HEIGHT; shelf <= last; shelf++) {
            if (shelves->entries)
                shelves->entries[shelves->ends[shelf]] = i;
            shelves->ends[shelf]++;
        }
    }
}

gg_status gg_shelve(gg_shelves *shelves, const gg_layer *layer, gg_rect area, gg_pool *pool)
{
    *shelves = (gg_shelves){.marks = layer->marks};
    if (layer->count == 0)
        return GG_OK;
    size_t count = (size_t)(area.y + area.height) / GG_SHELF_HEIGHT + 1;
    shelves->ends = gg_pool_alloc(pool, count, sizeof *shelves->ends);
    if (!shelves->ends)
        return GG_NO_MEMORY;
    distribute(shelves, layer, area);
    /* Each count becomes its shelf's start, which the second pass moves to its end. */
    size_t total = 0;
    for (size_t shelf = 0; shelf < count; shelf++) {
        size_t size = shelves->ends[shelf];
        shelves->ends[shelf] = total;
        total += size;
    }
    shelves->entries = gg_pool_alloc(pool, total, sizeof *shelves->entries);
    if (!shelves->entries)
        return GG_NO_MEMORY;
    distribute(shelves, layer, area);
    return GG_OK;
}

static size_t start_of(const gg_shelves *shelves, int shelf)
{
    return shelf > 0 ? shelves->ends[shelf - 1] : 0;
}

bool gg_shelf_is_empty(const gg_shelves *shelves, int y)
{
    int shelf = y / GG_SHELF_HEIGHT;
    return !shelves->ends || start_of(shelves, shelf) == shelves->ends[shelf];
}

void gg_shelf_draw(const gg_shelves *shelves, int y, gg_take_fn *take, void *context)
{
    int shelf = y / GG_SHELF_HEIGHT;
    if (shelves->ends)
        for (size_t i = start_of(shelves, shelf); i < shelves->ends[shelf]; i++)
            take(context, &shelves->marks[shelves->entries[i]]);
}
