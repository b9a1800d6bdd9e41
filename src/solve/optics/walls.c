/* Turns a room's obstacles into surfaces. Points here are in half cells, so a cell's centre has two
 * odd coordinates, and every wall is made of steps between neighbouring points. */
#include "solve/optics/geometry.h"

static gg_point cell_at(gg_point halves)
{
    return (gg_point){(halves.x + 2) / 2 - 1, (halves.y + 2) / 2 - 1};
}

static bool is_opaque(const gg_obstacles *obstacles, gg_point halves)
{
    return gg_obstacle_at(obstacles, cell_at(halves)) >= GG_OBSTACLE_BLOCK;
}

static bool is_centre(gg_point halves)
{
    return halves.x % 2 && halves.y % 2;
}

/* The material of the step from a point towards E, SE, S or SW; or GG_UNSET if it is open. */
static int material_of_step(const gg_obstacles *obstacles, gg_point from, gg_heading heading)
{
    gg_point to = gg_step(from, heading);
    if (is_centre(from) || is_centre(to)) {
        unsigned obstacle = gg_obstacle_at(obstacles, cell_at(is_centre(from) ? from : to));
        if (!(obstacle & GG_BIT(is_centre(from) ? heading : gg_turn(heading, 4))))
            return GG_UNSET;
        return obstacle & GG_OBSTACLE_OUTER ? GG_OUTER_WALL : GG_MIRROR;
    }
    gg_point beside = gg_step(from, heading == GG_E ? GG_N : GG_W);
    bool is_face =
        !gg_is_diagonal(heading) && is_opaque(obstacles, from) != is_opaque(obstacles, beside);
    return is_face ? GG_ABSORBER : GG_UNSET;
}

gg_status gg_add_walls(const gg_obstacles *obstacles, gg_pool *pool, gg_surfaces *surfaces)
{
    gg_rect points = {0, 0, 2 * obstacles->bounds.width + 1, 2 * obstacles->bounds.height + 1};
    GG_EACH_POINT (from, points) {
        for (gg_heading heading = GG_E; heading <= GG_SW; heading++) {
            int material = material_of_step(obstacles, from, heading);
            if (material == GG_UNSET ||
                material ==
                    material_of_step(obstacles, gg_step(from, gg_turn(heading, 4)), heading))
                continue;
            gg_point to = from;
            while (material_of_step(obstacles, to, heading) == material)
                to = gg_step(to, heading);
            GG_TRY(GG_PUSH(pool, surfaces,
                           gg_segment((gg_vector){from.x / 2.0, from.y / 2.0},
                                      (gg_vector){to.x / 2.0, to.y / 2.0}, (gg_material)material)));
        }
    }
    return GG_OK;
}
