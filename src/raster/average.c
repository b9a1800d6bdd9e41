#include "raster/average.h"

#include <string.h>

enum { CHUNK = 4096, PERIOD = 12, MAX_RUNS = 4 };

/* A colour in linear light: red, green and blue, each premultiplied by alpha, and then alpha. */
typedef struct linear_rgba {
    double channels[4];
} linear_rgba;

struct gg_linear_inks {
    linear_rgba inks[GG_MAX_INKS];
    double thresholds[255]; /* the linear value at which each sRGB byte rounds up to the next */
};

struct gg_averager {
    const gg_layer *strip_layer;
    int strip_row;      /* the row of `strip_layer`'s cells that `strip` holds */
    linear_rgba *strip; /* that row of cells, averaged horizontally into pixels */
    linear_rgba *sums;
    gg_ink chunk[CHUNK];
};

gg_status gg_linear_inks_new(const gg_inks *inks, gg_pool *pool, const gg_linear_inks **made)
{
    gg_linear_inks *linear = NULL;
    GG_TRY(GG_ALLOCATE(pool, linear, 1));
    for (int i = 0; i < inks->count; i++) {
        gg_colour ink = inks->colours[i];
        double alpha = ink.a / 255.0;
        linear->inks[i] =
            (linear_rgba){{gg_to_linear(ink.r / 255.0) * alpha, gg_to_linear(ink.g / 255.0) * alpha,
                           gg_to_linear(ink.b / 255.0) * alpha, alpha}};
    }
    for (int i = 0; i < 255; i++)
        linear->thresholds[i] = gg_to_linear((i + 0.5) / 255);
    *made = linear;
    return GG_OK;
}

gg_status gg_averager_new(int width, gg_pool *pool, gg_averager **made)
{
    GG_TRY(GG_ALLOCATE(pool, *made, 1));
    GG_TRY(GG_ALLOCATE(pool, (*made)->strip, width));
    return GG_ALLOCATE(pool, (*made)->sums, width);
}

static void add_weighted(linear_rgba *sum, const linear_rgba *part, double weight)
{
    for (int i = 0; i < 4; i++)
        sum->channels[i] += part->channels[i] * weight;
}

/* The fraction of the interval `from` to `to` that lies in `cell`. All are measured in cells. */
static double fraction_in_cell(int cell, double from, double to)
{
    return (gg_clamp(to, cell, cell + 1.0) - gg_clamp(from, cell, cell + 1.0)) / (to - from);
}

static void average_strip(gg_averager *averager, const gg_layer *layer,
                          const gg_linear_inks *linear, gg_span pixels, int row)
{
    const gg_viewport *viewport = &layer->viewport;
    int width = row < viewport->window.height ? viewport->window.width : 0;
    gg_span cached = {.count = 0};
    int first_cached = 0;
    for (int i = 0; i < pixels.count; i++) {
        double low = (pixels.from.x + i - viewport->origin.x) / viewport->pitch.x;
        double high = (pixels.from.x + i + 1 - viewport->origin.x) / viewport->pitch.x;
        linear_rgba sum = {{0}};
        double rest = 1;
        for (int x = (int)low; x < high && x < width; x++) {
            if (x < first_cached || x >= first_cached + cached.count) {
                first_cached = x;
                cached.from = gg_shown_cell(viewport, x, row);
                cached.count = gg_min(CHUNK, width - x);
                layer->cells.fill(layer->context, cached, averager->chunk);
            }
            double share = fraction_in_cell(x, low, high);
            add_weighted(&sum, &linear->inks[averager->chunk[x - first_cached]], share);
            rest -= share;
        }
        add_weighted(&sum, &linear->inks[GG_BACKGROUND], rest);
        averager->strip[i] = sum;
    }
    averager->strip_layer = layer;
    averager->strip_row = row;
}

static uint8_t encode(const gg_linear_inks *inks, double linear)
{
    int byte = 0;
    for (int step = 128; step > 0; step /= 2)
        byte += linear >= inks->thresholds[byte + step - 1] ? step : 0;
    return (uint8_t)byte;
}

/* Chooses sample number `part`, of PERIOD samples, among the rows of cells from `low` to `high`.
 * The samples are spread evenly over the range, and each has a different phase of the pattern: the
 * row that is returned equals `part` modulo PERIOD. */
static int sample_in(double low, double high, int part)
{
    int first = (int)(low + (high - low - PERIOD) * (part + 0.5) / PERIOD);
    return first + (part + PERIOD - first % PERIOD) % PERIOD;
}

/* Adds one sampled row of cells to each pixel's sum. When a pixel covers very many cells of a
 * periodic pattern, it is estimated from PERIOD rows spread through the pixel. In each row, up to
 * MAX_RUNS runs of PERIOD cells are read. */
static void sample_row(gg_averager *averager, const gg_layer *layer, const gg_linear_inks *linear,
                       gg_span pixels, int row)
{
    const gg_viewport *viewport = &layer->viewport;
    gg_rect window = viewport->window;
    int runs = (int)gg_clamp(1 / viewport->pitch.x / PERIOD / 2, 1, MAX_RUNS);
    int chunk = 1 / viewport->pitch.x > 8 * PERIOD ? PERIOD : CHUNK;
    gg_rect cached = {0};
    for (int i = 0; i < pixels.count * runs; i++) {
        double middle = (pixels.from.x - viewport->origin.x + (i + 0.5) / runs) / viewport->pitch.x;
        int first = gg_max((int)middle - PERIOD / 2, 0);
        int count = row < window.height ? gg_max(gg_min(PERIOD, window.width - first), 0) : 0;
        if (count > 0 && first + count > cached.x + cached.width) {
            cached = (gg_rect){first, row, gg_min(chunk, window.width - first), 1};
            layer->cells.fill(layer->context,
                              (gg_span){gg_shown_cell(viewport, first, row), cached.width},
                              averager->chunk);
        }
        linear_rgba sum = {{0}};
        for (int x = 0; x < PERIOD; x++)
            add_weighted(
                &sum,
                &linear->inks[x < count ? averager->chunk[first - cached.x + x] : GG_BACKGROUND],
                1);
        add_weighted(&averager->sums[i / runs], &sum, 1.0 / (PERIOD * PERIOD * runs));
    }
}

void gg_average_row(gg_averager *averager, const gg_layer *layer, const gg_linear_inks *inks,
                    gg_span pixels, gg_colour *row)
{
    const gg_viewport *viewport = &layer->viewport;
    int y = pixels.from.y;
    double low = (y - viewport->origin.y) / viewport->pitch.y;
    double high = (y + 1 - viewport->origin.y) / viewport->pitch.y;
    memset(averager->sums, 0, (size_t)pixels.count * sizeof *averager->sums);
    bool is_sampled =
        layer->cells.is_periodic && fmax(viewport->pitch.x, viewport->pitch.y) <= 0.5 / PERIOD;
    for (int part = 0; part < PERIOD && is_sampled; part++)
        sample_row(averager, layer, inks, pixels, sample_in(low, high, part));
    for (int cells = (int)low; cells < high && !is_sampled; cells++) {
        int strip_row = gg_min(cells, viewport->window.height);
        if (layer != averager->strip_layer || strip_row != averager->strip_row)
            average_strip(averager, layer, inks, pixels, strip_row);
        double share = fraction_in_cell(cells, low, high);
        for (int i = 0; i < pixels.count; i++)
            add_weighted(&averager->sums[i], &averager->strip[i], share);
    }
    for (int i = 0; i < pixels.count; i++) {
        const double *sum = averager->sums[i].channels;
        uint8_t alpha = (uint8_t)(sum[3] * 255 + 0.5);
        row[i] = alpha == 0
                     ? (gg_colour){0}
                     : (gg_colour){encode(inks, sum[0] / sum[3]), encode(inks, sum[1] / sum[3]),
                                   encode(inks, sum[2] / sum[3]), alpha};
    }
}
