#include "view/flake/shape.h"

typedef struct cell_relief {
    const gg_result *result;
    bool has_threads, is_polished;
    gg_cell_shape shape;
    gg_vector centre;
    double level; /* growth so far: at 2.25, the cells of level 3 are a quarter grown */
} cell_relief;

/* A mask of which of a cell's eight neighbours are filled, by heading. Bit GG_STILL is the cell
 * itself. */
typedef unsigned neighbourhood;

/* A signed distance to the nearest edge, positive inside, and the inward normal there. */
typedef struct edge {
    double inside;
    gg_vector inwards;
} edge;

static edge union_of(edge a, edge b)
{
    return a.inside >= b.inside ? a : b;
}

static edge capsule(gg_vector at, gg_point from, gg_point to, double width)
{
    gg_vector off = gg_nearest_on_segment((gg_vector){from.x - at.x, from.y - at.y},
                                          (gg_vector){to.x - from.x, to.y - from.y});
    double distance = gg_length_of(off) + 1e-9;
    return (edge){width / 2 - distance, {off.x / distance, off.y / distance}};
}

/* The signed distance for square cells: from a filled cell to the nearest empty cell, or the
 * reverse. It is the Chebyshev distance, so that corners are mitred. */
static edge square_edge(neighbourhood filled, gg_vector at)
{
    bool is_inside = filled & GG_BIT(GG_STILL);
    double sign = is_inside ? 1 : -1;
    edge nearest = {0.5, {0, 0}};
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        if ((bool)(filled & GG_BIT(heading)) == is_inside)
            continue;
        gg_point dir = gg_offset(heading);
        double across = dir.x ? 0.5 - at.x * dir.x : 0;
        double down = dir.y ? 0.5 - at.y * dir.y : 0;
        edge side =
            across > down ? (edge){across, {-dir.x * sign, 0}} : (edge){down, {0, -dir.y * sign}};
        nearest = side.inside < nearest.inside ? side : nearest;
    }
    nearest.inside *= sign;
    return nearest;
}

/* The signed distance for lace. Diagonal neighbours are joined only if neither of the two cells
 * beside the diagonal is filled. */
static edge thread_edge(neighbourhood filled, gg_vector at)
{
    const gg_point centre = {0, 0};
    bool is_filled = filled & GG_BIT(GG_STILL);
    edge nearest = is_filled ? capsule(at, centre, centre,
                                       GG_THREAD_WIDTH * (filled == GG_BIT(GG_STILL) ? 1.4 : 1))
                             : (edge){-0.5, {0, 0}};
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        unsigned sides = GG_BIT(gg_turn(heading, -1)) | GG_BIT(gg_turn(heading, 1));
        bool is_there = filled & GG_BIT(heading);
        if (is_filled && is_there && !(gg_is_diagonal(heading) && (filled & sides)))
            nearest = union_of(nearest, capsule(at, centre, gg_offset(heading), GG_THREAD_WIDTH));
        else if (!is_filled && !is_there && gg_is_diagonal(heading) && (filled & sides) == sides)
            nearest = union_of(nearest, capsule(at, gg_offset(gg_turn(heading, -1)),
                                                gg_offset(gg_turn(heading, 1)), GG_THREAD_WIDTH));
    }
    return nearest;
}

static edge edge_of(const cell_relief *cells, neighbourhood filled, gg_vector at)
{
    edge nearest = cells->shape == GG_SQUARE ? square_edge(filled, at) : (edge){-0.5, {0, 0}};
    if (cells->shape == GG_DOT && (filled & GG_BIT(GG_STILL)))
        nearest = capsule(at, (gg_point){0, 0}, (gg_point){0, 0}, GG_DOT_WIDTH);
    return cells->has_threads ? union_of(nearest, thread_edge(filled, at)) : nearest;
}

typedef struct cell_info {
    gg_point cell;
    neighbourhood before, after; /* at the whole levels on either side of the moment */
    float age;
} cell_info;

static cell_info read_cell(const cell_relief *cells, gg_point cell)
{
    cell_info info = {.cell = cell};
    for (gg_heading heading = GG_N; heading <= GG_STILL; heading++) {
        double birth = gg_value_at(cells->result, gg_step(cell, heading));
        info.before |= birth <= floor(cells->level) ? GG_BIT(heading) : 0;
        info.after |= birth <= ceil(cells->level) ? GG_BIT(heading) : 0;
        if (!isnan(birth))
            info.age = (float)(birth / fmax(cells->result->field.high, 1));
    }
    return info;
}

/* The surface at a point in a cell. The shape has a bevel along its edge. Inside the bevel, each
 * square is a low pyramid. The whole flake is also slightly domed, so that no two cells catch the
 * light alike. */
static gg_facet facet_of(const cell_relief *cells, const cell_info *info, gg_vector at)
{
    edge nearest = edge_of(cells, info->after, at);
    if (info->before != info->after) {
        double grown = cells->level - floor(cells->level);
        nearest.inside += (edge_of(cells, info->before, at).inside - nearest.inside) * (1 - grown);
    }
    static const double bevels[] = {
        [GG_SQUARE] = 0.17, [GG_DOT] = 0.44, [GG_LACE] = GG_THREAD_WIDTH / 2};
    double depth = gg_clamp(nearest.inside / bevels[cells->shape], 0, 1);
    gg_vector slope = gg_along((gg_vector){0, 0}, nearest.inwards,
                               cells->shape == GG_SQUARE ? 2.2 - 1.9 * depth * depth
                                                         : (1 - depth) * (1.1 - 0.5 * depth));
    if (cells->shape == GG_SQUARE && depth == 1)
        slope = fabs(at.x) > fabs(at.y) ? (gg_vector){copysign(0.03, -at.x), 0}
                                        : (gg_vector){0, copysign(0.03, -at.y)};
    if (cells->is_polished) { /* only a gentle slope shows a lamp, so each square is a cushion */
        double rest = 1 - gg_clamp(nearest.inside / fmax(bevels[cells->shape],
                                                         0.3 * (cells->shape == GG_SQUARE)),
                                   0, 1);
        slope = gg_along(gg_scaled(nearest.inwards, 1.2 * rest * rest * rest + 0.25 * rest), at,
                         cells->shape == GG_SQUARE ? -0.3 : 0);
    }
    gg_vector outwards = {info->cell.x + at.x + 0.5 - cells->centre.x,
                          info->cell.y + at.y + 0.5 - cells->centre.y};
    slope = gg_along(slope, outwards, -0.05 / (cells->centre.x + cells->centre.y));
    /* Rotate the slope a little, because the lamps are placed to suit hexagons and not squares. */
    slope = gg_along(slope, (gg_vector){slope.y, -slope.x}, 0.42);
    return (gg_facet){(float)nearest.inside, (float)slope.x, (float)slope.y, (float)(2 + depth),
                      info->age};
}

static void sample(const void *context, gg_probe probe, gg_facet *facets)
{
    const cell_relief *cells = context;
    gg_rect near = gg_rect_expand(cells->result->grid.bounds, 1);
    cell_info info = {.cell = {INT32_MIN, 0}};
    for (int i = 0; i < probe.count; i++) {
        gg_vector at = gg_along(probe.origin, probe.step, probe.first + i);
        gg_point cell = {(int)floor(gg_clamp(at.x, -2, near.width)),
                         (int)floor(gg_clamp(at.y, -2, near.height))};
        if (!gg_same_point(cell, info.cell))
            info = read_cell(cells, cell);
        facets[i] = info.after ? facet_of(cells, &info,
                                          (gg_vector){at.x - cell.x - 0.5, at.y - cell.y - 0.5})
                               : (gg_facet){.edge = -1};
    }
}

/* The distance from `centre` to the furthest corner of any filled cell. If the grid is too large to
 * search, the grid's own corner is used. */
static double radius_of(const gg_result *result, gg_vector centre)
{
    enum { MOST_CELLS = 1 << 16 };
    if (gg_rect_area(result->grid.bounds) > MOST_CELLS)
        return gg_length_of(centre);
    double most = 0;
    GG_EACH_POINT (at, result->grid.bounds) {
        gg_vector corner = {fabs(at.x + 0.5 - centre.x) + 0.5, fabs(at.y + 0.5 - centre.y) + 0.5};
        if (!isnan(gg_value_at(result, at)))
            most = fmax(most, gg_dot(corner, corner));
    }
    return sqrt(most);
}

gg_status gg_relief_of(const gg_result *result, gg_cell_shape shape, unsigned relief_flags,
                       double moment, gg_pool *pool, gg_relief *relief)
{
    if (result->relief)
        return result->relief(result, moment, relief_flags, pool, relief);
    cell_relief *cells = NULL;
    GG_TRY(GG_ALLOCATE(pool, cells, 1));
    gg_vector centre = {result->grid.bounds.width / 2.0, result->grid.bounds.height / 2.0};
    *cells = (cell_relief){result,
                           (relief_flags & GG_JOINED) || shape == GG_LACE,
                           relief_flags & GG_POLISHED,
                           shape,
                           centre,
                           moment * result->field.high};
    *relief = (gg_relief){sample, cells, centre, radius_of(result, centre), 0.1};
    return GG_OK;
}
