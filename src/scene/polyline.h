/* Builds paths point by point, and makes simpler or dashed ones from them. */
#ifndef GG_SCENE_POLYLINE_H
#define GG_SCENE_POLYLINE_H

#include "base/pool.h"
#include "scene/pen.h"

/* Set `pool` and zero the rest. A failed allocation is remembered, so only the end needs a check.
 */
typedef struct gg_path_builder {
    gg_pool *pool;
    gg_path path;
    size_t count, point_capacity, end_capacity;
    bool out_of_memory;
} gg_path_builder;

void gg_add_point(gg_path_builder *builder, gg_vector point);

/* Ends the contour that is being built, or drops it if it is a single point. A point is dropped if
 * the line that replaces it passes within `tolerance` of it. */
void gg_end_contour(gg_path_builder *builder, double tolerance);

/* The lines as dashes, in the same pool. Each is `dash` long, with `gap` after it. */
gg_path_builder gg_dashed(const gg_path_builder *lines, double dash, double gap);

/* Strokes what was built as open lines. The builder's pool must last as long as the scene. */
gg_status gg_stroke_lines(const gg_pen *pen, gg_ink ink, gg_path_builder *builder, double width);

#endif
