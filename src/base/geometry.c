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

/* Narrows the part of a segment to where one coordinate is in range. */
static void narrow(double from, double to, double low, double high, double part[2])
{
    if (from == to) {
        part[1] = from > low && from < high ? part[1] : -1;
        return;
    }
    double shares[] = {(low - from) / (to - from), (high - from) / (to - from)};
    part[0] = fmax(part[0], fmin(shares[0], shares[1]));
    part[1] = fmin(part[1], fmax(shares[0], shares[1]));
}

bool gg_clip_segment(gg_vector from, gg_vector to, gg_rect rect, double margin, double part[2])
{
    part[0] = 0;
    part[1] = 1;
    narrow(from.x, to.x, rect.x - margin, rect.x + rect.width + margin, part);
    narrow(from.y, to.y, rect.y - margin, rect.y + rect.height + margin, part);
    return part[0] < part[1];
}
