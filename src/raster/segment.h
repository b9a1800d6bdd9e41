/* The pixels near a line segment, which is what strokes and beams both need. */
#ifndef GG_RASTER_SEGMENT_H
#define GG_RASTER_SEGMENT_H

#include "scene/pen.h"

#include <math.h>

/* The pixels that are worked out at once. */
enum { GG_LANES = 8 };

typedef struct gg_segment {
    float x, y, dx, dy;
    float per_length_squared; /* 0 for a point */
    float slope, half_span;   /* of the stretch of a row within reach; unused if nearly level */
    bool is_level;
} gg_segment;

static inline gg_segment gg_segment_of(const gg_mark *mark, float reach)
{
    gg_segment line = {
        .x = mark->x0, .y = mark->y0, .dx = mark->x1 - mark->x0, .dy = mark->y1 - mark->y0};
    float length_squared = line.dx * line.dx + line.dy * line.dy;
    line.per_length_squared = length_squared > 1e-9F ? 1 / length_squared : 0;
    line.is_level = fabsf(line.dy) * 64 <= fabsf(line.dx) || fabsf(line.dy) < 1;
    if (!line.is_level) {
        line.slope = line.dx / line.dy;
        line.half_span = reach * sqrtf(length_squared) / fabsf(line.dy) + 1;
    }
    return line;
}

/* The part of one row of `box` that can be within reach. */
static inline gg_span gg_segment_span(const gg_segment *line, gg_rect box, int y)
{
    double left = box.x;
    double right = box.x + box.width;
    if (!line->is_level) {
        double middle = line->x + line->slope * (y + 0.5 - line->y);
        double end = gg_clamp(middle + line->half_span, left, right);
        left = gg_clamp(middle - line->half_span, left, right);
        right = end;
    }
    return (gg_span){{(int)left, y}, (int)right - (int)left};
}

/* The square of the distance from a pixel's centre, and how far along, 0 to 1, the nearest point
 * is. */
static inline float gg_segment_distance_squared(const gg_segment *line, int x, int y, float *along)
{
    float px = (float)x + 0.5F - line->x;
    float py = (float)y + 0.5F - line->y;
    float t = (px * line->dx + py * line->dy) * line->per_length_squared;
    t = t > 0 ? t : 0;
    t = t < 1 ? t : 1;
    *along = t;
    px -= t * line->dx;
    py -= t * line->dy;
    return px * px + py * py;
}

#endif
