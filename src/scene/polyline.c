#include "scene/polyline.h"

/* Testing a longer run for straightness would take quadratic time. */
enum { LONGEST_RUN = 256 };

void gg_add_point(gg_path_builder *builder, gg_vector point)
{
    builder->out_of_memory |= GG_APPEND(builder->pool, builder->path.points, builder->count,
                                        builder->point_capacity, point) != GG_OK;
}

static bool is_straight(const gg_vector *points, size_t first, size_t last, double tolerance)
{
    gg_vector chord = gg_minus(points[last], points[first]);
    double length = gg_length_of(chord);
    for (size_t i = first + 1; i < last; i++)
        if (fabs(gg_cross(gg_minus(points[i], points[first]), chord)) >= tolerance * length)
            return false;
    return true;
}

/* Works in place, and returns how many points are left. */
static size_t simplify(gg_vector *points, size_t count, double tolerance)
{
    size_t kept = 0;
    for (size_t first = 0, last = 1; first < count; first = last++) {
        while (last + 1 < count && last - first < LONGEST_RUN &&
               is_straight(points, first, last + 1, tolerance))
            last++;
        points[kept++] = points[first];
    }
    return kept;
}

void gg_end_contour(gg_path_builder *builder, double tolerance)
{
    gg_path *path = &builder->path;
    size_t first = path->contours > 0 ? path->ends[path->contours - 1] : 0;
    if (builder->count < first + 2) {
        builder->count = first;
        return;
    }
    builder->count = first + simplify(path->points + first, builder->count - first, tolerance);
    builder->out_of_memory |= GG_APPEND(builder->pool, path->ends, path->contours,
                                        builder->end_capacity, builder->count) != GG_OK;
}

static void add_dashes(gg_path_builder *builder, const gg_vector *points, size_t count, double dash,
                       double gap)
{
    bool is_on = true;
    double left = dash; /* of the dash or the gap that the walk is in */
    gg_add_point(builder, points[0]);
    for (size_t i = 1; i < count; i++) {
        double length = gg_distance(points[i - 1], points[i]);
        gg_vector run = gg_minus(points[i], points[i - 1]);
        while (left < length && !builder->out_of_memory) {
            gg_add_point(builder, gg_along(points[i - 1], run, left / length));
            if (is_on)
                gg_end_contour(builder, 0);
            is_on = !is_on;
            left += is_on ? dash : gap;
        }
        left -= length;
        if (is_on)
            gg_add_point(builder, points[i]);
    }
    gg_end_contour(builder, 0);
}

gg_path_builder gg_dashed(const gg_path_builder *lines, double dash, double gap)
{
    gg_path_builder dashes = {.pool = lines->pool, .out_of_memory = lines->out_of_memory};
    const gg_path *path = &lines->path;
    for (size_t i = 0, start = 0; i < path->contours; start = path->ends[i++])
        add_dashes(&dashes, path->points + start, path->ends[i] - start, dash, gap);
    return dashes;
}

/* A rasteriser visits every point of a mark for each band of rows that the mark touches. So the
 * lines are grouped into marks of about this many points. */
enum { POINTS_PER_MARK = 64 };

gg_status gg_stroke_lines(const gg_pen *pen, gg_ink ink, gg_path_builder *builder, double width)
{
    const gg_path *all = &builder->path;
    if (builder->out_of_memory)
        return GG_NO_MEMORY;
    gg_path *parts = NULL;
    size_t *ends = NULL;
    GG_TRY(GG_ALLOCATE(builder->pool, parts, builder->count / POINTS_PER_MARK + 1));
    GG_TRY(GG_ALLOCATE(builder->pool, ends, all->contours));
    for (size_t next = 0, start = 0; next < all->contours; start = all->ends[next - 1], parts++) {
        *parts = (gg_path){all->points + start, ends + next, .is_open = true};
        do {
            ends[next] = all->ends[next] - start;
            parts->contours++;
        } while (ends[next++] < POINTS_PER_MARK && next < all->contours);
        gg_draw_path(pen, ink, parts, width);
    }
    return GG_OK;
}
