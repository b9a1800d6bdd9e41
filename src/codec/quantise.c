#include "codec/quantise.h"

#include "raster/raster.h"

#include <math.h>

enum { BITS = 6, BINS = 1 << 3 * BITS };

typedef struct bin {
    int64_t count, sums[3];
    gg_colour mean;
    int error; /* from the nearest entry so far */
    uint8_t entry;
} bin;

struct gg_quantiser {
    bin bins[BINS];
    bin *used[BINS];
    int used_count;
};

static int bin_of(gg_colour colour)
{
    return (colour.r >> (8 - BITS) << BITS | colour.g >> (8 - BITS)) << BITS |
           colour.b >> (8 - BITS);
}

static void count_colour(gg_quantiser *counts, gg_colour colour)
{
    bin *own = &counts->bins[bin_of(colour)];
    if (own->count++ == 0)
        counts->used[counts->used_count++] = own;
    own->sums[0] += colour.r;
    own->sums[1] += colour.g;
    own->sums[2] += colour.b;
}

/* Each entry goes to the colour that is worst served so far, common ones counting for more. */
static void choose_entries(gg_quantiser *counts, gg_inks *palette)
{
    for (palette->count = 0; palette->count < GG_MAX_INKS; palette->count++) {
        const bin *worst = NULL;
        double most = 0;
        for (int i = 0; i < counts->used_count; i++) {
            double need = counts->used[i]->error * sqrt((double)counts->used[i]->count);
            worst = need > most ? counts->used[i] : worst;
            most = need > most ? need : most;
        }
        if (!worst)
            return;
        gg_colour entry = palette->colours[palette->count] = worst->mean;
        for (int i = 0; i < counts->used_count; i++) {
            bin *own = counts->used[i];
            if (gg_colour_distance(own->mean, entry) < own->error) {
                own->error = gg_colour_distance(own->mean, entry);
                own->entry = (uint8_t)palette->count;
            }
        }
    }
}

gg_status gg_quantise(const gg_scene *scene, gg_pool *pool, gg_quantiser **quantiser,
                      gg_inks *palette)
{
    gg_quantiser *counts = *quantiser = gg_pool_alloc(pool, 1, sizeof *counts);
    if (!counts)
        return GG_NO_MEMORY;
    gg_rect canvas = gg_canvas(&scene->frame);
    gg_raster *raster = NULL;
    GG_TRY(gg_raster_open(scene, canvas, false, pool, &raster));
    for (int y = 0; y < canvas.height; y++) {
        const gg_colour *row = gg_raster_next_colours(raster);
        for (int x = 0; x < canvas.width; x++)
            count_colour(counts, row[x]);
    }
    for (int i = 0; i < counts->used_count; i++) {
        bin *own = counts->used[i];
        own->mean =
            (gg_colour){(uint8_t)(own->sums[0] / own->count), (uint8_t)(own->sums[1] / own->count),
                        (uint8_t)(own->sums[2] / own->count), GG_OPAQUE};
        own->error = 3 * 256 * 256;
    }
    choose_entries(counts, palette);
    return GG_OK;
}

int gg_quantised(const gg_quantiser *quantiser, gg_colour colour)
{
    return quantiser->bins[bin_of(colour)].entry;
}
