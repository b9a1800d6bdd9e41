#include "view/irradiance.h"

#include "base/maths.h"

#include <math.h>

enum { EDGES = 4, LANES = GG_IRRADIANCE_SLACK };

/* In pixels. An edge is blurred evenly over this width, so wedges that share one add up to whole.
 */
static const double edge_width = 1.25;

/* At pixel x,y it covers across × x + down × y + offset, between 0 and 1. */
typedef struct edge {
    double across, down, offset;
} edge;

/* A wedge in pixels. */
typedef struct shaft {
    edge edges[EDGES];
    gg_vector source;
    gg_rect box;
    float strength, faintest;
} shaft;

static edge edge_of(gg_half_plane plane, gg_vector source, double scale)
{
    if (isinf(plane.distance))
        return (edge){0, 0, 1};
    double offset =
        -(plane.normal.x * source.x + plane.normal.y * source.y) - plane.distance * scale;
    return (edge){plane.normal.x / edge_width, plane.normal.y / edge_width,
                  offset / edge_width + 0.5};
}

/* The pixels of a row that every edge lets some light reach. */
static inline gg_span span_of(const shaft *light, int y)
{
    double first = light->box.x;
    double last = light->box.x + light->box.width - 1;
    for (const edge *side = light->edges; side < light->edges + EDGES; side++) {
        double at_zero = side->down * y + side->offset;
        if (side->across * first + at_zero < 0)
            first = side->across > 0 ? -at_zero / side->across : INFINITY;
        else if (side->across * last + at_zero < 0)
            last = -at_zero / side->across;
        if (first > last)
            return (gg_span){{0, y}, 0};
    }
    return (gg_span){{(int)first, y}, (int)last - (int)first + 1};
}

/* `plane` holds `pixels`. Rows are filled in whole vectors, which add nothing past their end. */
GG_WIDE_VECTORS static void add_shaft(const shaft *light, gg_rect pixels, float *restrict plane)
{
    float across[EDGES];
    for (int i = 0; i < EDGES; i++)
        across[i] = (float)light->edges[i].across;
    float source = (float)light->source.x;
    float strength = light->strength;
    float faintest = light->faintest;
    int bottom = gg_min(light->box.y + light->box.height, pixels.y + pixels.height);
    for (int y = gg_max(light->box.y, pixels.y); y < bottom; y++) {
        gg_span span = span_of(light, y);
        int past = gg_min(span.from.x + span.count, pixels.x + pixels.width);
        float at_zero[EDGES];
        for (int i = 0; i < EDGES; i++)
            at_zero[i] = (float)(light->edges[i].down * y + light->edges[i].offset);
        float height = (float)((y - light->source.y) * (y - light->source.y)) + 0.1F;
        for (int start = gg_max(span.from.x, pixels.x); start < past; start += LANES) {
            float *sums = plane + gg_rect_index(pixels, (gg_point){start, y});
            for (int lane = 0; lane < LANES; lane++) {
                float x = (float)(start + lane);
                float cover = gg_unit_clamp(gg_unit_clamp(across[0] * x + at_zero[0]) +
                                            gg_unit_clamp(across[1] * x + at_zero[1]) - 1) *
                              gg_unit_clamp(across[2] * x + at_zero[2]) *
                              gg_unit_clamp(across[3] * x + at_zero[3]) *
                              gg_unit_clamp((float)past - x);
                float full = strength / sqrtf((x - source) * (x - source) + height) - faintest;
                sums[lane] += cover * (full > 0 ? full : 0);
            }
        }
    }
}

static int pixel_at(double cells, double origin, double scale)
{
    return (int)floor(gg_clamp(origin + cells * scale, -1, 1e9));
}

void gg_add_irradiance(const gg_wedges *wedges, gg_lens lens, gg_rect pixels, float *planes)
{
    double top = (pixels.y - 2 - lens.origin.y) / lens.scale;
    double bottom = (pixels.y + pixels.height + 2 - lens.origin.y) / lens.scale;
    for (const gg_wedge *wedge = wedges->items; wedge < wedges->items + wedges->count; wedge++) {
        if (wedge->most.y < top || wedge->least.y > bottom)
            continue;
        gg_rect box = {pixel_at(wedge->least.x, lens.origin.x, lens.scale),
                       pixel_at(wedge->least.y, lens.origin.y, lens.scale), 0, 0};
        box.width = pixel_at(wedge->most.x, lens.origin.x, lens.scale) - box.x + 1;
        box.height = pixel_at(wedge->most.y, lens.origin.y, lens.scale) - box.y + 1;
        gg_vector source = gg_along((gg_vector){lens.origin.x - 0.5, lens.origin.y - 0.5},
                                    wedge->source, lens.scale);
        shaft light = {{edge_of(wedge->sides[0], source, lens.scale),
                        edge_of(wedge->sides[1], source, lens.scale),
                        edge_of(wedge->start, source, lens.scale),
                        edge_of(wedge->end, source, lens.scale)},
                       source,
                       gg_rect_expand(box, 1),
                       (float)(wedge->strength * lens.scale),
                       (float)(wedge->strength / wedges->reach)};
        add_shaft(&light, pixels, planes + wedge->colour * gg_rect_area(pixels));
    }
}
