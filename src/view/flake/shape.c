#include "view/flake/shape.h"

static const gg_option rows[] = {
    {"shape", "SHAPE", &gg_choice_value, 0, GG_TOPIC_PICTURE, "how cells are drawn",
     "The first is the default.", GG_NAMES("square", "dot", "lace"), .commands = "snowflake",
     .needs = "picture"},
};

static const int default_shape = GG_SQUARE;
const gg_option_group gg_shape_group = GG_OPTION_GROUP(rows, default_shape);

gg_cell_shape gg_chosen_shape(const gg_panel *panel)
{
    const int *shape = gg_view_options(panel, &gg_shape_group);
    return (gg_cell_shape)*shape;
}

typedef struct bevelled {
    const gg_result *result;
    bool has_threads;
    gg_cell_shape shape;
    gg_vector centre;
    double level; /* cells that are born in the next whole one have grown by its fraction */
} bevelled;

/* Which of a cell's eight neighbours are filled, by heading; and the cell itself, as GG_STILL. */
typedef unsigned neighbourhood;

/* The nearest edge: how far inside it a point lies, and the way inwards. */
typedef struct edge {
    double inside;
    gg_vector inwards;
} edge;

static edge union_of(edge a, edge b)
{
    return a.inside >= b.inside ? a : b;
}

static edge around_line(gg_vector at, gg_point from, gg_point to, double width)
{
    gg_vector way = {to.x - from.x, to.y - from.y};
    gg_vector off = {from.x - at.x, from.y - at.y};
    double length_squared = way.x * way.x + way.y * way.y;
    if (length_squared > 0)
        off = gg_along(off, way, gg_clamp(-(off.x * way.x + off.y * way.y) / length_squared, 0, 1));
    double distance = sqrt(off.x * off.x + off.y * off.y) + 1e-9;
    return (edge){width / 2 - distance, {off.x / distance, off.y / distance}};
}

/* To the nearest cell of the other kind, measured squarely so that corners are mitred. */
static edge of_squares(neighbourhood filled, gg_vector at)
{
    bool is_inside = filled & GG_BIT(GG_STILL);
    double sign = is_inside ? 1 : -1;
    edge nearest = {0.5, {0, 0}};
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        if ((bool)(filled & GG_BIT(heading)) == is_inside)
            continue;
        gg_point way = gg_offset(heading);
        double across = way.x ? 0.5 - at.x * way.x : 0;
        double down = way.y ? 0.5 - at.y * way.y : 0;
        edge own =
            across > down ? (edge){across, {-way.x * sign, 0}} : (edge){down, {0, -way.y * sign}};
        nearest = own.inside < nearest.inside ? own : nearest;
    }
    nearest.inside *= sign;
    return nearest;
}

/* As lace: diagonal neighbours are joined only if they share no filled orthogonal one. */
static edge of_threads(neighbourhood filled, gg_vector at)
{
    const gg_point centre = {0, 0};
    bool is_filled = filled & GG_BIT(GG_STILL);
    edge nearest = is_filled ? around_line(at, centre, centre,
                                           GG_THREAD_WIDTH * (filled == GG_BIT(GG_STILL) ? 1.4 : 1))
                             : (edge){-0.5, {0, 0}};
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        unsigned sides = GG_BIT(gg_turn(heading, -1)) | GG_BIT(gg_turn(heading, 1));
        bool is_there = filled & GG_BIT(heading);
        if (is_filled && is_there && !(gg_is_diagonal(heading) && (filled & sides)))
            nearest =
                union_of(nearest, around_line(at, centre, gg_offset(heading), GG_THREAD_WIDTH));
        else if (!is_filled && !is_there && gg_is_diagonal(heading) && (filled & sides) == sides)
            nearest =
                union_of(nearest, around_line(at, gg_offset(gg_turn(heading, -1)),
                                              gg_offset(gg_turn(heading, 1)), GG_THREAD_WIDTH));
    }
    return nearest;
}

static edge edge_of(const bevelled *cells, neighbourhood filled, gg_vector at)
{
    edge nearest = cells->shape == GG_SQUARE ? of_squares(filled, at) : (edge){-0.5, {0, 0}};
    if (cells->shape == GG_DOT && (filled & GG_BIT(GG_STILL)))
        nearest = around_line(at, (gg_point){0, 0}, (gg_point){0, 0}, GG_DOT_WIDTH);
    return cells->has_threads ? union_of(nearest, of_threads(filled, at)) : nearest;
}

typedef struct looked_up {
    gg_point cell;
    neighbourhood before, after; /* at the whole levels on either side of the moment */
    float age;
} looked_up;

static looked_up look_around(const bevelled *cells, gg_point cell)
{
    looked_up found = {.cell = cell};
    for (gg_heading heading = GG_N; heading <= GG_STILL; heading++) {
        double birth = gg_value_at(cells->result, gg_step(cell, heading));
        found.before |= birth <= floor(cells->level) ? GG_BIT(heading) : 0;
        found.after |= birth <= ceil(cells->level) ? GG_BIT(heading) : 0;
        if (!isnan(birth))
            found.age = (float)(birth / fmax(cells->result->field.high, 1));
    }
    return found;
}

/* A bevel along the edge. Within it each square is cut as a low pyramid, and the whole is slightly
 * domed, so that no two cells catch the light alike. */
static gg_facet facet_of(const bevelled *cells, const looked_up *found, gg_vector at)
{
    edge nearest = edge_of(cells, found->after, at);
    if (found->before != found->after) {
        double grown = cells->level - floor(cells->level);
        nearest.inside += (edge_of(cells, found->before, at).inside - nearest.inside) * (1 - grown);
    }
    double bevel = cells->shape == GG_LACE  ? GG_THREAD_WIDTH / 2
                   : cells->shape == GG_DOT ? 0.44
                                            : 0.17;
    double depth = gg_clamp(nearest.inside / bevel, 0, 1);
    gg_vector slope = gg_along((gg_vector){0, 0}, nearest.inwards,
                               cells->shape == GG_SQUARE ? 2.2 - 1.9 * depth * depth
                                                         : (1 - depth) * (1.1 - 0.5 * depth));
    if (cells->shape == GG_SQUARE && depth == 1)
        slope = fabs(at.x) > fabs(at.y) ? (gg_vector){copysign(0.03, -at.x), 0}
                                        : (gg_vector){0, copysign(0.03, -at.y)};
    gg_vector outwards = {found->cell.x + at.x + 0.5 - cells->centre.x,
                          found->cell.y + at.y + 0.5 - cells->centre.y};
    slope = gg_along(slope, outwards, -0.05 / (cells->centre.x + cells->centre.y));
    /* Turned a little, since the lamps are placed for six sides and not for four. */
    slope = gg_along(slope, (gg_vector){slope.y, -slope.x}, 0.42);
    return (gg_facet){(float)nearest.inside, (float)slope.x, (float)slope.y, (float)(2 + depth),
                      found->age};
}

static void sample(const void *context, gg_probe probe, gg_facet *facets)
{
    const bevelled *cells = context;
    gg_rect near = gg_rect_expand(cells->result->grid.bounds, 1);
    looked_up found = {.cell = {INT32_MIN, 0}};
    for (int i = 0; i < probe.count; i++) {
        gg_vector at = gg_along(probe.origin, probe.step, probe.first + i);
        gg_point cell = {(int)floor(gg_clamp(at.x, -2, near.width)),
                         (int)floor(gg_clamp(at.y, -2, near.height))};
        if (!gg_same_point(cell, found.cell))
            found = look_around(cells, cell);
        facets[i] = found.after ? facet_of(cells, &found,
                                           (gg_vector){at.x - cell.x - 0.5, at.y - cell.y - 0.5})
                                : (gg_facet){.edge = -1};
    }
}

/* To the furthest corner of a cell; or of the grid, if that is too large to search. */
static double radius_of(const gg_result *result, gg_vector centre)
{
    enum { MOST_CELLS = 1 << 16 };
    if (gg_rect_area(result->grid.bounds) > MOST_CELLS)
        return sqrt(centre.x * centre.x + centre.y * centre.y);
    double most = 0;
    GG_EACH_POINT (at, result->grid.bounds) {
        gg_vector corner = {fabs(at.x + 0.5 - centre.x) + 0.5, fabs(at.y + 0.5 - centre.y) + 0.5};
        if (!isnan(gg_value_at(result, at)))
            most = fmax(most, corner.x * corner.x + corner.y * corner.y);
    }
    return sqrt(most);
}

gg_status gg_relief_of(const gg_result *result, gg_cell_shape shape, bool is_joined, double moment,
                       gg_pool *pool, gg_relief *relief)
{
    if (result->relief)
        return result->relief(result, moment, pool, relief);
    bevelled *cells = NULL;
    GG_TRY(GG_ALLOCATE(pool, cells, 1));
    gg_vector centre = {result->grid.bounds.width / 2.0, result->grid.bounds.height / 2.0};
    *cells = (bevelled){result, is_joined || shape == GG_LACE, shape, centre,
                        moment * result->field.high};
    *relief = (gg_relief){sample, cells, centre, radius_of(result, centre), 0.1};
    return GG_OK;
}
