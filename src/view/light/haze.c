#include "view/light/haze.h"

#include "base/maths.h"

#include <string.h>

/* Each layer is the one before, blurred again. The radius is a share of the longer side. */
static const struct {
    float radius, strength;
} layers[] = {{0.003F, 0.05F}, {0.011F, 0.035F}, {0.04F, 0.03F}};

/* An exponential blur, forwards and then backwards, of `lines` lines at once. */
static void blur_lines(float *plane, int count, ptrdiff_t step, int lines, ptrdiff_t line_step,
                       float keeps)
{
    for (int pass = 0; pass < 2; pass++, plane += (count - 1) * step, step = -step)
        for (int i = 1; i < count; i++)
            for (int line = 0; line < lines; line++) {
                float *samples = plane + i * step + line * line_step;
                *samples += (samples[-step] - *samples) * keeps;
                *samples = fabsf(*samples) < 1e-20F ? 0 : *samples; /* smaller numbers are slow */
            }
}

gg_status gg_blur_haze(gg_light_planes *haze, gg_pool *pool)
{
    int width = haze->pixels.width;
    int height = haze->pixels.height;
    size_t area = (size_t)gg_rect_area(haze->pixels);
    float *blurred = NULL;
    GG_TRY(GG_ALLOCATE(pool, blurred, area));
    for (int index = 0; index < haze->count; index++) {
        float *plane = haze->planes + (size_t)index * area;
        memcpy(blurred, plane, area * sizeof *plane);
        memset(plane, 0, area * sizeof *plane);
        for (size_t layer = 0; layer < GG_COUNT(layers); layer++) {
            float radius = layers[layer].radius * (float)gg_max(width, height);
            for (int pass = 0; pass < 2; pass++) {
                blur_lines(blurred, width, 1, height, width, radius / (radius + 1.4F));
                blur_lines(blurred, height, width, width, 1, radius / (radius + 1.4F));
            }
            for (size_t i = 0; i < area; i++)
                plane[i] += blurred[i] * layers[layer].strength;
        }
    }
    gg_pool_release(pool, blurred);
    return GG_OK;
}

/* Finds which of `count` samples is nearest to a pixel's centre, and the weights of the three
 * samples around that. */
static inline int locate(int pixel, double origin, double ratio, double haze_origin, int count,
                         float weights[3])
{
    float place = (float)gg_clamp((pixel + 0.5 - origin) * ratio + haze_origin - 0.5, 0, count - 1);
    int nearest = (int)(place + 0.5F);
    gg_spline_weights(place - (float)nearest, weights);
    return nearest;
}

enum { RUN = 256 };

/* Where each of a run of pixels lies among the haze's columns. */
typedef struct columns {
    int nearest[RUN];
    float weights[RUN][3];
    int count;
} columns;

static void stretch_row(const float *row, int width, const columns *places, float *restrict line)
{
    for (int x = 0; x < places->count; x++) {
        int nearest = places->nearest[x];
        line[x] = row[gg_max(nearest - 1, 0)] * places->weights[x][0] +
                  row[nearest] * places->weights[x][1] +
                  row[gg_min(nearest + 1, width - 1)] * places->weights[x][2];
    }
}

/* Each of the haze's rows is stretched once, and serves every row of pixels that is near it. */
GG_WIDE_VECTORS static void add_plane(const gg_light_planes *haze, const float *small, float share,
                                      gg_pixel_map mapping, gg_rect pixels, const columns *places,
                                      float *restrict plane)
{
    float lines[3][RUN] = {{0}};
    int held[3] = {-2, -2, -2};
    for (int y = 0; y < pixels.height; y++, plane += pixels.width) {
        float weights[3];
        float shares[3] = {0};
        int nearest = locate(pixels.y + y, mapping.origin.y, haze->mapping.scale / mapping.scale,
                             haze->mapping.origin.y, haze->pixels.height, weights);
        for (int row = nearest - 1; row <= nearest + 1; row++) {
            int slot = (row + 3) % 3;
            ptrdiff_t inside = gg_max(gg_min(row, haze->pixels.height - 1), 0);
            if (held[slot] != row)
                stretch_row(small + inside * haze->pixels.width, haze->pixels.width, places,
                            lines[slot]);
            held[slot] = row;
            shares[slot] = weights[row - nearest + 1] * share;
        }
        for (int x = 0; x < places->count; x++)
            plane[x] += lines[0][x] * shares[0] + lines[1][x] * shares[1] + lines[2][x] * shares[2];
    }
}

/* Interpolates with a quadratic B-spline, since the creases of a straight line would show. */
void gg_add_haze(const gg_light_planes *haze, float share, gg_pixel_map mapping, gg_rect pixels,
                 float *planes)
{
    for (int left = 0; left < pixels.width && haze->count > 0; left += RUN) {
        columns places = {.count = gg_min(RUN, pixels.width - left)};
        for (int x = 0; x < places.count; x++)
            places.nearest[x] =
                locate(pixels.x + left + x, mapping.origin.x, haze->mapping.scale / mapping.scale,
                       haze->mapping.origin.x, haze->pixels.width, places.weights[x]);
        for (int plane = 0; plane < haze->count; plane++)
            add_plane(haze, haze->planes + plane * gg_rect_area(haze->pixels), share, mapping,
                      pixels, &places, planes + plane * gg_rect_area(pixels) + left);
    }
}
