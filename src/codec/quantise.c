#include "codec/quantise.h"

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

gg_quantiser *gg_quantiser_new(gg_pool *pool)
{
    return gg_pool_alloc(pool, 1, sizeof(gg_quantiser));
}

void gg_count_colours(gg_quantiser *counts, const gg_colour *colours, int count)
{
    for (const gg_colour *colour = colours; colour < colours + count; colour++) {
        bin *own = &counts->bins[bin_of(*colour)];
        if (own->count++ == 0)
            counts->used[counts->used_count++] = own;
        own->sums[0] += colour->r;
        own->sums[1] += colour->g;
        own->sums[2] += colour->b;
    }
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

void gg_choose_colours(gg_quantiser *counts, gg_inks *palette)
{
    for (int i = 0; i < counts->used_count; i++) {
        bin *own = counts->used[i];
        own->mean =
            (gg_colour){(uint8_t)(own->sums[0] / own->count), (uint8_t)(own->sums[1] / own->count),
                        (uint8_t)(own->sums[2] / own->count), GG_OPAQUE};
        own->error = 3 * 256 * 256;
    }
    choose_entries(counts, palette);
}

int gg_quantised(const gg_quantiser *quantiser, gg_colour colour)
{
    return quantiser->bins[bin_of(colour)].entry;
}
