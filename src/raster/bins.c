#include "raster/bins.h"

/* One pass of a counting sort. The first pass, while `entries` is NULL, only counts the marks of
 * each bin. The second pass also stores their indices. */
static void distribute(gg_bins *bins, const gg_layer *layer, gg_rect area)
{
    for (size_t i = 0; i < layer->count; i++) {
        gg_rect box = gg_rect_intersect(gg_mark_bounds(&layer->marks[i]), area);
        if (box.height == 0)
            continue;
        int last = (box.y + box.height - 1) / GG_BIN_HEIGHT - bins->first;
        for (int bin = box.y / GG_BIN_HEIGHT - bins->first; bin <= last; bin++) {
            if (bins->entries)
                bins->entries[bins->ends[bin]] = i;
            bins->ends[bin]++;
        }
    }
}

gg_status gg_bin_marks(gg_bins *bins, const gg_layer *layer, gg_rect area, gg_pool *pool)
{
    *bins = (gg_bins){layer->marks, .first = area.y / GG_BIN_HEIGHT};
    if (layer->count == 0)
        return GG_OK;
    size_t count = (size_t)((area.y + area.height) / GG_BIN_HEIGHT - bins->first) + 1;
    GG_TRY(GG_ALLOCATE(pool, bins->ends, count));
    distribute(bins, layer, area);
    /* Replace each count with the start of its bin. The second pass then advances each start to the
     * end of the bin. */
    size_t total = 0;
    for (size_t bin = 0; bin < count; bin++) {
        size_t size = bins->ends[bin];
        bins->ends[bin] = total;
        total += size;
    }
    GG_TRY(GG_ALLOCATE(pool, bins->entries, total));
    distribute(bins, layer, area);
    return GG_OK;
}

static size_t start_of(const gg_bins *bins, int bin)
{
    return bin > 0 ? bins->ends[bin - 1] : 0;
}

bool gg_bin_is_empty(const gg_bins *bins, int y)
{
    int bin = y / GG_BIN_HEIGHT - bins->first;
    return !bins->ends || start_of(bins, bin) == bins->ends[bin];
}

void gg_bin_draw(const gg_bins *bins, int y, gg_take_fn *take, void *context)
{
    int bin = y / GG_BIN_HEIGHT - bins->first;
    if (bins->ends)
        for (size_t i = start_of(bins, bin); i < bins->ends[bin]; i++)
            take(context, &bins->marks[bins->entries[i]]);
}
