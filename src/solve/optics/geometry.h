/* All the surfaces of a room, in a bounding volume hierarchy, so that a ray is tested against few.
 */
#ifndef GG_SOLVE_OPTICS_GEOMETRY_H
#define GG_SOLVE_OPTICS_GEOMETRY_H

#include "solve/optics/surface.h"
#include "solve/room/obstacles.h"

typedef struct gg_geometry {
    gg_surfaces surfaces; /* those of the elements come first, in their order */
    size_t element_surfaces;
    struct gg_bvh_node *nodes;
    double size; /* the room's longer side */
} gg_geometry;

gg_status gg_make_geometry(const gg_obstacles *obstacles, const gg_elements *elements,
                           gg_pool *pool, gg_geometry *geometry);

/* The index of the first surface that a ray meets, or GG_UNSET. Where glass overlaps, only the
 * outline of the whole counts. Adds the number of tests that it made to *work. */
int gg_cast(const gg_geometry *geometry, gg_ray ray, gg_hit *hit, int64_t *work);

/* Whether some surface but the two in `ends` has its middle within a quadrilateral. The corners are
 * where one ray starts and ends, and then the same for another. */
bool gg_hides_surface(const gg_geometry *geometry, const gg_vector corners[4], const int ends[2],
                      int64_t *work);

/* Whether a point on a surface lies inside another piece of glass. */
bool gg_is_covered(const gg_geometry *geometry, const gg_surface *surface, gg_vector at,
                   gg_vector normal, int64_t *work);

/* Appends a room's walls and mirrors, each straight run as one surface. Defined in walls.c. */
gg_status gg_add_walls(const gg_obstacles *obstacles, gg_pool *pool, gg_surfaces *surfaces);

#endif
