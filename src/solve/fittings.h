/* What the layouts of random rooms are built from. A seed must make the same room in every
 * release, so none of this may change, nor the order in which it draws random numbers. */
#ifndef GG_SOLVE_FITTINGS_H
#define GG_SOLVE_FITTINGS_H

#include "base/random.h"
#include "solve/room.h"

typedef enum gg_symmetry {
    GG_ASYMMETRIC,
    GG_HALF_TURN,
    GG_QUARTER_TURNS,
    GG_TWO_AXES,
    GG_FOUR_AXES
} gg_symmetry;

/* While it works, the room's headings mark the cells that rays use. */
typedef struct gg_fitter {
    gg_room *room;
    gg_random random;
    gg_rect floor;
    double unit; /* a thirty-second of the side of a square as large, in cells */
    gg_point centre;
    gg_symmetry symmetry; /* about the centre, of all that is set */
} gg_fitter;

typedef struct gg_range {
    double least, most;
} gg_range;

/* In turns, clockwise from east. */
typedef struct gg_arc {
    double middle, width;
} gg_arc;

/* Walls the room in, with an empty floor. */
gg_fitter gg_begin_fitting(gg_room *room, uint64_t seed);

int gg_pick(gg_fitter *fitter, int least, int most);

/* A length in units, as at least one cell. */
int gg_pick_length(gg_fitter *fitter, gg_range units);

/* Each way, as a share of the floor. */
gg_point gg_pick_place(gg_fitter *fitter, gg_range across, gg_range down);

gg_point gg_point_around(gg_point centre, double radius, double turns);

/* Sets a cell and its images, as far as they are on the floor. */
void gg_fit_cell(gg_fitter *fitter, gg_point at, gg_cell kind);

/* It is made shorter or left out, so as to touch nothing and cross no ray. */
void gg_fit_pillar(gg_fitter *fitter, gg_point middle, int side);

/* Mirrors that face a point, spaced along an arc around it. Lengths are in units. */
void gg_fit_ring(gg_fitter *fitter, gg_point centre, gg_range radius, gg_arc arc, int count,
                 gg_range length);

/* Parallel mirrors, side by side. */
void gg_fit_louvres(gg_fitter *fitter, gg_point first, int count);

void gg_strew_mirrors(gg_fitter *fitter, int count, gg_range length);

/* Sets mirrors in the way of a candle's rays, up to `turns` for each, a `leg` apart. */
void gg_lead_rays(gg_fitter *fitter, gg_point candle, int turns, gg_range leg, gg_range length);

#endif
