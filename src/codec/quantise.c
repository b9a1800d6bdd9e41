#include "codec/quantise.h"

#include <math.h>

enum { BITS = 6, BINS = 1 << 3 * BITS, CACHE_BITS = 17, SHARES = 16 };

/* The weight of a mixture's visible speckle in its cost, relative to its colour error. It favours
 * mixing two entries that are close to each other. */
static const float speckle_cost = 0.02F;

typedef struct colour_bin {
    int64_t count, sums[3];
    /* While colours are counted, `mean` holds the leading colour of a Boyer-Moore majority vote,
     * and `votes` is its lead. */
    int64_t votes;
    gg_colour mean;
    int error; /* the squared distance to the nearest palette entry so far */
    uint8_t entry;
} colour_bin;

/* A colour approximated by two palette entries: `share` sixteenths of the pixels use the second
 * entry, and the rest use the first. */
typedef struct mixture {
    uint32_t key;
    uint8_t entries[2], share;
} mixture;

struct gg_quantiser {
    int32_t bin_indices[BINS]; /* a bin's index in `used` plus 1, or 0 if the bin is empty */
    colour_bin used[BINS];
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

void gg_count_colours(gg_quantiser *quantiser, const gg_colour *colours, size_t count)
{
    for (const gg_colour *colour = colours; colour < colours + count; colour++) {
        int32_t *bin_index = &quantiser->bin_indices[bin_of(*colour)];
        *bin_index = *bin_index ? *bin_index : ++quantiser->used_count;
        colour_bin *bin = &quantiser->used[*bin_index - 1];
        bin->count++;
        bin->sums[0] += colour->r;
        bin->sums[1] += colour->g;
        bin->sums[2] += colour->b;
        bin->mean =
            bin->votes > 0 ? bin->mean : (gg_colour){colour->r, colour->g, colour->b, GG_OPAQUE};
        bin->votes += gg_colour_distance(bin->mean, *colour) == 0 ? 1 : -1;
    }
}

static void update_nearest_entries(gg_quantiser *quantiser, const gg_inks *palette, int entry)
{
    for (colour_bin *bin = quantiser->used; bin < quantiser->used + quantiser->used_count; bin++) {
        int error = gg_colour_distance(bin->mean, palette->colours[entry]);
        if (error < bin->error || entry == 0) {
            bin->error = error;
            bin->entry = (uint8_t)entry;
        }
    }
}

/* Chooses the palette greedily. Each new entry is the colour of the bin with the largest error so
 * far. The error is weighted by the square root of the bin's count, to favour common colours. */
static void choose_entries(gg_quantiser *quantiser, int most, gg_inks *palette)
{
    for (palette->count = 0; palette->count < most; palette->count++) {
        const colour_bin *worst = NULL;
        double greatest = 0;
        for (const colour_bin *bin = quantiser->used; bin < quantiser->used + quantiser->used_count;
             bin++) {
            double weighted_error = (palette->count ? bin->error : 1) * sqrt((double)bin->count);
            worst = weighted_error > greatest ? bin : worst;
            greatest = weighted_error > greatest ? weighted_error : greatest;
        }
        if (!worst)
            return;
        palette->colours[palette->count] = worst->mean;
        update_nearest_entries(quantiser, palette, palette->count);
    }
}

/* A bin that is mostly one colour keeps that exact colour, so that flat areas stay flat. Any other
 * bin takes the mean of its colours. */
void gg_choose_colours(gg_quantiser *quantiser, int most, gg_inks *palette)
{
    for (colour_bin *bin = quantiser->used; bin < quantiser->used + quantiser->used_count; bin++)
        if (bin->votes * 4 < bin->count)
            bin->mean =
                (gg_colour){(uint8_t)((bin->sums[0] + bin->count / 2) / bin->count),
                            (uint8_t)((bin->sums[1] + bin->count / 2) / bin->count),
                            (uint8_t)((bin->sums[2] + bin->count / 2) / bin->count), GG_OPAQUE};
    choose_entries(quantiser, most, palette);
    quantiser->entry_count = palette->count;
    for (int i = 0; i < palette->count; i++) {
        quantiser->entries[0][i] = palette->colours[i].r;
        quantiser->entries[1][i] = palette->colours[i].g;
        quantiser->entries[2][i] = palette->colours[i].b;
    }
}

int gg_quantised(const gg_quantiser *quantiser, gg_colour colour)
{
    return quantiser->used[quantiser->bin_indices[bin_of(colour)] - 1].entry;
}

static int index_of_minimum(const float *costs, int count)
{
    int least = 0;
    for (int i = 1; i < count; i++)
        least = costs[i] < costs[least] ? i : least;
    return least;
}

/* Finds the palette entry nearest to a colour, and the second entry that mixes with it to give the
 * best match. */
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
    int first = index_of_minimum(costs, quantiser->entry_count);
    float near[3] = {reds[first], greens[first], blues[first]};
    for (int i = 0; i < GG_MAX_INKS; i++) {
        float direction[3] = {reds[i] - near[0], greens[i] - near[1], blues[i] - near[2]};
        float length = direction[0] * direction[0] + direction[1] * direction[1] +
                       direction[2] * direction[2] + 1e-6F;
        float along = direction[0] * (wanted[0] - near[0]) + direction[1] * (wanted[1] - near[1]) +
                      direction[2] * (wanted[2] - near[2]);
        float share = shares[i] = (along > 0 ? along : 0) / length;
        costs[i] =
            share * (share * length - 2 * along) + speckle_cost * share * (1 - share) * length;
    }
    int second = index_of_minimum(costs, quantiser->entry_count);
    return (mixture){
        0, {(uint8_t)first, (uint8_t)second}, (uint8_t)(shares[second] * SHARES + 0.5F)};
}

int gg_dithered(gg_quantiser *quantiser, gg_colour colour, gg_point at)
{
    uint32_t key = 1U << 24 | (uint32_t)colour.r << 16 | (uint32_t)colour.g << 8 | colour.b;
    mixture *cached = &quantiser->mixtures[key * 0x9E3779B1U >> (32 - CACHE_BITS)];
    if (cached->key != key) {
        *cached = mix(quantiser, colour);
        cached->key = key;
    }
    return cached->entries[gg_dither(at.x, at.y) < cached->share];
}
