#include "raster/average.h"

#include <string.h>

enum { CHUNK = 4096, PERIOD = 12, MOST_RUNS = 4 };

/* Red, green and blue in linear light, each times alpha; then alpha. */
typedef struct light {
    double channels[4];
} light;

struct gg_linear_inks {
    light inks[GG_MAX_INKS];
    double thresholds[255]; /* the linear light at which each byte gives way to the next */
};

struct gg_averager {
    const gg_layer *strip_layer;
    int strip_row; /* a row of that layer's cells */
    light *strip;  /* that row alone, averaged across */
    light *sums;
    gg_ink chunk[CHUNK];
};

gg_status gg_linear_inks_new(const gg_inks *inks, gg_pool *pool, const gg_linear_inks **made)
{
    gg_linear_inks *linear = gg_pool_alloc(pool, 1, sizeof *linear);
    if (!linear)
        return GG_NO_MEMORY;
    for (int i = 0; i < inks->count; i++) {
        gg_colour ink = inks->colours[i];
        double alpha = ink.a / 255.0;
        linear->inks[i] =
            (light){{gg_to_linear(ink.r / 255.0) * alpha, gg_to_linear(ink.g / 255.0) * alpha,
                     gg_to_linear(ink.b / 255.0) * alpha, alpha}};
    }
    for (int i = 0; i < 255; i++)
        linear->thresholds[i] = gg_to_linear((i + 0.5) / 255);
    *made = linear;
    return GG_OK;
}

gg_averager *gg_averager_new(int width, gg_pool *pool)
{
    gg_averager *mean = gg_pool_alloc(pool, 1, sizeof *mean);
    light *rows = gg_pool_alloc(pool, (size_t)width, 2 * sizeof *rows);
    if (!mean || !rows)
        return NULL;
    mean->strip = rows;
    mean->sums = rows + width;
    return mean;
}

static void add(light *sum, const light *part, double weight)
{
    for (int i = 0; i < 4; i++)
        sum->channels[i] += part->channels[i] * weight;
}

/* The share of the stretch between two places that lies in one cell. */
static double share_of(int cell, double from, double to)
{
    return (gg_clamp(to, cell, cell + 1.0) - gg_clamp(from, cell, cell + 1.0)) / (to - from);
}

static void average_strip(gg_averager *mean, const gg_layer *layer, const gg_linear_inks *linear,
                          gg_span pixels, int row)
{
    const gg_viewport *viewport = &layer->viewport;
    int width = row < viewport->window.height ? viewport->window.width : 0;
    gg_span held = {{0, viewport->window.y + row}, 0};
    int first_held = 0;
    for (int i = 0; i < pixels.count; i++) {
        double low = (pixels.from.x + i - viewport->origin.x) / viewport->pitch.x;
        double high = (pixels.from.x + i + 1 - viewport->origin.x) / viewport->pitch.x;
        light sum = {{0}};
        double rest = 1;
        for (int x = (int)low; x < high && x < width; x++) {
            if (x < first_held || x >= first_held + held.count) {
                first_held = x;
                held.from.x = viewport->window.x + x;
                held.count = gg_min(CHUNK, width - x);
                layer->cells.fill(layer->context, held, mean->chunk);
            }
            double share = share_of(x, low, high);
            add(&sum, &linear->inks[mean->chunk[x - first_held]], share);
            rest -= share;
        }
        add(&sum, &linear->inks[GG_BACKGROUND], rest);
        mean->strip[i] = sum;
    }
    mean->strip_layer = layer;
    mean->strip_row = row;
}

static uint8_t encode(const gg_linear_inks *inks, double linear)
{
    int byte = 0;
    for (int step = 128; step > 0; step /= 2)
        byte += linear >= inks->thresholds[byte + step - 1] ? step : 0;
    return (uint8_t)byte;
}

/* The cell of a stretch that stands for one part of it, and for one place in the period. */
static int sample_in(double low, double high, int part)
{
    int first = (int)(low + (high - low - PERIOD) * (part + 0.5) / PERIOD);
    return first + (part + PERIOD - first % PERIOD) % PERIOD;
}

/* A whole period of rows, spread through the pixel, and in each a few whole periods of cells. */
static void sample_row(gg_averager *mean, const gg_layer *layer, const gg_linear_inks *linear,
                       gg_span pixels, int row)
{
    const gg_viewport *viewport = &layer->viewport;
    gg_rect window = viewport->window;
    int runs = (int)gg_clamp(1 / viewport->pitch.x / PERIOD / 2, 1, MOST_RUNS);
    int chunk = 1 / viewport->pitch.x > 8 * PERIOD ? PERIOD : CHUNK;
    gg_rect held = {0};
    for (int i = 0; i < pixels.count * runs; i++) {
        double middle = (pixels.from.x - viewport->origin.x + (i + 0.5) / runs) / viewport->pitch.x;
        int first = gg_max((int)middle - PERIOD / 2, 0);
        int count = row < window.height ? gg_max(gg_min(PERIOD, window.width - first), 0) : 0;
        if (count > 0 && first + count > held.x + held.width) {
            held = (gg_rect){first, row, gg_min(chunk, window.width - first), 1};
            layer->cells.fill(layer->context,
                              (gg_span){{window.x + first, window.y + row}, held.width},
                              mean->chunk);
        }
        light sum = {{0}};
        for (int x = 0; x < PERIOD; x++)
            add(&sum, &linear->inks[x < count ? mean->chunk[first - held.x + x] : GG_BACKGROUND],
                1);
        add(&mean->sums[i / runs], &sum, 1.0 / (PERIOD * PERIOD * runs));
    }
}

void gg_average_row(gg_averager *mean, const gg_layer *layer, const gg_linear_inks *inks,
                    gg_span pixels, gg_colour *row)
{
    const gg_viewport *viewport = &layer->viewport;
    int y = pixels.from.y;
    double low = (y - viewport->origin.y) / viewport->pitch.y;
    double high = (y + 1 - viewport->origin.y) / viewport->pitch.y;
    memset(mean->sums, 0, (size_t)pixels.count * sizeof *mean->sums);
    bool samples =
        layer->cells.is_periodic && fmax(viewport->pitch.x, viewport->pitch.y) <= 0.5 / PERIOD;
    for (int part = 0; part < PERIOD && samples; part++)
        sample_row(mean, layer, inks, pixels, sample_in(low, high, part));
    for (int cells = (int)low; cells < high && !samples; cells++) {
        int strip_row = gg_min(cells, viewport->window.height);
        if (layer != mean->strip_layer || strip_row != mean->strip_row)
            average_strip(mean, layer, inks, pixels, strip_row);
        double share = share_of(cells, low, high);
        for (int i = 0; i < pixels.count; i++)
            add(&mean->sums[i], &mean->strip[i], share);
    }
    for (int i = 0; i < pixels.count; i++) {
        const double *sum = mean->sums[i].channels;
        uint8_t alpha = (uint8_t)(sum[3] * 255 + 0.5);
        row[i] = alpha == 0
                     ? (gg_colour){0}
                     : (gg_colour){encode(inks, sum[0] / sum[3]), encode(inks, sum[1] / sum[3]),
                                   encode(inks, sum[2] / sum[3]), alpha};
    }
}
