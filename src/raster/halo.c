#include "raster/halo.h"

#include <math.h>

enum { LONGEST_SIDE = 1024, BORDER = 2 };

/* The halo is the sum of these blurs, each applied to the result of the previous blur. `spread` is
 * a multiple of the layer's `light.halo`. `peak` is the light that the blur adds on the centre line
 * of a long beam of power 1. */
static const struct {
    double spread, peak;
} blurs[] = {{1, 0.15}, {3, 0.032}, {9, 0.004}};

static void splat(const gg_halo *halo, gg_rgba *plane, double x, double y, gg_rgba colour,
                  float amount)
{
    x = (x - halo->origin.x) / halo->pitch + BORDER;
    y = (y - halo->origin.y) / halo->pitch + BORDER;
    if (x < 0 || y < 0 || x >= halo->width - 1 || y >= halo->height - 1)
        return;
    float right = (float)(x - (int)x);
    float down = (float)(y - (int)y);
    gg_rgba *corner = plane + (size_t)(int)y * (size_t)halo->width + (int)x;
    gg_add_radiance(corner, colour, amount * (1 - right) * (1 - down));
    gg_add_radiance(corner + 1, colour, amount * right * (1 - down));
    gg_add_radiance(corner + halo->width, colour, amount * (1 - right) * down);
    gg_add_radiance(corner + halo->width + 1, colour, amount * right * down);
}

/* Splats points along a beam. A flame is a beam of zero length, and is given a length equal to the
 * reach of its light. */
static void splat_beam(const gg_halo *halo, gg_rgba *plane, const gg_mark *beam, gg_rgba colour)
{
    double dx = beam->x1 - beam->x0;
    double dy = beam->y1 - beam->y0;
    double length = sqrt(dx * dx + dy * dy) / halo->pitch;
    int count = (int)(length * 2) + 1;
    double step_length = (length > 0 ? length : beam->size * GG_BEAM_REACH / halo->pitch) / count;
    for (int i = 0; i < count; i++) {
        double along = (i + 0.5) / count;
        splat(halo, plane, beam->x0 + dx * along, beam->y0 + dy * along, colour,
              gg_beam_power(beam, (float)along) * (float)step_length);
    }
}

/* Box-blurs each row. The output is transposed, so that a second call blurs the columns. */
static void blur_and_transpose(const gg_rgba *from, gg_rgba *to, int width, int height, int radius)
{
    float share = 1.0F / (float)(2 * radius + 1);
    for (int y = 0; y < height; y++, from += width) {
        gg_rgba sum = {0};
        for (int x = -radius; x < width; x++) {
            if (x + radius < width)
                gg_add_radiance(&sum, from[x + radius], share);
            if (x >= 0)
                to[(size_t)x * (size_t)height + y] = sum;
            if (x >= radius)
                gg_add_radiance(&sum, from[x - radius], -share);
        }
    }
}

gg_status gg_halo_make(gg_halo *halo, const gg_layer *layer, const gg_rgba *inks, gg_pool *pool)
{
    gg_rect bounds = layer->viewport.bounds;
    halo->origin = (gg_point){bounds.x, bounds.y};
    double least_pitch = (double)gg_max(bounds.width, bounds.height) / LONGEST_SIDE;
    halo->pitch = gg_clamp(layer->glow.halo / 2.45, least_pitch > 1 ? least_pitch : 1, INFINITY);
    halo->width = (int)(bounds.width / halo->pitch) + 2 * BORDER + 1;
    halo->height = (int)(bounds.height / halo->pitch) + 2 * BORDER + 1;
    size_t count = (size_t)halo->width * (size_t)halo->height;
    GG_TRY(GG_ALLOCATE(pool, halo->samples, 3 * count));
    GG_TRY(GG_ALLOCATE(pool, halo->columns, bounds.width));
    for (int i = 0; i < bounds.width; i++) {
        double x = (i + 0.5) * (1 / halo->pitch) + BORDER;
        halo->columns[i] = (gg_halo_column){(int)x, (float)(x - (int)x)};
    }
    gg_rgba *plane = halo->samples + count;
    gg_rgba *transposed = plane + count;

    for (size_t i = 0; i < layer->count; i++)
        splat_beam(halo, plane, &layer->marks[i], inks[layer->marks[i].ink]);
    for (size_t i = 0; i < GG_COUNT(blurs); i++) {
        /* Three box blurs of radius r approximate a Gaussian blur with a standard deviation of
         * r. */
        double spread = layer->glow.halo * blurs[i].spread / halo->pitch;
        for (int pass = 0; pass < 3; pass++) {
            blur_and_transpose(plane, transposed, halo->width, halo->height,
                               gg_max((int)spread, 1));
            blur_and_transpose(transposed, plane, halo->height, halo->width,
                               gg_max((int)spread, 1));
        }
        float weight = (float)(blurs[i].peak * spread * 2.5066); /* the square root of 2 pi */
        for (size_t at = 0; at < count; at++)
            gg_add_radiance(&halo->samples[at], plane[at], weight);
    }
    return GG_OK;
}

static inline gg_rgba lerp(gg_rgba a, gg_rgba b, float fraction)
{
    return a + (b - a) * fraction;
}

void gg_halo_row(const gg_halo *halo, gg_span span, gg_rgba *strip, gg_rgba *row)
{
    double per_pixel = 1 / halo->pitch;
    double y = (span.from.y - halo->origin.y + 0.5) * per_pixel + BORDER;
    const gg_rgba *above = halo->samples + (size_t)(int)y * (size_t)halo->width;
    for (int x = 0; x < halo->width; x++)
        strip[x] = lerp(above[x], above[x + halo->width], (float)(y - (int)y));
    const gg_halo_column *columns = halo->columns + (span.from.x - halo->origin.x);
    for (int i = 0; i < span.count; i++)
        row[i] = lerp(strip[columns[i].left], strip[columns[i].left + 1], columns[i].fraction);
}
