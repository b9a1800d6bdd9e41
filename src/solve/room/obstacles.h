/* A room's geometry, for light that travels in every direction and not only the eight headings. An
 * obstacle is either a block or a set of line segments from the centre of its cell. */
#ifndef GG_SOLVE_ROOM_OBSTACLES_H
#define GG_SOLVE_ROOM_OBSTACLES_H

#include "base/geometry.h"

/* Each cell holds a bit mask, which is 0 for open floor. The low byte is a mask of headings, one
 * for each arm. An arm is a segment from the cell's centre to the middle of an edge or to a
 * corner. */
enum {
    GG_OBSTACLE_ARMS = 0xFF,
    GG_OBSTACLE_OUTER = 1 << 8, /* it touches the outside, so its arms are wall and not mirror */
    GG_OBSTACLE_BLOCK = 1 << 9,
    GG_OBSTACLE_OUTSIDE = 1 << 10,
};

typedef struct gg_obstacles {
    gg_rect bounds;
    uint16_t *cells;
} gg_obstacles;

static inline unsigned gg_obstacle_at(const gg_obstacles *obstacles, gg_point cell)
{
    return gg_rect_contains(obstacles->bounds, cell)
               ? obstacles->cells[gg_rect_index(obstacles->bounds, cell)]
               : GG_OBSTACLE_OUTSIDE;
}

#endif
