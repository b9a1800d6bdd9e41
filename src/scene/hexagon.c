/* The tables are for hexagons with pointed tops. Flat tops are the same with x and y swapped. */
#include "scene/hexagon.h"

gg_vector gg_size_of_cells(gg_tiling tiling, gg_rect cells)
{
    if (tiling == GG_SQUARES)
        return (gg_vector){cells.width, cells.height};
    bool is_flat = tiling == GG_FLAT_HEXAGONS;
    gg_rect rows = is_flat ? (gg_rect){cells.y, cells.x, cells.height, cells.width} : cells;
    double along = rows.width + (rows.height > 1 || rows.y % 2 ? 0.5 : 0);
    double across = (rows.height - 1) * GG_HEXAGON_STEP + 1 / GG_HEXAGON_STEP;
    return is_flat ? (gg_vector){across, along} : (gg_vector){along, across};
}

gg_point gg_hexagon_beyond(gg_tiling tiling, gg_point cell, int side)
{
    /* From an even row. An odd row is shifted, so its neighbours above and below are too. */
    static const gg_point ways[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
    gg_point way = ways[(side + GG_HEXAGON_SIDES) % GG_HEXAGON_SIDES];
    if (tiling == GG_FLAT_HEXAGONS)
        return (gg_point){cell.x + way.y, cell.y + way.x + (way.y && cell.x % 2)};
    return (gg_point){cell.x + way.x + (way.y && cell.y % 2), cell.y + way.y};
}

/* A hexagon is the points that are nearer to its middle than to any other's. */
gg_point gg_hexagon_at(const gg_transform *transform, gg_vector pixel)
{
    gg_vector rough = gg_to_cells(transform, pixel);
    gg_point guess = {(int)floor(rough.x), (int)floor(rough.y)};
    gg_point nearest = guess;
    for (int side = 0; side < GG_HEXAGON_SIDES; side++) {
        gg_point other = gg_hexagon_beyond(transform->tiling, guess, side);
        if (gg_distance(gg_cell_middle(transform, other), pixel) <
            gg_distance(gg_cell_middle(transform, nearest), pixel))
            nearest = other;
    }
    return nearest;
}

/* The way from a hexagon's middle to a corner, in pixels. */
static gg_vector spoke(const gg_pen *pen, int corner)
{
    static const gg_vector spokes[] = {{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}};
    gg_vector way = spokes[corner % GG_HEXAGON_SIDES];
    way = (gg_vector){way.x / 2, way.y / (4 * GG_HEXAGON_STEP)};
    way = pen->transform.tiling == GG_FLAT_HEXAGONS ? (gg_vector){way.y, way.x} : way;
    return (gg_vector){way.x * pen->pitch.x, way.y * copysign(pen->pitch.y, pen->transform.step.y)};
}

gg_vector gg_hexagon_corner(const gg_pen *pen, gg_point cell, int corner, double inset)
{
    return gg_along(gg_cell_middle(&pen->transform, cell), spoke(pen, corner),
                    1 - 2 * inset / pen->scale);
}

gg_vector gg_hexagon_turn(const gg_pen *pen, gg_point cell, int side, int end, bool continues,
                          double inset)
{
    if (!continues)
        return gg_hexagon_corner(pen, cell, side + end, inset);
    /* It moves along the side that the two cells share, which is parallel to a spoke. */
    return gg_along(gg_hexagon_corner(pen, cell, side + end, 0), spoke(pen, side + (end ? 3 : 4)),
                    2 * inset / pen->scale);
}
