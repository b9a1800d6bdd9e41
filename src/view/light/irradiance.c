#include "view/light/irradiance.h"

#include "base/maths.h"

#include <math.h>

enum { EDGES = 4, LANES = GG_IRRADIANCE_SLACK };

/* The width in pixels over which an edge is antialiased. Coverage changes linearly, so two wedges
 * that share an edge add up to full coverage. */
static const double edge_width = 1.25;

/* An edge function. The coverage of pixel x,y is across × x + down × y + offset, clamped to the
 * range 0 to 1. */
typedef struct edge {
    double across, down, offset;
} edge;

/* A wedge of light, converted to pixel coordinates. */
typedef struct beam {
    edge edges[EDGES];
    gg_vector source;
    gg_rect box;
    float strength, cutoff;
} beam;

static edge edge_of(gg_half_plane plane, gg_vector source, double scale)
{
    if (isinf(plane.distance))
        return (edge){0, 0, 1};
    double offset = -gg_dot(plane.normal, source) - plane.distance * scale;
    return (edge){plane.normal.x / edge_width, plane.normal.y / edge_width,
                  offset / edge_width + 0.5};
}

/* The x at which an edge's coverage falls to 0 in row y: x = slope × y + offset. */
typedef struct bound {
    double slope, offset;
} bound;

/* Finds the left or right limit that each edge puts on a row. A nearly horizontal edge gives no
 * useful limit, so the bounding box is used instead. */
static inline void find_bounds(const beam *light, bound left[EDGES], bound right[EDGES])
{
    for (int i = 0; i < EDGES; i++) {
        edge side = light->edges[i];
        left[i] = (bound){0, light->box.x};
        right[i] = (bound){0, light->box.x + light->box.width - 1};
        if (fabs(side.across) > 1e-6)
            *(side.across > 0 ? &left[i] : &right[i]) =
                (bound){-side.down / side.across, -side.offset / side.across};
    }
}

static inline gg_span span_of(const bound left[EDGES], const bound right[EDGES], gg_rect within,
                              int y)
{
    double first = within.x;
    double last = within.x + within.width - 1;
    for (int i = 0; i < EDGES; i++) {
        double from = left[i].slope * y + left[i].offset;
        double to = right[i].slope * y + right[i].offset;
        first = from > first ? from : first;
        last = to < last ? to : last;
    }
    return first >= last + 1 || last < within.x
               ? (gg_span){{0, y}, 0}
               : (gg_span){{(int)first, y}, (int)last - (int)first + 1};
}

/* Adds a wedge's light to `plane`, which has a float for each of `pixels`. Rows are written in
 * whole SIMD vectors. Lanes past the end of a span add 0. */
GG_WIDE_VECTORS static void add_beam(const beam *light, gg_rect pixels, float *restrict plane)
{
    float across[EDGES];
    for (int i = 0; i < EDGES; i++)
        across[i] = (float)light->edges[i].across;
    float source = (float)light->source.x;
    float strength = light->strength;
    float cutoff = light->cutoff;
    bound left[EDGES];
    bound right[EDGES];
    find_bounds(light, left, right);
    gg_rect box = gg_rect_intersect(light->box, pixels);
    for (int y = box.y; y < box.y + box.height && box.width > 0; y++) {
        gg_span span = span_of(left, right, box, y);
        int past = span.from.x + span.count;
        float at_zero[EDGES];
        for (int i = 0; i < EDGES; i++)
            at_zero[i] = (float)(light->edges[i].down * y + light->edges[i].offset);
        float height = (float)((y - light->source.y) * (y - light->source.y)) + 0.1F;
        for (int start = span.from.x; start < past; start += LANES) {
            float *sums = plane + gg_rect_index(pixels, (gg_point){start, y});
            for (int lane = 0; lane < LANES; lane++) {
                float x = (float)(start + lane);
                float cover = gg_unit_clamp(gg_unit_clamp(across[0] * x + at_zero[0]) +
                                            gg_unit_clamp(across[1] * x + at_zero[1]) - 1) *
                              gg_unit_clamp(across[2] * x + at_zero[2]) *
                              gg_unit_clamp(across[3] * x + at_zero[3]) *
                              gg_unit_clamp((float)past - x);
                float full = strength / sqrtf((x - source) * (x - source) + height) - cutoff;
                sums[lane] += cover * gg_clamp_to(full, INFINITY);
            }
        }
    }
}

/* A wedge's bounding box in pixels, padded for antialiasing. The padding is an odd fraction so that
 * the box's sides do not land exactly on pixel boundaries, where rounding could go either way. */
static gg_rect box_of(const gg_wedge *wedge, gg_pixel_map mapping)
{
    gg_vector least = gg_along(gg_along(mapping.origin, wedge->box.low, mapping.scale),
                               (gg_vector){1, 1}, -0.387);
    gg_vector most = gg_along(gg_along(mapping.origin, wedge->box.high, mapping.scale),
                              (gg_vector){1, 1}, 0.387);
    gg_point first = {(int)gg_clamp(least.x, 0, 1e9), (int)gg_clamp(least.y, 0, 1e9)};
    return (gg_rect){first.x, first.y, (int)gg_clamp(most.x + 1, 0, 1e9) - first.x,
                     (int)gg_clamp(most.y + 1, 0, 1e9) - first.y};
}

void gg_add_irradiance(const gg_wedges *wedges, gg_pixel_map mapping, gg_rect pixels, float *planes)
{
    double top = (pixels.y - 2 - mapping.origin.y) / mapping.scale;
    double bottom = (pixels.y + pixels.height + 2 - mapping.origin.y) / mapping.scale;
    for (size_t index = 0; index < wedges->count; index++) {
        const gg_wedge *wedge = &wedges->items[index];
        if (wedge->box.high.y < top || wedge->box.low.y > bottom)
            continue;
        gg_vector source = gg_along((gg_vector){mapping.origin.x - 0.5, mapping.origin.y - 0.5},
                                    wedge->source, mapping.scale);
        beam light = {{edge_of(wedge->sides[0], source, mapping.scale),
                       edge_of(wedge->sides[1], source, mapping.scale),
                       edge_of(wedge->start, source, mapping.scale),
                       edge_of(wedge->end, source, mapping.scale)},
                      source,
                      box_of(wedge, mapping),
                      (float)(wedge->strength * mapping.scale),
                      (float)(wedge->strength / wedges->reach)};
        add_beam(&light, pixels, planes + wedge->colour * gg_rect_area(pixels));
    }
}
