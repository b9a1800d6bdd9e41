/* At a fractional scale a pixel is the mean of the cells under it, by area and in linear light. */
#include "raster/cells.h"

#include <string.h>

enum { CHUNK = 4096 };

/* Red, green and blue in linear light, each times alpha; then alpha. */
typedef struct light {
    double channels[4];
} light;

struct gg_averager {
    const gg_scene *scene;
    int left, count;
    light inks[GG_MAX_INKS];
    double thresholds[255]; /* the linear light at which each byte gives way to the next */
    int strip_row;          /* the row of cells in `strip`, or -1 */
    light *strip;           /* that row alone, averaged across */
    light *sums;
    gg_ink chunk[CHUNK];
};

gg_averager *gg_averager_new(const gg_scene *scene, int left, int count, gg_pool *pool)
{
    gg_averager *mean = gg_pool_alloc(pool, 1, sizeof *mean);
    light *rows = gg_pool_alloc(pool, (size_t)count, 2 * sizeof *rows);
    if (!mean || !rows)
        return NULL;
    *mean = (gg_averager){scene, left, count, .strip_row = -1, .strip = rows, .sums = rows + count};
    for (int i = 0; i < scene->inks->count; i++) {
        gg_colour ink = scene->inks->colours[i];
        double alpha = ink.a / 255.0;
        mean->inks[i] =
            (light){{gg_to_linear(ink.r / 255.0) * alpha, gg_to_linear(ink.g / 255.0) * alpha,
                     gg_to_linear(ink.b / 255.0) * alpha, alpha}};
    }
    for (int i = 0; i < 255; i++)
        mean->thresholds[i] = gg_to_linear((i + 0.5) / 255);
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

static void average_strip(gg_averager *mean, int row)
{
    const gg_scene *scene = mean->scene;
    const gg_frame *frame = &scene->frame;
    int width = row < frame->window.height ? frame->window.width : 0;
    gg_span held = {{0, frame->window.y + row}, 0};
    int first_held = 0;
    for (int i = 0; i < mean->count; i++) {
        double low = (mean->left + i - frame->origin.x) / frame->scale;
        double high = (mean->left + i + 1 - frame->origin.x) / frame->scale;
        light sum = {{0}};
        double rest = 1;
        for (int x = (int)low; x < high && x < width; x++) {
            if (x < first_held || x >= first_held + held.count) {
                first_held = x;
                held.from.x = frame->window.x + x;
                held.count = gg_min(CHUNK, width - x);
                scene->cells(scene->context, held, mean->chunk);
            }
            double share = share_of(x, low, high);
            add(&sum, &mean->inks[mean->chunk[x - first_held]], share);
            rest -= share;
        }
        add(&sum, &mean->inks[GG_BACKGROUND], rest);
        mean->strip[i] = sum;
    }
    mean->strip_row = row;
}

static uint8_t encode(const gg_averager *mean, double linear)
{
    int byte = 0;
    for (int step = 128; step > 0; step /= 2)
        byte += linear >= mean->thresholds[byte + step - 1] ? step : 0;
    return (uint8_t)byte;
}

void gg_average_row(gg_averager *mean, int y, gg_colour *row)
{
    const gg_frame *frame = &mean->scene->frame;
    double low = (y - frame->origin.y) / frame->scale;
    double high = (y + 1 - frame->origin.y) / frame->scale;
    memset(mean->sums, 0, (size_t)mean->count * sizeof *mean->sums);
    for (int cells = (int)low; cells < high; cells++) {
        if (gg_min(cells, frame->window.height) != mean->strip_row)
            average_strip(mean, gg_min(cells, frame->window.height));
        double share = share_of(cells, low, high);
        for (int i = 0; i < mean->count; i++)
            add(&mean->sums[i], &mean->strip[i], share);
    }
    for (int i = 0; i < mean->count; i++) {
        const double *sum = mean->sums[i].channels;
        uint8_t alpha = (uint8_t)(sum[3] * 255 + 0.5);
        row[i] = alpha == 0
                     ? (gg_colour){0}
                     : (gg_colour){encode(mean, sum[0] / sum[3]), encode(mean, sum[1] / sum[3]),
                                   encode(mean, sum[2] / sum[3]), alpha};
    }
}
