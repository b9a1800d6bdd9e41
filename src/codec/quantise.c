#include "codec/quantise.h"

#include <math.h>

enum { BITS = 6, BINS = 1 << 3 * BITS, CACHE_BITS = 17, SHARES = 16 };

/* How much a mixture's being speckled counts against it, beside its being off. */
static const float speckle_cost = 0.02F;

typedef struct bin {
    int64_t count, sums[3];
    int64_t votes; /* by which `mean` leads, until the counting is over */
    gg_colour mean;
    int error; /* from the nearest entry so far */
    uint8_t entry;
} bin;

/* A colour as `share` sixteenths of the second entry, and the rest of the first. */
typedef struct mixture {
    uint32_t key;
    uint8_t entries[2], share;
} mixture;

struct gg_quantiser {
    int32_t places[BINS]; /* one more than a bin's place in `used`, or 0 */
    bin used[BINS];
    int used_count, entry_count;
    float entries[3][GG_MAX_INKS];
    mixture mixtures[1 << CACHE_BITS];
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

void gg_count_colours(gg_quantiser *counts, const gg_colour *colours, size_t count)
{
    for (const gg_colour *colour = colours; colour < colours + count; colour++) {
        int32_t *place = &counts->places[bin_of(*colour)];
        *place = *place ? *place : ++counts->used_count;
        bin *own = &counts->used[*place - 1];
        own->count++;
        own->sums[0] += colour->r;
        own->sums[1] += colour->g;
        own->sums[2] += colour->b;
        own->mean =
            own->votes > 0 ? own->mean : (gg_colour){colour->r, colour->g, colour->b, GG_OPAQUE};
        own->votes += gg_colour_distance(own->mean, *colour) == 0 ? 1 : -1;
    }
}

static void offer_entry(gg_quantiser *counts, const gg_inks *palette, int entry)
{
    for (bin *own = counts->used; own < counts->used + counts->used_count; own++) {
        int error = gg_colour_distance(own->mean, palette->colours[entry]);
        if (error < own->error || entry == 0) {
            own->error = error;
            own->entry = (uint8_t)entry;
        }
    }
}

/* Each entry goes to the colour that is worst served so far, common ones counting for more. */
static void choose_entries(gg_quantiser *counts, int most, gg_inks *palette)
{
    for (palette->count = 0; palette->count < most; palette->count++) {
        const bin *worst = NULL;
        double greatest = 0;
        for (const bin *own = counts->used; own < counts->used + counts->used_count; own++) {
            double need = (palette->count ? own->error : 1) * sqrt((double)own->count);
            worst = need > greatest ? own : worst;
            greatest = need > greatest ? need : greatest;
        }
        if (!worst)
            return;
        palette->colours[palette->count] = worst->mean;
        offer_entry(counts, palette, palette->count);
    }
}

/* A bin that is mostly one colour keeps it exactly, so that flat areas stay flat. */
void gg_choose_colours(gg_quantiser *counts, int most, gg_inks *palette)
{
    for (bin *own = counts->used; own < counts->used + counts->used_count; own++)
        if (own->votes * 4 < own->count)
            own->mean =
                (gg_colour){(uint8_t)((own->sums[0] + own->count / 2) / own->count),
                            (uint8_t)((own->sums[1] + own->count / 2) / own->count),
                            (uint8_t)((own->sums[2] + own->count / 2) / own->count), GG_OPAQUE};
    choose_entries(counts, most, palette);
    counts->entry_count = palette->count;
    for (int i = 0; i < palette->count; i++) {
        counts->entries[0][i] = palette->colours[i].r;
        counts->entries[1][i] = palette->colours[i].g;
        counts->entries[2][i] = palette->colours[i].b;
    }
}

int gg_quantised(const gg_quantiser *quantiser, gg_colour colour)
{
    return quantiser->used[quantiser->places[bin_of(colour)] - 1].entry;
}

static int least_of(const float *costs, int count)
{
    int least = 0;
    for (int i = 1; i < count; i++)
        least = costs[i] < costs[least] ? i : least;
    return least;
}

/* The nearest entry, and whichever other best mixes with it. */
GG_WIDE_VECTORS static mixture mix(const gg_quantiser *quantiser, gg_colour colour)
{
    const float *reds = quantiser->entries[0];
    const float *greens = quantiser->entries[1];
    const float *blues = quantiser->entries[2];
    float wanted[3] = {colour.r, colour.g, colour.b};
    float costs[GG_MAX_INKS];
    float shares[GG_MAX_INKS];
    for (int i = 0; i < GG_MAX_INKS; i++)
        costs[i] = (reds[i] - wanted[0]) * (reds[i] - wanted[0]) +
                   (greens[i] - wanted[1]) * (greens[i] - wanted[1]) +
                   (blues[i] - wanted[2]) * (blues[i] - wanted[2]);
    int first = least_of(costs, quantiser->entry_count);
    float near[3] = {reds[first], greens[first], blues[first]};
    for (int i = 0; i < GG_MAX_INKS; i++) {
        float way[3] = {reds[i] - near[0], greens[i] - near[1], blues[i] - near[2]};
        float length = way[0] * way[0] + way[1] * way[1] + way[2] * way[2] + 1e-6F;
        float along = way[0] * (wanted[0] - near[0]) + way[1] * (wanted[1] - near[1]) +
                      way[2] * (wanted[2] - near[2]);
        float share = shares[i] = (along > 0 ? along : 0) / length;
        costs[i] =
            share * (share * length - 2 * along) + speckle_cost * share * (1 - share) * length;
    }
    int second = least_of(costs, quantiser->entry_count);
    return (mixture){
        0, {(uint8_t)first, (uint8_t)second}, (uint8_t)(shares[second] * SHARES + 0.5F)};
}

int gg_dithered(gg_quantiser *quantiser, gg_colour colour, gg_point at)
{
    uint32_t key = 1U << 24 | (uint32_t)colour.r << 16 | (uint32_t)colour.g << 8 | colour.b;
    mixture *kept = &quantiser->mixtures[key * 0x9E3779B1U >> (32 - CACHE_BITS)];
    if (kept->key != key) {
        *kept = mix(quantiser, colour);
        kept->key = key;
    }
    return kept->entries[gg_dither(at.x, at.y) < kept->share];
}
