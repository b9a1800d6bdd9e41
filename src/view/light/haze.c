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
    for (float *plane = haze->planes; plane < haze->planes + (size_t)haze->count * area;
         plane += area) {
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

/* Interpolates with a quadratic B-spline, since the creases of a straight line would show. */
void gg_add_haze(const gg_light_planes *haze, float share, gg_pixel_map mapping, gg_rect pixels,
                 float *planes)
{
    double ratio = haze->mapping.scale / mapping.scale;
    gg_rect small = haze->pixels;
    for (int y = 0; y < pixels.height * haze->count; y++, planes += pixels.width) {
        float line[GG_HAZE_SIDE + 3] = {0};
        float weights[3];
        int nearest = locate(pixels.y + y % pixels.height, mapping.origin.y, ratio,
                             haze->mapping.origin.y, small.height, weights);
        for (int i = 0; i < 3; i++) {
            int row = y / pixels.height * small.height +
                      gg_max(gg_min(nearest + i - 1, small.height - 1), 0);
            for (int x = 0; x < small.width; x++)
                line[x + 1] +=
                    haze->planes[(ptrdiff_t)row * small.width + x] * (weights[i] * share);
        }
        line[0] = line[1];
        line[small.width + 1] = line[small.width];
        for (int x = 0; x < pixels.width; x++) {
            nearest = locate(pixels.x + x, mapping.origin.x, ratio, haze->mapping.origin.x,
                             small.width, weights);
            planes[x] += line[nearest] * weights[0] + line[nearest + 1] * weights[1] +
                         line[nearest + 2] * weights[2];
        }
    }
}
