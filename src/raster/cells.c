#include "raster/cells.h"

#include <string.h>

/* A cell of up to 8 pixels is written with one 8-byte store. The next cell overwrites the
 * excess. */
typedef uint64_t ink_word;

gg_status gg_cell_rows_begin(gg_cell_rows *buffers, int width, gg_pool *pool)
{
    GG_TRY(GG_ALLOCATE(pool, buffers->cells, width));
    GG_TRY(GG_ALLOCATE(pool, buffers->inks, width));
    return gg_averager_new(width, pool, &buffers->averager);
}

/* Repeats each cell's ink `size` times, until `count` pixels are written. The first `skipped`
 * pixels of the first cell are left out. */
static void enlarge(const gg_ink *cells, int size, int skipped, gg_ink *pixels, int count)
{
    gg_ink *end = pixels + count;
    memset(pixels, *cells++, (size_t)gg_min(size - skipped, count));
    pixels += gg_min(size - skipped, count);
    if (size <= (int)sizeof(ink_word)) {
        for (; end - pixels >= (ptrdiff_t)sizeof(ink_word); pixels += size) {
            ink_word word = *cells++ * (ink_word)0x0101010101010101U;
            memcpy(pixels, &word, sizeof word);
        }
    }
    for (; pixels < end; pixels += gg_min(size, (int)(end - pixels)))
        memset(pixels, *cells++, (size_t)gg_min(size, (int)(end - pixels)));
}

int gg_draw_cell_row(gg_cell_rows *buffers, const gg_prepared_layer *prepared, gg_span pixels,
                     bool indexed, void *row)
{
    const gg_layer *layer = prepared->layer;
    const gg_viewport *viewport = &layer->viewport;
    if (prepared->linear_inks) {
        gg_average_row(buffers->averager, layer, prepared->linear_inks, pixels, row);
        return pixels.from.y + 1;
    }
    int size = (int)viewport->pitch.x;
    int height = (int)viewport->pitch.y;
    int cell_row = (pixels.from.y - viewport->origin.y) / height;
    int left = pixels.from.x - viewport->origin.x;
    gg_span span = {gg_shown_cell(viewport, left / size, cell_row),
                    (left + pixels.count - 1) / size - left / size + 1};
    gg_ink *inks = indexed ? row : buffers->inks;
    layer->cells.fill(layer->context, span, size == 1 ? inks : buffers->cells);
    if (size > 1)
        enlarge(buffers->cells, size, left % size, inks, pixels.count);

    const gg_colour *colours = layer->inks->colours;
    if (!indexed)
        for (int x = 0; x < pixels.count; x++)
            ((gg_colour *)row)[x] = colours[inks[x]];
    else if (!prepared->inks_are_entries)
        for (int x = 0; x < pixels.count; x++)
            inks[x] = prepared->entries[inks[x]];
    return gg_min(viewport->origin.y + (cell_row + 1) * height,
                  prepared->extent.y + prepared->extent.height);
}
