/* Finds the pixels near a line segment, and their distances from it. Strokes and beams use this. */
#ifndef GG_RASTER_SEGMENT_H
#define GG_RASTER_SEGMENT_H

#include "base/maths.h"
#include "scene/pen.h"

#include <math.h>

/* The number of pixels that a vectorised loop computes at once. */
enum { GG_LANES = 8 };

typedef struct gg_segment {
    float x, y, dx, dy;
    float per_length_squared; /* 0 for a point */
    /* `slope` is dx / dy. `half_span` is half the width of the part of a row that is within reach
     * of the line. Both are unused if the segment is nearly horizontal (`is_level`). */
    float slope, half_span;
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

/* The part of row `y` of `box` that may be within reach of the segment. */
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

/* Returns the squared distance from a pixel's centre to the segment. Sets `*along` to the position
 * of the nearest point on the segment, from 0 at its start to 1 at its end. */
static inline float gg_segment_distance_squared(const gg_segment *line, int x, int y, float *along)
{
    float px = (float)x + 0.5F - line->x;
    float py = (float)y + 0.5F - line->y;
    float t = gg_unit_clamp((px * line->dx + py * line->dy) * line->per_length_squared);
    *along = t;
    px -= t * line->dx;
    py -= t * line->dy;
    return px * px + py * py;
}

#endif
