#include "base/geometry.h"

#include <limits.h>

gg_point gg_neighbour(gg_point from, gg_heading heading)
{
    bool has_room = gg_min(from.x, from.y) > INT_MIN && gg_max(from.x, from.y) < INT_MAX;
    return has_room && (unsigned)heading < GG_HEADINGS ? gg_step(from, heading) : from;
}

const char *gg_heading_name(gg_heading heading)
{
    static const char *const names[] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    return (unsigned)heading < GG_HEADINGS ? names[heading] : "still";
}

gg_rect gg_rect_intersect(gg_rect a, gg_rect b)
{
    int left = gg_max(a.x, b.x);
    int top = gg_max(a.y, b.y);
    int right = gg_min(a.x + a.width, b.x + b.width);
    int bottom = gg_min(a.y + a.height, b.y + b.height);
    if (right <= left || bottom <= top)
        return (gg_rect){left, top, 0, 0};
    return (gg_rect){left, top, right - left, bottom - top};
}

gg_rect gg_rect_union(gg_rect a, gg_rect b)
{
    if (gg_rect_area(a) == 0)
        return b;
    if (gg_rect_area(b) == 0)
        return a;
    int left = gg_min(a.x, b.x);
    int top = gg_min(a.y, b.y);
    int right = gg_max(a.x + a.width, b.x + b.width);
    int bottom = gg_max(a.y + a.height, b.y + b.height);
    return (gg_rect){left, top, right - left, bottom - top};
}

gg_rect gg_rect_expand(gg_rect rect, int by)
{
    return (gg_rect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}
