/* Building blocks for the layouts of random rooms: mirrors, pillars and random choices. A seed must
 * make the same room in every release. So neither the behaviour of these functions nor the order in
 * which they draw random numbers may change. */
#ifndef GG_SOLVE_ROOM_BUILDER_H
#define GG_SOLVE_ROOM_BUILDER_H

#include "base/random.h"
#include "solve/room/room.h"

typedef enum gg_symmetry {
    GG_ASYMMETRIC,
    GG_HALF_TURN,
    GG_QUARTER_TURNS,
    GG_TWO_AXES,
    GG_FOUR_AXES
} gg_symmetry;

/* The state of a room that is being laid out. During layout, the room's `headings` mark the cells
 * that rays cross, so that later obstacles can keep out of their way. */
typedef struct gg_room_builder {
    gg_room *room;
    gg_random random;
    gg_rect floor;
    double unit; /* the unit of length, in cells: sqrt(floor area) / 32 */
    gg_point centre;
    gg_symmetry symmetry; /* every cell that is set is repeated by this, about `centre` */
} gg_room_builder;

typedef struct gg_range {
    double least, most;
} gg_range;

/* Angles are in turns (1 is a full circle), clockwise from east. */
typedef struct gg_arc {
    double middle, width;
} gg_arc;

/* A random integer from `least` to `most`, inclusive. */
int gg_pick(gg_room_builder *builder, int least, int most);

/* Picks a random length from a range given in the builder's units. Returns it in cells, at least
 * 1. */
int gg_pick_length(gg_room_builder *builder, gg_range units);

/* Picks a random cell. `across` and `down` are fractions of the floor's width and height. */
gg_point gg_pick_place(gg_room_builder *builder, gg_range across, gg_range down);

gg_point gg_point_around(gg_point centre, double radius, double turns);

/* Sets a cell and its images under the builder's symmetry. Any that fall outside the floor are
 * skipped. */
void gg_fit_cell(gg_room_builder *builder, gg_point at, gg_cell kind);

/* Places a square pillar `side` cells wide. The pillar is left out if it would touch anything or
 * block a ray. */
void gg_fit_pillar(gg_room_builder *builder, gg_point middle, int side);

/* Places `count` mirrors that face `centre`, spaced along an arc around it. `radius` and `length`
 * are in the builder's units. */
void gg_fit_ring(gg_room_builder *builder, gg_point centre, gg_range radius, gg_arc arc, int count,
                 gg_range length);

/* Places `count` parallel mirrors side by side, in a row that is centred on `first`. */
void gg_fit_louvres(gg_room_builder *builder, gg_point first, int count);

void gg_scatter_mirrors(gg_room_builder *builder, int count, gg_range length);

/* Places mirrors in the paths of a candle's eight rays, so that each ray turns up to `turns` times.
 * `leg` is the distance from one mirror to the next, and `length` is the length of a mirror. Both
 * are in the builder's units. */
void gg_place_on_rays(gg_room_builder *builder, gg_point candle, int turns, gg_range leg,
                      gg_range length);

#endif
