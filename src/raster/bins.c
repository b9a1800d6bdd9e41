#include "raster/bins.h"

gg_status gg_bin_marks(const gg_layer *layer, gg_rect area, gg_pool *pool, gg_bin **bins)
{
    if (layer->count > 0)
        GG_TRY(GG_ALLOCATE(pool, *bins, (area.y + area.height) / GG_BIN_HEIGHT + 1));
    for (size_t i = 0; i < layer->count; i++) {
        gg_rect box = gg_rect_intersect(gg_mark_bounds(&layer->marks[i]), area);
        if (box.height == 0)
            continue;
        gg_bin *last = &(*bins)[(box.y + box.height - 1) / GG_BIN_HEIGHT];
        for (gg_bin *bin = &(*bins)[box.y / GG_BIN_HEIGHT]; bin <= last; bin++)
            /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is an array of pointers */
            GG_TRY(GG_APPEND(pool, bin->marks, bin->count, bin->capacity, &layer->marks[i]));
    }
    return GG_OK;
}
