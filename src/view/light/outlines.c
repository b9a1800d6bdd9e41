#include "view/light/outlines.h"

#include "scene/polyline.h"

/* In cells: how far a path may be from its curve. */
static const double tolerance = 0.002;

static bool is_covered_at(const gg_geometry *geometry, const gg_surface *surface, double t)
{
    if (!surface->may_be_covered)
        return false;
    gg_vector at = gg_point_on(surface, t);
    gg_vector tangent = gg_minus(gg_point_on(surface, t + 1e-6), at);
    return gg_is_covered(geometry, surface, at, (gg_vector){tangent.y, -tangent.x}, &(int64_t){0});
}

/* The point between two others at which a surface goes into other glass, or comes out. */
static gg_vector find_crossing(const gg_geometry *geometry, const gg_surface *surface, double shown,
                               double covered)
{
    for (int step = 0; step < 12; step++) {
        double middle = (shown + covered) / 2;
        *(is_covered_at(geometry, surface, middle) ? &covered : &shown) = middle;
    }
    return gg_point_on(surface, shown);
}

static int count_steps(const gg_surface *surface)
{
    double size = gg_distance(surface->box.low, surface->box.high);
    if (surface->kind == GG_SEGMENT && !surface->may_be_covered)
        return 1;
    return (int)gg_clamp(sqrt(size / tolerance) * (surface->kind == GG_CONIC ? 1.4 : 0.5), 4, 1024);
}

/* Extends a path by the parts of a surface that show, or by all of it if `geometry` is NULL. */
static void extend(gg_path_builder *path, const gg_surface *surface, const gg_geometry *geometry)
{
    int steps = count_steps(surface);
    if (path->count > 0 &&
        gg_distance(path->path.points[path->count - 1], gg_point_on(surface, 0)) > 1e-9)
        gg_end_contour(path, tolerance / 2);
    bool was_covered = false;
    for (int step = 0; step <= steps; step++) {
        double t = (double)step / steps;
        double before = (step - 1.0) / steps;
        bool is_covered = geometry && is_covered_at(geometry, surface, gg_clamp(t, 1e-4, 1 - 1e-4));
        if (step > 0 && is_covered != was_covered)
            gg_add_point(path, find_crossing(geometry, surface, is_covered ? before : t,
                                             is_covered ? t : before));
        if (is_covered)
            gg_end_contour(path, tolerance / 2);
        else
            gg_add_point(path, gg_point_on(surface, t));
        was_covered = is_covered;
    }
}

gg_status gg_trace_outlines(const gg_geometry *geometry, gg_pool *pool, gg_outlines *outlines)
{
    enum { MIRRORS, GLASS, BODIES, BLACK, PATHS };
    gg_path_builder paths[PATHS] = {{.pool = pool}, {.pool = pool}, {.pool = pool}, {.pool = pool}};
    double length = 0;
    for (size_t i = 0; i < geometry->element_surfaces; i++) {
        const gg_surface *surface = &geometry->surfaces.items[i];
        for (int quarter = 0; quarter < 4; quarter++)
            length += gg_distance(gg_point_on(surface, quarter / 4.0),
                                  gg_point_on(surface, (quarter + 1) / 4.0));
        if (surface->is_hidden)
            continue;
        extend(&paths[surface->material == GG_MIRROR ? MIRRORS : GLASS], surface, geometry);
        if (surface->is_solid && surface->material != GG_MIRROR)
            extend(&paths[surface->material == GG_GLASS ? BODIES : BLACK], surface, NULL);
    }
    for (int i = 0; i < PATHS; i++) {
        gg_end_contour(&paths[i], tolerance / 2);
        paths[i].path.is_open = i < BODIES;
        if (paths[i].out_of_memory)
            return GG_NO_MEMORY;
    }
    *outlines = (gg_outlines){paths[MIRRORS].path, paths[GLASS].path, paths[BODIES].path,
                              paths[BLACK].path, length};
    return GG_OK;
}

gg_status gg_add_outline(gg_drawing *drawing, const gg_path *path, gg_ink ink, double width)
{
    if (path->contours == 0 || drawing->panel->inks.colours[ink].a == 0)
        return GG_OK;
    gg_pen pen = gg_add_marks(drawing, drawing->viewport.area, GG_OF_WALL);
    size_t count = path->ends[path->contours - 1];
    gg_path *placed = NULL;
    GG_TRY(GG_ALLOCATE(&drawing->scene->pool, placed, 1));
    *placed = *path;
    GG_TRY(GG_ALLOCATE(&drawing->scene->pool, placed->points, count));
    for (size_t i = 0; i < count; i++)
        placed->points[i] = gg_to_canvas(&pen.transform, path->points[i]);
    gg_draw_path(&pen, ink, placed, width);
    return GG_OK;
}
