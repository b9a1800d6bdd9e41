/* The geometry of hexagonal cells. A hexagon is one cell wide across its flat sides. Its side n
 * runs from its corner n to the next, and both numbers wrap around. */
#ifndef GG_SCENE_HEXAGON_H
#define GG_SCENE_HEXAGON_H

#include "scene/pen.h"

enum { GG_HEXAGON_SIDES = 6 };

/* The width and the height of a block of cells of any shape, in widths of a cell. */
gg_vector gg_size_of_cells(gg_tiling tiling, gg_rect cells);

/* The cell on the other side of one of a hexagon's sides. */
gg_point gg_hexagon_beyond(gg_tiling tiling, gg_point cell, int side);

/* The hexagon that covers a point of the canvas. */
gg_point gg_hexagon_at(const gg_transform *transform, gg_vector pixel);

/* A corner on the canvas, moved in so that the sides lie `inset` pixels inside the cell. */
gg_vector gg_hexagon_corner(const gg_pen *pen, gg_point cell, int corner, double inset);

/* Where a region's outline passes the start (0) or the `end` (1) of a side that lies on its edge.
 * The outline runs `inset` pixels inside. If the region `continues` in the next cell along, the
 * outline turns outwards there. */
gg_vector gg_hexagon_turn(const gg_pen *pen, gg_point cell, int side, int end, bool continues,
                          double inset);

#endif
