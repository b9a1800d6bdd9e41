/* Fills a path by accumulating signed coverage: each edge adds to all the pixels on its right. The
 * sums are integers, so a pixel's value does not depend on where the box begins. */
#include "raster/winding.h"

#include <math.h>
#include <string.h>

enum { LINES_PER_ROW = 16, STEPS_PER_PIXEL = GG_WHOLE_WINDING / LINES_PER_ROW };

/* The first scan line at or below `y`, within the box. */
static int line_from(double y, gg_rect box)
{
    return (int)ceil(gg_clamp(y, box.y, box.y + box.height) * LINES_PER_ROW - 0.5);
}

static void wind_edge(gg_vector from, gg_vector to, gg_rect box, int32_t *deltas)
{
    int sign = to.y > from.y ? 1 : -1;
    int end = line_from(sign > 0 ? to.y : from.y, box);
    for (int line = line_from(sign > 0 ? from.y : to.y, box); line < end; line++) {
        double along = ((line + 0.5) / LINES_PER_ROW - from.y) / (to.y - from.y);
        double x = gg_clamp(from.x + (to.x - from.x) * along, box.x, box.x + box.width);
        int step = (int)(x * STEPS_PER_PIXEL) - box.x * STEPS_PER_PIXEL;
        int column = step / STEPS_PER_PIXEL;
        int32_t *row = deltas + (size_t)(line / LINES_PER_ROW - box.y) * (size_t)box.width;
        if (column < box.width)
            row[column] += sign * (STEPS_PER_PIXEL - step % STEPS_PER_PIXEL);
        if (column + 1 < box.width)
            row[column + 1] += sign * (step % STEPS_PER_PIXEL);
    }
}

void gg_wind_path(const gg_path *path, gg_rect box, int32_t *winding)
{
    memset(winding, 0, (size_t)gg_rect_area(box) * sizeof *winding);
    for (size_t contour = 0, i = 0; contour < path->contours; contour++)
        for (size_t last = path->ends[contour] - 1; i < path->ends[contour]; last = i++)
            wind_edge(path->points[last], path->points[i], box, winding);
    for (int y = 0; y < box.height; y++, winding += box.width)
        for (int x = 1; x < box.width; x++)
            winding[x] += winding[x - 1];
}
