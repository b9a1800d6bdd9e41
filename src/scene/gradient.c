#include "scene/gradient.h"

#include "base/maths.h"
#include "scene/rgba.h"

enum { RUN = 256 };

gg_colour gg_gradient_at(const gg_gradient *gradient, double position)
{
    double place = gg_clamp(position, 0, 1) * (gradient->count - 1);
    int below = gg_min((int)place, gradient->count - 2);
    return gg_mix(gradient->colours[below], gradient->colours[below + 1], place - below);
}

bool gg_same_gradient(const gg_gradient *a, const gg_gradient *b)
{
    return a->count == b->count && a->lean == b->lean &&
           memcmp(a->colours, b->colours, (size_t)a->count * sizeof *a->colours) == 0;
}

bool gg_is_opaque_gradient(const gg_gradient *gradient)
{
    for (int i = 0; i < gradient->count; i++)
        if (gradient->colours[i].a != GG_OPAQUE)
            return false;
    return true;
}

void gg_lay_wash(const gg_gradient *gradient, gg_rect area, gg_wash *wash)
{
    gg_vector along = gg_unit_vector(0.25 - gradient->lean);
    gg_vector middle = {area.x + area.width / 2.0, area.y + area.height / 2.0};
    double half = (fabs(along.x) * area.width + fabs(along.y) * area.height) / 2;
    wash->from = gg_along(middle, along, -half);
    wash->to = gg_along(middle, along, half);
    wash->count = (gradient->count - 1) * GG_GRADIENT_STEPS + 1;
    for (int i = 0; i < wash->count; i++) {
        int below = gg_min(i / GG_GRADIENT_STEPS, gradient->count - 2);
        wash->shades[i] = gg_mix_finely(gradient->colours[below], gradient->colours[below + 1],
                                        (double)i / GG_GRADIENT_STEPS - below);
        wash->stops[i] = gg_gradient_at(gradient, (double)i / (wash->count - 1));
    }
}

GG_WIDE_VECTORS static void paint_row(const gg_wash *wash, gg_span span, gg_colour *row)
{
    gg_vector whole = gg_minus(wash->to, wash->from);
    gg_vector rate = gg_scaled(whole, (wash->count - 1) / gg_dot(whole, whole));
    double start = gg_dot(gg_minus((gg_vector){0.5, span.from.y + 0.5}, wash->from), rate);
    bool is_opaque = true;
    for (int i = 0; i < wash->count; i++)
        is_opaque &= wash->stops[i].a == GG_OPAQUE;
    for (int past = span.from.x + span.count; span.from.x < past; span.from.x += RUN, row += RUN) {
        int belows[RUN];
        float shares[RUN];
        gg_rgba shades[RUN];
        span.count = gg_min(RUN, past - span.from.x);
        for (int i = 0; i < span.count; i++) {
            float place = (float)(start + (span.from.x + i) * rate.x);
            belows[i] = gg_max(gg_min((int)place, wash->count - 2), 0);
            shares[i] = gg_unit_clamp(place - (float)belows[i]);
        }
        for (int i = 0; i < span.count; i++)
            shades[i] =
                gg_mix_rgba(wash->shades[belows[i]], wash->shades[belows[i] + 1], shares[i]);
        gg_pack_shades(shades, span, is_opaque, true, row);
    }
}

void gg_paint_wash(const void *context, gg_rect pixels, gg_colour *rows, size_t stride,
                   GG_UNUSED void *scratch)
{
    for (int y = pixels.y; y < pixels.y + pixels.height; y++, rows += stride)
        paint_row(context, (gg_span){{pixels.x, y}, pixels.width}, rows);
}
