#include "view/beams.h"

#include "view/terrain.h"

#include <math.h>

gg_part gg_whole_part(const gg_result *result, const gg_stretch *stretch)
{
    gg_part part = {0, stretch->steps};
    if (stretch->end == GG_RAY_ESCAPED)
        part.last += 0.45;
    else if (gg_tile_at(result, stretch->to).kind == GG_TILE_SOLID)
        part.last -= 0.5;
    return part;
}

static gg_part clip_to_axis(gg_part part, int start, int way, int low, int count)
{
    double near = low - 0.5 - start;
    double far = near + count;
    if (way == 0)
        return near < 0 && far > 0 ? part : (gg_part){0, -1};
    return (gg_part){gg_clamp(way > 0 ? near : -far, part.first, INFINITY),
                     gg_clamp(way > 0 ? far : -near, -INFINITY, part.last)};
}

gg_part gg_visible_part(const gg_stretch *stretch, gg_part part, gg_rect cells, double front)
{
    gg_point way = gg_offset(stretch->heading);
    part.last =
        gg_clamp((front - stretch->distance) / gg_step_length(stretch->heading), -1, part.last);
    part = clip_to_axis(part, stretch->from.x, way.x, cells.x, cells.width);
    return clip_to_axis(part, stretch->from.y, way.y, cells.y, cells.height);
}

/* Most rays are short and a few very long, so the light starts slowly and gathers speed. */
double gg_front_at(double moment, double longest)
{
    return moment >= 1 ? INFINITY : longest * moment * (0.35 + 0.65 * moment * moment);
}

gg_vector gg_stretch_point(const gg_pen *pen, const gg_stretch *stretch, double steps, double width)
{
    gg_point way = gg_offset(stretch->heading);
    return gg_along(gg_cell_centre(pen, stretch->from, width), (gg_vector){way.x, way.y},
                    steps * pen->scale);
}
